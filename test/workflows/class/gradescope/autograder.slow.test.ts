import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { folderWith, grade, projectFile } from "../../../support/grade.ts";
import { has, hasR } from "../../../support/needs.ts";
import { smallCourse } from "../../../support/small-course.ts";
import { coinCourse, coinWork, rosterOf } from "../../variants/coin-course.ts";
import { autograder } from "./support.ts";

const example = (path) => readFileSync(projectFile(`examples/${path}`), "utf8");
const isLikeGradescope =
  process.getuid?.() === 0 &&
  has("unzip", "unzip", "-v") &&
  has(
    "the system's SciPy, pandas and Matplotlib",
    "/usr/bin/python3",
    "-c",
    "import scipy, pandas, matplotlib",
  ) &&
  hasR();

describe.skipIf(!isLikeGradescope)("an autograder for the built-in course", () => {
  let grader: Awaited<ReturnType<typeof autograder>>;
  beforeAll(async () => {
    grader = await autograder(["--only", "2.2,2.3", "--seed", "987654321"]);
    return grader.remove;
  });

  test.each(["py", "R", "ts"])("gives right work in .%s its marks", async (ending) => {
    const name = `exercise-2.3.${ending}`;
    const results = await grader.submit({ [name]: example(`right/${name}`) });
    expect(results).toMatchObject({ score: 10, extra_data: { needs_review: [] }, log: "" });
    expect(results.named["2.3 pareto_posterior"]).toMatchObject({ score: 3, max_score: 3, status: "passed" });
    expect(results.output).toContain("Exercise 2.2: no file found.");
    expect(grader.advice).toContain("points to 19");
    expect(JSON.stringify(results)).not.toContain("987654321");
  });

  test("tells right and wrong answers the same, until marks are published", async () => {
    const seen = [];
    for (const [mean, mark] of [
      [0.2, 1],
      [0.3, 0],
    ]) {
      const {
        score,
        tests,
        extra_data: _,
        named,
        log: _log,
        ...visible
      } = await grader.submit({
        "exercise-2.3.yaml": `yield_prior_mean: ${mean}\nyield_posterior_mean: [1, 2]`,
        "working.pdf": "%PDF",
      });
      expect([score, named["2.3 yield_prior_mean"].visibility]).toEqual([mark, "after_published"]);
      expect(visible.output).toMatch(
        /\? 2.3 yield_prior_mean: Not checked.*✗ 2.3 yield_posterior_mean: Error/s,
      );
      const shown = tests.filter(({ visibility }) => visibility !== "after_published");
      seen.push(JSON.stringify([visible, shown]).replace(`read as: ${mean}`, ""));
    }
    expect(seen[0]).toBe(seen[1]);
  });

  test("explains wrong work, and keeps the student's text as text", async () => {
    const results = await grader.submit({
      "exercise-2.3.ts": example("with-a-mistake/exercise-2.3.ts"),
      "exercise-2.2.js": 'function normal_mean_hpd() { throw new Error("<b>\\x1b[31m"); }',
    });
    expect(results.score).toBeLessThan(10);
    expect(results.named["2.3 pareto_posterior"].output).toMatch(/call: .*expected: /s);
    expect(results.named["2.2 normal_mean_hpd"].output).toContain("<b>\\u001b[31m");
    expect(results).toMatchObject({
      output_format: "text",
      test_output_format: "text",
      test_name_format: "text",
    });
  });

  test("keeps the course, the grader, the seed and the results out of reach", async () => {
    const source = join(grader.root, "source");
    const paths = [
      join(source, "settings.json"),
      join(source, "bayes-grader/exercises/2.3-maximum-yield/solution.ts"),
      join(source, "bayes-grader/dist/course/2.3/exercise.json"),
      join(grader.root, "results/results.json"),
    ];
    const code = `
import os
def is_denied(path, mode):
    try:
        os.open(path, mode)
    except PermissionError:
        return True
if all(is_denied(path, mode) for path in ${JSON.stringify(paths)} for mode in (os.O_RDONLY, os.O_WRONLY)):
    yield_prior_mean = 0.2
`;
    const { score, output } = await grader.submit({ "exercise-2.3.py": code });
    expect(score, output).toBe(1);
  });

  test("has room for the usual libraries, but not for all the memory", async () => {
    const code = `
import numpy as np, pandas, scipy.stats, matplotlib.pyplot as plt
plt.plot(np.ones(1000))
plt.savefig("plot.png")
yield_prior_mean = 0.2 * np.ones(10_000_000).mean()
yield_posterior_mean = 21.25 * np.ones(80_000_000).mean()
`;
    const { score, named, output } = await grader.submit({ "exercise-2.3.py": code });
    expect(score, output).toBe(1);
    expect(named["2.3 yield_posterior_mean"].output).toMatch(/memory/i);
    expect(output).toContain("Exercise 2.3: Code ran out of memory");
  });

  test.each([
    ["nothing", {}, "Nothing could be marked"],
    ["only a PDF", { "exercise-2.3.pdf": "%PDF" }, "Nothing could be marked"],
    [
      "code that lacks a package",
      { "exercise-2.3.py": "import no_such\nyield_prior_mean = no_such.x" },
      "no_such",
    ],
  ])("asks for a human look at %s", async (_, files, reason) => {
    const { score, output, log } = await grader.submit(files);
    expect(score).toBe(0);
    expect(output).toMatch(/^NOT A FINAL MARK/);
    for (const text of [output, log]) expect(text).toContain(reason);
  });

  test("owns up to a fault of the machine, and marks what it can", async () => {
    const files = { "exercise-2.2.py": "hpd_95 = 1", "exercise-2.3.yaml": "yield_prior_mean: 0.2" };
    const { score, output, named } = await grader.submit(files, { BAYES_GRADER_ISOLATION: "none" });
    expect(score).toBe(1);
    expect(output).toContain("Exercise 2.2: It was not marked. This is a fault of the autograder");
    expect(named["2.2 hpd_95"].score).toBeUndefined();
  });

  test("leaves results even if the grader cannot start", async () => {
    const program = join(grader.root, "source/bayes-grader/dist/grade.cjs");
    renameSync(program, `${program}.gone`);
    onTestFinished(() => renameSync(`${program}.gone`, program));
    const { score, output, log } = await grader.submit({});
    expect([score, output]).toEqual([0, expect.stringContaining("could not start")]);
    expect(log).toContain("did not finish");
  });
});

