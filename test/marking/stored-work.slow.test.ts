import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInCourse } from "../../grader/course/load.ts";
import { createGrader } from "../../grader/marking/grader.ts";
import { DEFAULT_SEED } from "../../grader/marking/seeds.ts";
import { storedWork } from "../../grader/marking/stored-work.ts";
import { judgeOf } from "../../grader/tasks/kinds.ts";
import { folderWith, grade, writeFiles } from "../support/grade.ts";
import { hasPython } from "../support/needs.ts";
import { smallCourse } from "../support/small-course.ts";

function ownCourse(files) {
  const cwd = folderWith({ ...smallCourse("course"), "work.js": "const square = (x) => x * x;", ...files });
  const cache = join(cwd, ".cache");
  const env = { XDG_CACHE_HOME: cache };
  return {
    cwd,
    courses: join(cache, "bayes-grader/courses"),
    mark: async (file = "work.js", ...more) =>
      JSON.parse((await grade([file, "--course", "course", "--json", ...more], { cwd, env })).stdout),
    stored: () =>
      readdirSync(cache, { recursive: true })
        .filter((path) => /stored.*\.json$/.test(path))
        .map((path) => join(cache, path)),
  };
}

test("all the stored work of the built-in course is what its code gives afresh", async () => {
  const course = builtInCourse();
  const { keys } = createGrader(course, { interpreters: {} });
  const unstored = () => expect.unreachable("The build left this out.");
  let compared = 0;
  for (const exercise of course.exercises.map(({ id }) => course.exercise(id))) {
    for (const task of exercise.tasks) {
      const [kind, setting] = [await judgeOf(task), keys.contextOf(exercise, task, DEFAULT_SEED, false)];
      const stored = async (key, compute) => {
        const fresh = await compute();
        expect(JSON.stringify(await setting.stored(key, unstored))).toBe(JSON.stringify(fresh));
        compared++;
        return fresh;
      };
      await kind.warmUp?.({ ...setting, stored });
      await kind.workAhead?.({ ...setting, stored });
    }
  }
  expect(compared).toBeGreaterThan(150);
});

test("a wrong answer gets the same feedback before and after the questions are stored", async () => {
  const { mark, stored } = ownCourse({ "wrong.js": "const square = (x) => (x < 5 ? x * x : 0);" });
  const first = await mark("wrong.js");
  expect([first.exercises[0].tasks[0].counterexample.args, stored().length]).toEqual([{ x: 5 }, 1]);
  expect(await mark("wrong.js")).toEqual(first);
});

test("another seed neither stores questions nor reads them", async () => {
  const { mark, stored } = ownCourse();
  expect([(await mark("work.js", "--seed", "5")).score, stored()]).toEqual([2, []]);
  await mark();
  writeFileSync(stored()[0], JSON.stringify({ inputs: [{ x: 2 }], expected: [5] }));
  expect([(await mark()).score, (await mark("work.js", "--seed", "5")).score]).toEqual([0, 2]);
});

test("a damaged file is made again, and a changed solution gets new questions", async () => {
  const { cwd, mark, stored } = ownCourse();
  await mark();
  const whole = readFileSync(stored()[0], "utf8");
  writeFileSync(stored()[0], whole.slice(0, 100));
  expect([(await mark()).score, readFileSync(stored()[0], "utf8")]).toEqual([2, whole]);
  writeFiles(cwd, { "course/lib/powers.ts": "export const power = (x, n) => x * n;" });
  expect((await mark()).score).toBe(0);
});

test.skipIf(!hasPython())(
  "the work of a solution in Python is stored until a module that it imports changes",
  async () => {
    const { "course/1-square/exercise.yaml": yaml } = smallCourse("course");
    const cwd = folderWith({
      "course/1-square/exercise.yaml": yaml,
      "course/1-square/solution.py": "import power\ndef square(x):\n    return x ** power.N\n",
      "work.js": "const square = (x) => x * x;",
    });
    const packages = folderWith({ "power/__init__.py": "N = 3" });
    const env = { XDG_CACHE_HOME: join(cwd, ".cache"), PYTHONPATH: packages };
    const status = async () => (await grade(["work.js", "--course", "course"], { cwd, env })).status;
    expect(await status()).toBe(1);
    expect(readdirSync(env.XDG_CACHE_HOME, { recursive: true }).join()).toMatch(/stored.\w+\.json/);
    writeFiles(packages, { "power/__init__.py": "N = 1 + 1" });
    expect(await status()).toBe(0);
  },
);

test("infinities and a negative zero are stored exactly, and NaN not at all", async () => {
  const folder = folderWith();
  const exact = { values: [Infinity, -Infinity, -0, 0.1 + 0.2] };
  await storedWork(join(folder, "exact.json"), async () => exact);
  expect(await storedWork(join(folder, "exact.json"), async () => "again")).toEqual(exact);
  await storedWork(join(folder, "nan.json"), async () => [Number.NaN]);
  expect(readdirSync(folder)).toEqual(["exact.json"]);
});

test("compiling removes the versions of a course that have gone unused for a month", async () => {
  const { cwd, mark, courses } = ownCourse();
  const age = () => {
    for (const name of readdirSync(courses)) utimesSync(join(courses, name), 0, 0);
  };
  const edit = (text) => writeFiles(cwd, { "course/course.yaml": `title: ${text}` });
  await mark();
  age();
  await mark();
  edit("Second");
  await mark();
  expect(readdirSync(courses)).toHaveLength(2);
  age();
  edit("Third");
  expect([(await mark()).score, readdirSync(courses).length]).toEqual([2, 1]);
});
