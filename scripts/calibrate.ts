/** Measures the error rates of every sampler and chain task, as Markdown tables. Build first. */
import { Command, InvalidArgumentError } from "commander";
import { percent, thousands } from "../grader/core/words.ts";
import { loadCourse } from "../grader/course/load.ts";
import { createGrader } from "../grader/marking/grader.ts";
import { pValue } from "../grader/tasks/random/counts.ts";
import { range } from "../reference/numerics/arrays.ts";
import { measureMistakes, measureSolution, randomTasksOf } from "./calibration.ts";

const LEAST_CAUGHT = 0.99;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

const command = new Command("npm run calibrate --")
  .option("--course <folder>", "another course than the built-in one")
  .option("--only <names>", "exercise ids or task names, with commas between")
  .option("--solution-seeds <count>", "how often to mark each solution", wholeNumber, 1000)
  .option("--mistake-seeds <count>", "how often to mark each mistake", wholeNumber, 100)
  .parse();
const options = command.opts<{
  course?: string;
  only?: string;
  solutionSeeds: number;
  mistakeSeeds: number;
}>();

const course = await loadCourse(options.course, {});
const tasks = randomTasksOf(course).filter(
  ({ exercise, task }) =>
    options.only?.split(",").some((name) => name === exercise.id || name === task.name) ?? true,
);
if (tasks.length === 0) command.error("No sampler or chain task is selected. Check --only and --course.");

const grader = createGrader(course, { interpreters: {} });
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);
const share = (count: number, of: number): string => `${((100 * count) / of).toFixed(2)}%`;
const shortfalls: string[] = [];

if (options.solutionSeeds > 0) {
  const trials = options.solutionSeeds;
  console.log(`Solutions, on ${thousands(trials)} seeds each:\n`);
  row("Exercise", "Task", "Strike rate", "Bound", "Failures", "Mean draws or steps");
  console.log("|---|---|--:|--:|--:|--:|");
  for (const subtask of tasks) {
    const { exercise, task } = subtask;
    const { allowed, firstRoundStrikes, failures, meanSteps } = await measureSolution(
      grader.keys,
      subtask,
      range(trials),
    );
    row(
      exercise.id,
      `\`${task.name}\``,
      share(firstRoundStrikes, trials),
      share(allowed, 1),
      failures,
      thousands(Math.round(meanSteps)),
    );
    const clear = { hits: trials - firstRoundStrikes, trials, chance: 1 - allowed, atLeast: true };
    if (failures > 0 || pValue(clear) < 0.001)
      shortfalls.push(`The solution of ${task.name} strikes too often.`);
  }
}

if (options.mistakeSeeds > 0) {
  const trials = options.mistakeSeeds;
  console.log(`\nMistakes, on ${thousands(trials)} seeds each:\n`);
  row("Task", "Mistake", "Caught", "Named", "Given another name");
  console.log("|---|---|--:|--:|--:|");
  for (const subtask of tasks) {
    for (const { name, caught, named, misnamed } of await measureMistakes(
      grader.keys,
      subtask,
      range(trials),
    )) {
      row(`\`${subtask.task.name}\``, name, caught, named, misnamed);
      if (caught < LEAST_CAUGHT * trials)
        shortfalls.push(`${name} is caught on only ${percent(caught / trials)} of seeds.`);
    }
  }
}

await grader.close();
if (shortfalls.length > 0) command.error(`\n${shortfalls.join("\n")}`);