describe.skipIf(!isLikeGradescope)("an autograder for an instructor's course", () => {
  let grader: Awaited<ReturnType<typeof autograder>>;
  beforeAll(async () => {
    const args = [
      "--only",
      "1,2",
      "--course",
      "course",
      "--minutes",
      "2",
      "--setup",
      "more.sh",
      "--feedback",
      "full",
    ];
    grader = await autograder(args, {
      ...smallCourse("course", 600),
      "course/marks/marks.csv": "student,total",
      "more.sh": 'touch "$AUTOGRADER_ROOT/installed"\r\n',
    });
  });
  afterAll(() => grader?.remove());

  function withMinutes(minutes) {
    const file = join(grader.root, "source/settings.json");
    const before = readFileSync(file, "utf8");
    writeFileSync(file, JSON.stringify({ ...JSON.parse(before), minutes }));
    onTestFinished(() => writeFileSync(file, before));
  }

  test("carries the course alone, and runs the instructor's script", () => {
    expect(existsSync(join(grader.root, "source/course/marks"))).toBe(false);
    expect(existsSync(join(grader.root, "installed"))).toBe(true);
  });

  test("leaves written answers to the staff", async () => {
    const code = 'const square = (x) => x * x, cube = (x) => x * x, reason = "Because.";';
    const { score, named } = await grader.submit({ "work.js": code });
    expect([score, named["1 square"].visibility]).toEqual([2, undefined]);
    const written = named["2 reason (marked by the course staff)"];
    expect([written.score, written.output]).toEqual([undefined, expect.stringContaining("Because.")]);
    expect(grader.advice).toContain("written answers: reason (3)");
  });

  test("gives a later exercise its turn after a hang, and stops at the deadline", async () => {
    withMinutes(1);
    const code = "function square(x) { for (;;); }\nconst cube = (x) => x ** 3;";
    const { score, named, output, log } = await grader.submit({ "work.js": code });
    expect(score).toBe(2);
    expect(named["1 square"].output).toContain("did not finish");
    expect(output).toContain("Exercise 1: Slow code");
    expect(log).not.toContain("bayes-grader did not finish");
  });

  test("gives the time that is left to work that is right but slow", async () => {
    const code = `let waited = false;
async function square(x) {
  if (!waited) await new Promise((end) => setTimeout(end, 6000));
  waited = true;
  return x * x;
}
const cube = (x) => x ** 3;`;
    withMinutes(1.15);
    expect(await grader.submit({ "work.js": code })).toMatchObject({
      score: 4,
      extra_data: { needs_review: [] },
    });
  });
});

test.skipIf(!isLikeGradescope)(
  "an autograder for a release marks each student on their own numbers",
  async () => {
    let shown = "";
    const files = { ...coinCourse(), "roster.csv": rosterOf("s1", "s2") };
    const grader = await autograder(["--release", "out"], files, async (cwd) => {
      await grade(
        ["release", "--course", "course", "--only", "1", "--roster", "roster.csv", "--out", "out"],
        { cwd },
      );
      shown = (await grade(["show", "1", "--course", "out/student", "--student", "s1"], { cwd })).stdout;
    });
    onTestFinished(grader.remove);
    const [, heads, tosses] = /shows (\d+) heads in (\d+) tosses/.exec(shown).map(Number);
    const submit = (sid) => {
      writeFileSync(join(grader.root, "submission_metadata.json"), JSON.stringify({ users: [{ sid }] }));
      return grader.submit({ "exercise-1.js": coinWork({ heads, tosses }) });
    };
    expect(await submit("s1")).toMatchObject({ score: 4, output: expect.stringContaining("? 1 coin_mean") });
    expect((await submit("s2")).score).toBe(2);
    expect((await submit("s3")).output).toMatch(/^NOT A FINAL MARK/);
  },
);

test.each([
  [["--only", "9.9"], 'There is no exercise "9.9"'],
  [["--only", "2.3", "--out", "exercise-2.3.py"], "ends in .zip"],
  [["--only", "2.3", "--setup", "absent.sh"], "There is no file absent.sh"],
])("gradescope %j is refused", async (args, message) => {
  const { status, stderr } = await grade(["gradescope", ...args], { cwd: folderWith() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
