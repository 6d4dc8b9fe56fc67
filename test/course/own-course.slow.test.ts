import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grade, projectFile, writeFiles } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

async function newCourse(language = "ts") {
  const cwd = folderWith();
  const run = (...args) => grade(args, { cwd, env: { XDG_CACHE_HOME: join(cwd, ".cache") } });
  expect((await run("new", "course", "--lang", language)).status).toBe(0);
  const edit = (file, from, to) => {
    const path = join(cwd, "course/1.1-coin", file);
    expect(readFileSync(path, "utf8")).toContain(from);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  return { cwd, run, edit };
}

for (const [language, available] of [
  ["ts", true],
  ["python", hasPython()],
  ["r", hasR()],
]) {
  it.skipIf(!available)(
    `a new course in ${language} verifies, grows, and shrinks a student's failure`,
    async () => {
      const { cwd, run } = await newCourse(language);
      await run("new", "course/1.2-rates", "--lang", language);
      await run("new", "course", "--lang", language);
      expect(await run("verify", "course")).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("3 exercises verified"),
      });
      expect(await run("new", "course/1.2-other")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("already exists"),
      });

      writeFiles(cwd, { "work.js": "const rates_posterior = (a, b, n, k) => [a + k, b + n];" });
      const { exercises } = JSON.parse((await run("rates", "--course", "course", "--json")).stdout);
      expect(exercises[0].tasks[0]).toMatchObject({
        mistake: "tosses-for-tails",
        counterexample: { args: { a: 1, b: 1, n: 1, k: 1 } },
      });
    },
  );
}

describe("grade verify fails, naming the task and values, for", () => {
  it.each([
    [
      "a wrong solution",
      "solution.ts",
      "b + n - k",
      "b + n + k",
      /1\.1 coin_posterior\n.*b = 17, but the known answer is a = 6, b = 9/,
    ],
    ["a mistake that is right", "mistakes.ts", "7 / 10", "2 / 3", /observed-frequency earns full marks/],
    [
      "a misspelt key",
      "exercise.yaml",
      "points: 3",
      "pionts: 3",
      /exercise\.yaml:16: "pionts" is not a known key/,
    ],
    [
      "an unknown kind",
      "exercise.yaml",
      "kind: value",
      "kind: number",
      /exercise\.yaml:\d+: kind must be value, choice/,
    ],
    [
      "a missing range",
      "exercise.yaml",
      "min: 0, max: 100, ",
      "",
      /exercise\.yaml:21: n needs a min and a max/,
    ],
    ["an incomplete edge case", "exercise.yaml", "n: 0, k: 0", "n: 0", /must be exactly a, b, n and k/],
    [
      "broken YAML",
      "exercise.yaml",
      "    kind: value",
      "   kind: value",
      /exercise\.yaml:\d+: .*indentation/,
    ],
    [
      "a name left undefined",
      "solution.ts",
      "export const coin_next",
      "const coin_next",
      /solution\.ts must export coin_next_heads/,
    ],
    ["an edge case out of range", "exercise.yaml", "n: 0, k: 0", "n: 0, k: 1", /outside the ranges/],
    [
      "a colon in a title",
      "exercise.yaml",
      "title: A coin",
      "title: Tosses: a coin",
      /colon in single\s+quotes/,
    ],
    [
      "TeX in double quotes",
      "exercise.yaml",
      "title: A coin of unknown bias",
      'title: "$\\lambda$"',
      /TeX in single\s+quotes/,
    ],
    [
      "an answer among the keys",
      "exercise.yaml",
      "kind: value",
      "kind: value\n    answer: 1",
      /goes in the\s+solution\s+file/,
    ],
    [
      "a bare tolerance",
      "exercise.yaml",
      "kind: value",
      "kind: value\n    tolerance: 1",
      /absolute\s+or\s+relative/,
    ],
    ["a syntax error", "solution.ts", "return {", "return {{", /solution\.ts:2: /],
  ])("%s", async (_, file, from, to, message) => {
    const { run, edit } = await newCourse();
    edit(file, from, to);
    expect(await run("verify", "course")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(message),
    });
  });

  it("a broken law, in JSON and JUnit too, after an edit to a course that had passed", async () => {
    const { cwd, run } = await newCourse();
    expect((await run("verify", "course")).status).toBe(0);
    writeFiles(cwd, {
      "course/1.1-coin/checks.ts": `import { beta } from "bayes-grader/reference";
        export const coin_posterior = { laws: { low: ({ output }) => beta(output.a, output.b).mean > 0.9 ? "Too high." : undefined } };`,
    });
    const { status, stdout } = await run("verify", "course", "--json", "--junit", "verify.xml");
    expect([status, JSON.parse(stdout).exercises[0].tasks[0].problems]).toEqual([
      1,
      [expect.stringContaining("Too high.")],
    ]);
    expect(readFileSync(join(cwd, "verify.xml"), "utf8")).toContain('tests="2" failures="1"');
  });
});

