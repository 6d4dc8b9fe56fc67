import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, grade, marked, projectFile } from "../../support/grade.ts";
import { hasRedis } from "../../support/needs.ts";
import { startRedis, startWorker } from "../class/queue/support.ts";

/** The four values of exercise 2.3, from the formulas in its statement. */
const yieldAnswers = (a, x0, largest) => `yield_prior_mean: ${(a * x0) / (a - 1)}
yield_prior_median: ${2 ** (1 / a) * x0}
yield_posterior_mean: ${((a + 3) * largest) / (a + 2)}
yield_posterior_median: ${2 ** (1 / (a + 3)) * largest}
`;

test("a practice variant is marked on the numbers that it shows", async () => {
  const shown = (await grade(["show", "2.3", "--variant", "4"], { cwd: folderWith() })).stdout;
  const stated =
    /She chooses a = ([\d.]+) and \S+ = ([\d.]+), and then measures the yields \d+, \d+ and (\d+)/;
  const numbers = stated.exec(shown.replace(/\s+/g, " ")).slice(1).map(Number);
  const files = { "answers.yaml": yieldAnswers(...numbers) };
  const scores = [await marked("2.3", files, "--variant", "4"), await marked("2.3", files)];
  expect(scores.map(({ result }) => result.score)).toEqual([4, 0]);
});

test.skipIf(!hasRedis())(
  "variants stored in version 1 are marked by a worker that has no release",
  async () => {
    const [first, second] = [yieldAnswers(3, 0.4, 20), yieldAnswers(2, 0.75, 28)];
    const cwd = folderWith({
      "own/a.yaml": first,
      "own/b.yaml": second,
      "swapped/a.yaml": second,
      "swapped/b.yaml": first,
    });
    await grade(["release", "--only", "2.3", "--out", "week"], { cwd });
    cpSync(projectFile("test/workflows/variants/stored/version-1"), join(cwd, "week/variants"), {
      recursive: true,
    });
    const redis = await startRedis();
    startWorker(redis.url);
    async function scores(source) {
      const args = [
        source,
        "--release",
        "week",
        "--out",
        `${source}-marks`,
        "--queue",
        redis.url,
        "--no-sandbox",
      ];
      await grade(["batch", ...args], { cwd });
      return ["a", "b"].map(
        (id) => JSON.parse(readFileSync(join(cwd, `${source}-marks/results/${id}.json`), "utf8")).score,
      );
    }
    expect([await scores("own"), await scores("swapped")]).toEqual([
      [4, 4],
      [0, 0],
    ]);
    expect(readFileSync(join(cwd, "own-marks/feedback/b.html"), "utf8")).toContain("the yields 2, 8 and 28");
  },
);
