import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, grade, writeFiles } from "../support/grade.ts";
import { hasPython } from "../support/needs.ts";

const exercise = (name) =>
  `title: ${name}\nstatement: Find it.\ntasks: [{ name: ${name}, kind: value, points: 1, prompt: It. }]\n`;

/** Two exercises, whose answers are 1 and 2. The second's solution notes each run of it. */
function twoExercises(first = { "course/1-a/solution.ts": "export const first = 1;" }, env = {}) {
  const cwd = folderWith({ "answers.yaml": "first: 1\nsecond: 2\n", runs: "" });
  writeFiles(cwd, {
    "course/1-a/exercise.yaml": exercise("first"),
    ...first,
    "course/2-b/exercise.yaml": exercise("second"),
    "course/2-b/solution.ts": `import { appendFileSync } from "node:fs";
import { TWO } from "../lib/numbers.ts";
export function second() { appendFileSync(${JSON.stringify(join(cwd, "runs"))}, "."); return TWO; }`,
    "course/lib/numbers.ts": "export const TWO = 2;",
  });
  const options = { cwd, env: { XDG_CACHE_HOME: join(cwd, ".cache"), ...env } };
  /** The two marks, and whether the second solution ran for them. */
  async function afterWriting(files) {
    writeFiles(cwd, { ...files, runs: "" });
    const { stdout } = await grade(["answers.yaml", "--course", "course", "--json"], options);
    const scores = JSON.parse(stdout).exercises.map(({ score }) => score);
    return [...scores, readFileSync(join(cwd, "runs"), "utf8") !== ""];
  }
  return { afterWriting, entries: join(cwd, ".cache/bayes-grader/exercises") };
}

test("an edit compiles the exercises that it touches, and a damaged one is compiled again", async () => {
  const { afterWriting, entries } = twoExercises();
  expect(await afterWriting({})).toEqual([1, 1, true]);
  expect(await afterWriting({ "course/1-a/solution.ts": "export const first = 9;" })).toEqual([0, 1, false]);
  expect(await afterWriting({ "course/lib/numbers.ts": "export const TWO = 3;" })).toEqual([0, 0, true]);
  for (const name of readdirSync(entries)) writeFileSync(join(entries, name), '{"summary":');
  expect(await afterWriting({ "course/course.yaml": "title: Numbers" })).toEqual([0, 0, true]);
});

test.skipIf(!hasPython())(
  "a changed module compiles the exercises that import it, and no others",
  async () => {
    const modules = folderWith({ "constants.py": "ONE = 1" });
    const { afterWriting } = twoExercises(
      { "course/1-a/solution.py": "from constants import ONE as first" },
      { PYTHONPATH: modules },
    );
    expect(await afterWriting({})).toEqual([1, 1, true]);
    expect(await afterWriting({ "course/course.yaml": "title: Numbers" })).toEqual([1, 1, false]);
    writeFiles(modules, { "constants.py": "ONE = 100" });
    expect(await afterWriting({})).toEqual([0, 1, false]);
  },
);
