import { chmodSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grade, writeFiles } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

const exercise = (...tasks) =>
  `title: T\nstatement: T\ntasks:\n${tasks.map((task) => `  - { points: 1, prompt: P, ${task} }\n`).join("")}`;
const ONE_REAL = "kind: function, parameters: { x: { type: real, min: 1, max: 9 } }";

function courseWith(files, env = () => ({})) {
  const cwd = folderWith(files);
  const run = (...args) => grade(args, { cwd, env: { XDG_CACHE_HOME: join(cwd, ".cache"), ...env(cwd) } });
  return {
    cwd,
    run,
    /** The problems that `grade verify` finds, by exercise. */
    async problems() {
      const { exercises } = JSON.parse((await run("verify", "c", "--json")).stdout);
      return Object.fromEntries(
        exercises.map(({ id, tasks }) => [id, tasks.flatMap((task) => task.problems)]),
      );
    },
    score: async (file) => JSON.parse((await run("1", file, "--course", "c", "--json")).stdout).score,
  };
}
const saying = (...parts) => parts.map((part) => expect.stringContaining(part));

it("reports every fault of a course in one run, and still verifies the exercises that compile", async () => {
  const course = courseWith({
    "c/1-keys/exercise.yaml": exercise("name: a, kind: value, figurs: 2", "name: b, kind: value, figures: x"),
    "c/1-keys/solution.ts": "export const a = 1, b = 2;",
    "c/2-syntax/exercise.yaml": exercise("name: c, kind: value"),
    "c/2-syntax/solution.ts": "export const c = {{;",
    "c/3-names/exercise.yaml": exercise("name: d, kind: value", "name: e, kind: value"),
    "c/3-names/solution.ts": "export {};",
    "c/4-wrong/exercise.yaml": exercise("name: f, kind: value, known: [{ answer: 2 }]"),
    "c/4-wrong/solution.ts": "export const f = 1;",
    "c/5-sound/exercise.yaml": exercise("name: g, kind: value"),
    "c/5-sound/solution.ts": "export const g = 1;",
  });
  expect(await course.problems()).toEqual({
    1: saying('"figurs"', "figures must be"),
    2: saying("solution.ts:1"),
    3: saying("must export d", "must export e"),
    4: saying("known answer is 2"),
    5: [],
  });
  expect(await course.run("list", "--course", "c")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("5 faults"),
  });
});

it("refuses checks that would not be used, and a task that has no laws to be judged by", async () => {
  const course = courseWith({
    "c/1-export/exercise.yaml": exercise(`name: any_bound, judged_by: laws, ${ONE_REAL}`),
    "c/1-export/solution.ts": "export const any_bound = (x) => x;",
    "c/1-export/checks.ts": "export const anyBound = { laws: { above: () => undefined } };",
    "c/2-key/exercise.yaml": exercise(`name: same, ${ONE_REAL}`),
    "c/2-key/solution.ts": "export const same = (x) => x;",
    "c/2-key/checks.ts": "export const same = { accept: () => true, laws: () => undefined };",
  });
  expect(await course.problems()).toEqual({
    1: saying("Did you mean any_bound?", "has none"),
    2: saying("Did you mean accepts?", "must hold functions"),
  });
});

it("marks each known answer as a submission", async () => {
  const rough = "tolerance: { absolute: 0.01 }";
  const pair = "returns: { type: record, fields: { a: { type: real }, b: { type: real } } }";
  const course = courseWith({
    "c/1-value/exercise.yaml": exercise(`name: small, kind: value, known: [{ answer: 0, ${rough} }]`),
    "c/1-value/solution.ts": "export const small = 3e-5;",
    "c/2-function/exercise.yaml": exercise(
      `name: third, ${ONE_REAL}, known: [{ args: { x: 1 }, answer: 0.33, ${rough} }]`,
    ),
    "c/2-function/solution.ts": "export const third = (x) => x / 3;",
    "c/3-field/exercise.yaml": exercise(`name: pair, kind: value, ${pair}, known: [{ answer: { a: 1 } }]`),
    "c/3-field/solution.ts": "export const pair = { a: 1, b: 2 };",
  });
  expect(await course.problems()).toEqual({
    1: saying("known answer 0 would lose marks"),
    2: saying("known answer 0.33 would lose marks"),
    3: [],
  });
});

