import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { folderWith, grade, marked, projectFile } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

const withMistake = projectFile("examples/with-a-mistake");
const ESCAPE = "\u001b";

describe("grade EXERCISE", () => {
  for (const [extension, available] of [
    ["ts", true],
    ["py", hasPython()],
    ["R", hasR()],
  ]) {
    it.skipIf(!available)(`gives the right .${extension} example full marks and status 0`, async () => {
      const { status, stdout } = await grade([
        "exercise-2.3",
        projectFile(`examples/right/exercise-2.3.${extension}`),
      ]);
      expect([status, stdout]).toEqual([0, expect.stringContaining("Total 10/10")]);
    });
  }

  it("shows the counterexample and the explanation, with status 1", async () => {
    const { status, stdout } = await grade(["exercise-2.3", withMistake]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/even when x0 is larger.*\n +call +pareto_posterior\(1, 2, \[1\]\)/);
    expect(stdout).toMatch(/expected +shape = 2, scale = 2\n +you gave +shape = 2, scale = 1/);
  });

  it.each(["2.3", "maximum-yield", "Exercise_2.3"])("knows the exercise as %s", async (name) => {
    expect(JSON.parse((await grade([name, withMistake, "--json"])).stdout).exercises).toMatchObject([
      { id: "2.3" },
    ]);
  });

  it("marks what a path attempts, or a whole sheet", async () => {
    expect(JSON.parse((await grade([withMistake, "--json"])).stdout).exercises).toHaveLength(1);
    expect(JSON.parse((await grade(["sheet-2", withMistake, "--json"])).stdout).exercises).toHaveLength(14);
  });

  it("prints JSON that fits the published schema, the same for the same seed", async () => {
    const run = async () => (await grade(["2.3", withMistake, "--json", "--seed", "7"])).stdout;
    const first = await run();
    const validate = new Ajv().compile(
      JSON.parse(readFileSync(projectFile("schemas/result.schema.json"), "utf8")),
    );
    expect(validate(JSON.parse(first)) || validate.errors).toBe(true);
    expect(JSON.parse(first)).toMatchObject({ version: 1, seed: 7, score: 8.5, maxScore: 10 });
    expect(await run()).toBe(first);
  });

  it("colours only where asked, and never under NO_COLOR", async () => {
    const isColoured = async (env) => (await grade(["2.3", withMistake], { env })).stdout.includes(ESCAPE);
    expect(await isColoured({})).toBe(false);
    expect(await isColoured({ FORCE_COLOR: "1", NO_COLOR: undefined })).toBe(true);
    expect(await isColoured({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(false);
  });

  it("keeps a student's text from steering the terminal or the JUnit file", async () => {
    const code = String.raw`export function pareto_posterior() { throw new Error("\x1b[2J</failure>&"); }`;
    const cwd = folderWith({ "exercise-2.3.js": code });
    const { stdout } = await grade(["2.3", "--junit", "out/junit.xml"], { cwd });
    const junit = readFileSync(join(cwd, "out/junit.xml"), "utf8");
    expect(stdout + junit).not.toContain(ESCAPE);
    expect(junit).toContain("&#60;/failure&#62;&#38;");
    expect(junit).toContain('tests="7" failures="6" errors="1"');
  });

  it("marks a file named for the exercise even if it is empty, and suggests for a misspelt name", async () => {
    expect(await marked("2.3", { "exercise-2.3.js": "" })).toMatchObject({ status: 1, result: { score: 0 } });
    const { tasks } = await marked("2.3", { "exercise-2.3.js": "const yeild_prior_mean = 0.2;" });
    expect(tasks.yield_prior_mean).toMatchObject({
      status: "missing",
      message: expect.stringContaining("yeild_prior_mean"),
    });
  });
});

describe("bad input", () => {
  it.each([
    [["exercise-2.33"], {}, /Did you mean exercise-2\.(3|13)\?/],
    [["maximum-yeld"], {}, /Did you mean maximum-yield\?/],
    [["2.3"], { "notes.txt": "" }, /Found no work for exercise 2\.3 in .*bayes-grader-test-/],
    [["2.3", "absent.py"], {}, /no file or folder absent\.py/],
    [["2.3", "--seed", "x"], {}, /whole number/],
    [["2.3", "--course", "absent"], {}, /no course folder/],
    [["2.3", "--python", "no-such-python"], { "exercise-2.3.py": "" }, /no-such-python.*--python/],
  ])("%j gets one line and status 2", async (args, files, message) => {
    const { status, stdout, stderr } = await grade(args, { cwd: folderWith(files) });
    expect({ status, stdout, lines: stderr.trim().split("\n").length }).toEqual({
      status: 2,
      stdout: "",
      lines: 1,
    });
    expect(stderr).toMatch(message);
  });
});

it("lists all 43 exercises, and prints its version and help", async () => {
  expect((await grade(["list"])).stdout.match(/^ {2}\d\.\d+ /gm)).toHaveLength(43);
  const { version } = JSON.parse(readFileSync(projectFile("package.json"), "utf8"));
  expect(await grade(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await grade(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Exit status"),
  });
});
