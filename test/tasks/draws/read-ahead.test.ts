import { join } from "node:path";
import { expect, test } from "vitest";
import { tableReadAhead } from "../../../grader/tasks/draws/input/read-ahead.ts";
import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import { folderWith, grade } from "../../support/grade.ts";
import { csv, judge, labelled, prepared, rightChains, task } from "./fixtures.ts";

const right = labelled(rightChains());
const wrong = right.replaceAll(",8.", ",9.");

function readAhead(text) {
  const job = new AbortController();
  drawsJudge.readAhead({ task, prepared }, join(folderWith({ "draws.csv": text }), "draws.csv"), job.signal);
  return job;
}

test.each([
  ["right", right],
  ["wrong", wrong],
  ["too few", csv(rightChains()[0].slice(0, 5))],
])("%s draws get the same verdict when they were read ahead", async (_, text) => {
  const verdict = await judge(text, { wantsFigures: true });
  const job = readAhead(text);
  expect(await judge(text, { wantsFigures: true })).toEqual(verdict);
  job.abort();
});

test("a table serves only for its own bytes and columns, and only until its job ends", async () => {
  const job = readAhead(right);
  const rowsKept = (text, names = prepared.names) => tableReadAhead(Buffer.from(text), { names })?.rows;
  expect([rowsKept(right), rowsKept(wrong), rowsKept(right, ["sigma"])]).toEqual([
    2000,
    undefined,
    undefined,
  ]);
  expect((await judge(wrong)).status).toBe("fail");
  job.abort();
  expect(rowsKept(right)).toBeUndefined();
});

test("a slow file's other tables, sound or not, play no part in its mark", async () => {
  const cwd = folderWith({
    "work.js": `const others = ["broken.csv", "old.csv"];
const drug_draws = await new Promise((done) => setTimeout(done, 400, "draws.csv"));`,
    "broken.csv": "theta\n0.5\nNaN\n",
    "old.csv": `theta\n${"0.5\n".repeat(99)}`,
    "draws.csv": "theta\n0.5\n0.6\n",
  });
  const { exercises } = JSON.parse(
    (await grade(["work.js", "--task", "drug_draws", "--json"], { cwd })).stdout,
  );
  expect(exercises[0].tasks).toMatchObject([{ status: "fail", answer: expect.stringMatching(/^2 /) }]);
});
