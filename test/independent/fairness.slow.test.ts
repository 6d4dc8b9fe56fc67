/**
 * The folders beside this file hold solutions written from the statements alone, without sight of the course's own.
 * Where one is right and loses marks, mend the exercise's statement, range or tolerance, not the solution.
 * FAIRNESS_SEEDS=20 tries seeds 1 to 20.
 */
import { describe, expect, test } from "vitest";
import { grade, projectFile } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

const seedCount = Number(process.env.FAIRNESS_SEEDS ?? 1);
if (!Number.isInteger(seedCount) || seedCount < 1) {
  throw new Error("FAIRNESS_SEEDS must be a whole number, 1 or more.");
}
const seeds = Array.from({ length: seedCount }, (_, index) => String(index + 1));

async function gradeAsJson(...args) {
  const { status, stdout, stderr } = await grade([...args, "--json"]);
  if (status === 2) throw new Error(stderr);
  return JSON.parse(stdout);
}

const lostMarks = ({ id, tasks }) =>
  tasks
    .filter((task) => task.score < task.maxScore)
    .map((task) =>
      [`${id} ${task.name} (${task.status}):`, task.message, task.counterexample?.call].join(" ").trim(),
    );

const { exercises } = await gradeAsJson("list");
const allSheets = [...new Set(exercises.map(({ sheet }) => sheet))];

for (const { language, available, sheets } of [
  { language: "python", available: hasPython(), sheets: allSheets },
  { language: "r", available: hasR(), sheets: ["2"] },
]) {
  describe.skipIf(!available)(`the independent solution in ${language}`, () => {
    const cases = sheets.flatMap((sheet) => seeds.map((seed) => [sheet, seed]));

    test.each(cases)("earns full marks on sheet %s with seed %s", async (sheet, seed) => {
      const folder = projectFile(`test/independent/${language}`);
      const result = await gradeAsJson(`sheet-${sheet}`, folder, "--seed", seed);

      expect(result.exercises.flatMap(lostMarks).join("\n")).toBe("");
      expect(result.exercises.map(({ id }) => id)).toEqual(
        exercises.filter((exercise) => exercise.sheet === sheet).map(({ id }) => id),
      );
    });
  });
}