describe("a random solution fails verification, unless its noise is well within the tolerance", () => {
  it.skipIf(!hasPython() || !hasR())("in each language, with or without a seed of its own", async () => {
    const solutions = {
      "1-ts/solution.ts": "export const p1 = Math.random();",
      "2-python/solution.py": "import numpy as np\np2 = np.random.default_rng().random(4000).mean()",
      "3-python-seeded/solution.py": "import numpy as np\np3 = np.random.default_rng(7).random(4000).mean()",
      "4-r-seeded/solution.R": "set.seed(7)\np4 <- mean(runif(4000))",
      "5-steady/solution.ts": "export const p5 = 0.5 + 1e-6 * Math.random();",
    };
    const files = Object.entries(solutions).flatMap(([path, code]) => [
      [`c/${path}`, code],
      [`c/${path.split("/")[0]}/exercise.yaml`, exercise(`name: p${path[0]}, kind: value`)],
    ]);
    const random = saying("monte_carlo: true");
    expect(await courseWith(Object.fromEntries(files)).problems()).toEqual({
      ...{ 1: random, 2: random, 3: random, 4: random },
      5: [],
    });
  });
});

describe("a change to code outside the course reaches the key", () => {
  it.skipIf(!hasPython())("for a module that a function imports through another", async () => {
    const course = courseWith(
      {
        "c/1-a/exercise.yaml": exercise(`name: scaled, ${ONE_REAL}`),
        "c/1-a/solution.py": "def scaled(x):\n    import outer\n    return outer.FACTOR * x\n",
        "modules/outer.py": "from inner.constants import FACTOR\n",
        "modules/inner/constants.py": "FACTOR = 4\n",
        "work.js": "const scaled = (x) => 5 * x;",
      },
      (cwd) => ({ PYTHONPATH: join(cwd, "modules") }),
    );
    chmodSync(course.cwd, 0o755);
    const batch = async () =>
      (await course.run("batch", "class", "--course", "c", "--only", "1", "--out", "marks")).stdout;
    writeFiles(course.cwd, { "class/student-a.js": "const scaled = (x) => 5 * x;" });
    expect(await course.score("work.js")).toBe(0);
    await batch();
    writeFiles(course.cwd, { "modules/inner/constants.py": "FACTOR = 5\n" });
    expect(await course.score("work.js")).toBe(1);
    expect(await batch()).toContain("1 marked now");
  });

  it.skipIf(!hasR())("for a file that R sources by its absolute path", async () => {
    const course = courseWith(
      { "c/1-a/exercise.yaml": exercise("name: rate, kind: value"), "work.yaml": "rate: 5" },
      (cwd) => ({ R_LIBS: join(cwd, "library") }),
    );
    chmodSync(course.cwd, 0o755);
    writeFiles(course.cwd, {
      "library/rate.R": "rate <- 4",
      "c/1-a/solution.R": `source("${join(course.cwd, "library/rate.R")}")`,
    });
    expect(await course.score("work.yaml")).toBe(0);
    writeFiles(course.cwd, { "library/rate.R": "rate <- 5" });
    expect(await course.score("work.yaml")).toBe(1);
  });
});

describe("the cache of compiled courses", () => {
  const files = {
    "c/1-a/exercise.yaml": exercise(`name: twice, ${ONE_REAL}`),
    "c/1-a/solution.ts": "export const twice = (x) => 2 * x;",
    "work.js": "const twice = (x) => x + x;",
  };

  it("is rebuilt, whichever of its files is emptied", async () => {
    const course = courseWith(files);
    const cache = join(course.cwd, ".cache/bayes-grader/courses");
    await course.score("work.js");
    for (const name of ["index.json", "key.json", "code.mjs", "contents.json", "outside-files.json"]) {
      truncateSync(
        join(
          cache,
          readdirSync(cache, { recursive: true }).find((path) => path.endsWith(name)),
        ),
      );
      expect(await course.score("work.js"), name).toBe(1);
    }
  });

  it("is done without where it cannot be written, and nothing is left behind", async () => {
    const course = courseWith({ ...files, "tmp/.keep": "" }, (cwd) => ({
      XDG_CACHE_HOME: join(cwd, "work.js"),
      TMPDIR: join(cwd, "tmp"),
    }));
    expect((await course.run("list", "--course", "c")).status).toBe(0);
    expect(readdirSync(join(course.cwd, "tmp")).filter((name) => name.includes("course"))).toEqual([]);
  });
});
