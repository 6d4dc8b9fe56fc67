import { expect, onTestFinished, test } from "vitest";
import { loadCourse } from "../../../grader/course/load.ts";
import { createGrader } from "../../../grader/marking/grader.ts";
import { range } from "../../../reference/numerics/arrays.ts";
import { normalVariate, seededRandom } from "../../../reference/random.ts";
import { measureMistakes, measureSolution, randomTasksOf } from "../../../scripts/calibration.ts";
import { folderWith } from "../../support/grade.ts";

/** Four correlated chains from a banana, in which x is standard normal and y is normal about x². */
function bananaDraws(rowsPerChain, shiftOfFirst = 0) {
  const random = seededRandom(3);
  const rows = range(4).flatMap((chain) => {
    let [x, noise] = [normalVariate(random), normalVariate(random)];
    return range(rowsPerChain).map(() => {
      [x, noise] = [x, noise].map((last) => 0.6 * last + 0.8 * normalVariate(random));
      return [chain, x * x + noise, x + (chain === 0 ? shiftOfFirst : 0)].join(",");
    });
  });
  return ["chain,y,x", ...rows].join("\n");
}

const target = { distribution: "draws", file: "banana.csv" };
const common = { points: 1, prompt: "Sample it.", coordinates: ["x", "y"] };
const chain = (name, judged_by) => ({
  ...common,
  name,
  kind: "chain",
  judged_by,
  parameters: { log_target: { type: "function" }, x0: { type: "vector" }, n_steps: { type: "integer" } },
  settings: [
    {
      args: { log_target: { variables: ["x", "y"], formula: "-(x^2 + (y - x^2)^2) / 2" }, n_steps: 12 },
      target,
      runs: 1200,
    },
  ],
  mistakes: { [`${name}-flattened`]: "The log density is halved." },
});
const sampler = {
  ...common,
  name: "draw",
  kind: "sampler",
  parameters: { n: { type: "integer" } },
  settings: [{ args: { n: 600 }, target }],
  mistakes: { unbent: "y does not depend on x." },
};

const courseWith = (draws) =>
  loadCourse(
    folderWith({
      "1-banana/exercise.yaml": JSON.stringify({
        title: "Banana",
        statement: "A bent target.",
        tasks: [chain("walk", "target"), chain("twin", "solution"), sampler],
      }),
      "1-banana/banana.csv": draws,
      "1-banana/solution.ts": `
        import { normalVariate, randomWalkMetropolis } from "bayes-grader/reference";
        export const walk = (logTarget, x0, steps) => randomWalkMetropolis(Math.random, logTarget, x0, steps, 1.2);
        export const twin = walk;
        export const draw = (n) =>
          Array.from({ length: n }, () => normalVariate(Math.random)).map((x) => [x, x * x + normalVariate(Math.random)]);`,
      "1-banana/mistakes.ts": `
        import { draw, walk } from "./solution.ts";
        export const walk_flattened = (logTarget, ...rest) => walk((point) => logTarget(point) / 2, ...rest);
        export const twin_flattened = walk_flattened;
        export const unbent = (n) => draw(n).map(([x, y]) => [x, y - x * x]);`,
    }),
    {},
  );

test("right code passes against a file of draws, and wrong code fails", { timeout: 60_000 }, async () => {
  const course = await courseWith(bananaDraws(8000));
  const grader = createGrader(course, { interpreters: {} });
  onTestFinished(() => grader.close());
  const seeds = range(Number(process.env.TARGET_SEEDS ?? 10));
  for (const subtask of randomTasksOf(course)) {
    const { failures, firstRoundStrikes } = await measureSolution(grader.keys, subtask, seeds);
    expect(failures, subtask.task.name).toBe(0);
    expect(firstRoundStrikes, subtask.task.name).toBeLessThanOrEqual(1 + 0.01 * seeds.length);
    const [{ caught }] = await measureMistakes(grader.keys, subtask, [1, 2, 3]);
    expect(caught, subtask.task.name).toBe(3);
  }
});

test.each([
  ["has enough rows, but is worth too few", bananaDraws(2000), /banana.csv is worth .* use 6,000/],
  ["has not mixed", bananaDraws(8000, 1), /mixed/],
  ["lacks a coordinate", bananaDraws(50).replace("y,x", "y,z"), /banana.csv/],
])("a file that %s is refused", async (_, draws, message) => {
  await expect(courseWith(draws)).rejects.toThrow(message);
});
