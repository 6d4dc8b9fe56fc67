import { readFileSync } from "node:fs";
import { projectFile } from "../../support/grade.ts";

export const RIGHT_TS = readFileSync(projectFile("examples/right/exercise-2.3.ts"), "utf8");

export const posteriorIn = (scale) =>
  `export function pareto_posterior(a, x0, data) {\n  return { shape: a + data.length, scale: ${scale} };\n}\n`;

export const RIGHT_POSTERIOR = posteriorIn("Math.max(x0, ...data)");

export const tasksOf = (result) =>
  Object.fromEntries(result.exercises.flatMap(({ tasks }) => tasks).map((task) => [task.name, task]));
