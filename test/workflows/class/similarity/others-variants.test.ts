import { join } from "node:path";
import { expect, test } from "vitest";
import { readVariants } from "../../../../grader/workflows/variants/store.ts";
import { range } from "../../../../reference/index.ts";
import { grade } from "../../../support/grade.ts";
import { rosterOf } from "../../variants/coin-course.ts";
import { desk } from "../support.ts";

const exercise = (id, name, variants) => ({
  [`course/${id}-${name}/exercise.yaml`]: `title: T\ngiven: { n: 1 }\nstatement: Take {{n}}.\ntasks:
  - { name: ${name}, kind: value, points: 1, prompt: Its neighbours., tolerance: { absolute: 0.01 },
      returns: { type: record, fields: { lower: { type: real }, upper: { type: real } } } }`,
  [`course/${id}-${name}/solution.ts`]: `export const ${name} = { lower: given.n - 0.25, upper: given.n + 0.25 };`,
  [`course/${id}-${name}/variant.ts`]: `export const variant = () => ({ n: 200 + Math.floor(${variants} * Math.random()) });`,
});

test("on a long roster, only the likeliest source is listed, and one interval counts only if it is the other's own", async () => {
  const ids = range(32).map((n) => `s${n}`);
  const at = desk({
    ...exercise(1, "own", 1000),
    ...exercise(2, "shared", 8),
    "roster.csv": rosterOf(...ids),
  });
  await grade(["release", "--course", "course", "--only", "1,2", "--roster", "roster.csv", "--out", "week"], {
    cwd: at.cwd,
  });
  const { holders, read } = readVariants(join(at.cwd, "week/variants"));
  const numberOf = (student, id) => read(id, holders[student].variants[id]).given.n;
  const answer = (name, n) => `${name}: { lower: ${n - 0.25}, upper: ${n + 0.25} }\n`;
  const source = range(32).find((student) => student > 4 && numberOf(student, "2") !== numberOf(0, "2"));
  at.write({
    // Three others hold the source's variant of exercise 2.
    "class/s0.yaml": answer("own", numberOf(source, "1")) + answer("shared", numberOf(source, "2")),
    "class/s1.yaml": answer("own", numberOf(1, "1") + 0.002),
    "class/s2.yaml": answer("own", numberOf(1, "1") + 0.002),
    "class/s3.yaml": answer("own", numberOf(1, "1") - 0.003),
  });
  await at.batch("class", "--release", "week");
  expect(at.table("similar.csv").map(({ student, other }) => [student, other])).toEqual([
    ["s0", `Student s${source}`],
    ["s2", "s1"],
  ]);
}, 60_000);