it("verifies an exercise's own course from inside its folder, never the built-in one", async () => {
  const { cwd } = await newCourse();
  const options = { cwd: join(cwd, "course/1.1-coin"), env: { XDG_CACHE_HOME: join(cwd, ".cache") } };
  expect((await grade(["verify"], options)).stdout).toContain("A coin of unknown bias");
});

it("judges by laws alone where many answers are right", async () => {
  const cwd = folderWith({
    "course/bound/exercise.yaml": `title: A bound
statement: Bound it.
tasks:
  - { name: upper_bound, kind: function, points: 1, prompt: Any., judged_by: laws, parameters: { x: { type: real, min: 0, max: 9 } } }`,
    "course/bound/solution.ts": "export const upper_bound = (x) => x;",
    "course/bound/checks.ts":
      'export const upper_bound = { laws: { above: ({ args, output }) => output < args.x ? "Below x." : undefined } };',
    "loose.js": "const upper_bound = () => 9;",
    "low.js": "const upper_bound = () => 2.5;",
    "nan.js": "const upper_bound = () => NaN;",
  });
  const task = async (file) =>
    JSON.parse((await grade([file, "--course", "course", "--json"], { cwd })).stdout).exercises[0].tasks[0];
  expect((await task("loose.js")).status).toBe("pass");
  expect(await task("low.js")).toMatchObject({
    status: "fail",
    message: "Below x.",
    counterexample: { args: { x: 3 } },
  });
  expect((await task("nan.js")).status).toBe("fail");
});

describe("built-in exercises in another course", () => {
  it("take new points", async () => {
    const { cwd, run } = await newCourse();
    appendFileSync(
      join(cwd, "course/course.yaml"),
      'built_in:\n  - { exercise: "2.3", points: { pareto_posterior: 5 } }\n',
    );
    const { stdout } = await run(
      "2.3",
      projectFile("examples/with-a-mistake"),
      "--course",
      "course",
      "--json",
    );
    expect(JSON.parse(stdout)).toMatchObject({ score: 9.5, maxScore: 12 });
  });

  async function verifyWith(data) {
    const course = 'title: Mine\nbuilt_in:\n  - { exercise: "1.7", data: { SNe_simulated.dat: mine.dat } }';
    const { status, stdout } = await grade(["verify", "--json"], {
      cwd: folderWith({ "course.yaml": course, "mine.dat": data }),
    });
    return { status, tasks: JSON.parse(stdout).exercises[0].tasks };
  }

  it("show as unpinned with other data", async () => {
    const shipped = readFileSync(projectFile("dist/course/1.7/files/SNe_simulated.dat"), "utf8");
    const { tasks } = await verifyWith(shipped.trimEnd().split("\n").slice(0, -1).join("\n"));
    expect(tasks.filter(({ unpinned }) => unpinned).length).toBeGreaterThan(0);
    expect(tasks.find(({ name }) => name === "distance_modulus").unpinned).toBe(false);
  });
});
