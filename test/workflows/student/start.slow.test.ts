import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { folderWith, grade, marked } from "../../support/grade.ts";
import { hasPython, hasR } from "../../support/needs.ts";
import { smallCourse } from "../../support/small-course.ts";
import { RIGHT_POSTERIOR, tasksOf } from "./support.ts";

const AWKWARD =
  "A `C:\\new\\N{x}\\u` path, \"\"\" and ''', */ and a\u2028break, an \x1b[31m escape?\n\n%time !ls \\";

const awkwardCourse = () =>
  folderWith({
    "course.yaml": "title: Awkward",
    "1.1-text/solution.ts":
      "export const awkward_value = 1;\nexport const awkward_sum = (a, b, c) => a + b + c;",
    "1.1-text/exercise.yaml": stringify({
      title: '"Source coding: none" */ """',
      statement: `${AWKWARD}\n\n\`\`\`\n"""""\nawkward_value = 1\n\`\`\``,
      tasks: [
        { name: "awkward_value", kind: "value", points: 1, prompt: AWKWARD, known: [{ answer: 1 }] },
        {
          name: "awkward_sum",
          kind: "function",
          points: 1,
          prompt: AWKWARD,
          parameters: Object.fromEntries(
            ["lambda", "function", "in"].map((name) => [
              name,
              { type: "real", min: 0, max: 1, about: AWKWARD },
            ]),
          ),
        },
      ],
    }),
  });

describe("grade start", { timeout: 120_000 }, () => {
  const [python, r] = [hasPython(), hasR()];

  test.for([
    ["py", "py", python, "python3"],
    ["R", "R", r, "Rscript"],
    ["TypeScript", "ts", true],
    ["js", "js", true, process.execPath],
    ["yml", "yaml", true],
    ["ipynb", "ipynb", python],
  ])("in %s keeps an author's text as text", async ([language, ending, isHere, interpreter], { skip }) => {
    if (!isHere) skip();
    const [cwd, course] = [folderWith(), ["--course", awkwardCourse()]];
    const started = await grade(["start", "1.1", "--lang", language, ...course], { cwd });
    expect(started.stdout).toContain("run: grade 1.1\n");
    expect(readdirSync(cwd)).toContain(`exercise-1.1.${ending}`);
    if (interpreter) {
      const run = spawnSync(interpreter, [`exercise-1.1.${ending}`], { cwd, encoding: "utf8" });
      expect([run.status, run.stdout, run.stderr]).toEqual([0, "", ""]);
    }
    const { status, stdout } = await grade(["--json"], { cwd });
    const [{ tasks, notices }] = JSON.parse(stdout).exercises;
    expect([status, notices]).toEqual([1, []]);
    expect(tasks.map(({ message }) => message)).toEqual(["Not attempted yet.", "Not attempted yet."]);
  });

  test("starts a sheet with its data, and keeps whatever is there", async () => {
    const cwd = folderWith({ "work/exercise-1.7.py": "mine", "work/LinearModel.txt": "my data" });
    const { status, stdout } = await grade(["start", "sheet-1", "--dir", "work"], { cwd });
    const read = (name) => readFileSync(join(cwd, "work", name), "utf8");
    expect([status, read("exercise-1.7.py"), read("LinearModel.txt")]).toEqual([0, "mine", "my data"]);
    expect(stdout.match(/^Kept .*/gm)).toEqual([
      expect.stringMatching(/LinearModel.txt.*differs/),
      expect.stringMatching(/exercise-1.7.py/),
    ]);
    expect(read("SNe_simulated.dat").trim().split("\n")).toHaveLength(300);
    expect(read("exercise-1.12.py")).toContain(" = None");
  });

  test("names the languages when given another", async () => {
    const cwd = folderWith();
    const { status, stderr } = await grade(["start", "2.3", "--lang", "octave"], { cwd });
    expect([status, readdirSync(cwd)]).toEqual([2, []]);
    expect(stderr).toContain("python, r, ts, js, julia, yaml, notebook or rmd");
  });

  test("grade verify skips the starters of an absent language, and says so", async () => {
    const absent = ["--python", "no-such-python", "--rscript", "no-such-r", "--julia", "no-such-julia"];
    const { status, stdout } = await grade(["verify", awkwardCourse(), ...absent]);
    expect(status).toBe(0);
    expect(stdout.match(/(?<=The )\w+(?= starters were not checked)/g)).toEqual([
      "python",
      "r",
      "julia",
      "notebook",
      "rmd",
    ]);
  });
});

describe("a placeholder in a partly filled starter", () => {
  const starter = `export function pareto_posterior(a, x0, data) {
  const n = data.length;
  throw new Error("not implemented");
}
export function yield_prior_median() { throw new Error("not implemented"); }
export const yield_prior_mean = 0.2;`;

  test("hides neither another file's function nor a typed answer", async () => {
    const { result, tasks } = await marked("2.3", {
      "exercise-2.3.js": starter,
      "more.js": `${RIGHT_POSTERIOR}export const yield_prior_mean = 9;`,
      "answers.yaml": "yield_prior_median: 0.1414",
    });
    expect(tasks.pareto_posterior).toMatchObject({ status: "pass", source: { file: "more.js" } });
    expect([tasks.yield_prior_mean.status, tasks.yield_prior_median.status]).toEqual(["pass", "pass"]);
    expect(result.exercises[0].files).toContain("more.js");
  });

  test("gives way, but a wrong answer does not", async () => {
    const { result } = await marked("2.3", {
      "exercise-2.3.js": "export const pareto_posterior = () => [0, 0];",
      "more.js": RIGHT_POSTERIOR,
    });
    expect(tasksOf(result).pareto_posterior.status).toBe("fail");
  });
});

test.each(["python", "r", "ts", "yaml", "notebook"])(
  "a %s starter's commands lead to the course from its own folder",
  async (language) => {
    const cwd = folderWith(smallCourse("our course"));
    const { stdout } = await grade(
      ["start", "1", "--lang", language, "--course", "our course", "--dir", "work"],
      { cwd },
    );
    const starter = readFileSync(join(cwd, /Wrote (.*)/.exec(stdout)[1]), "utf8");
    expect(starter).toContain("grade 1");
    expect(starter).not.toContain("our course");
    const shown = await grade(["show", "1"], { cwd: join(cwd, "work") });
    expect(shown.stdout).toContain("Write square.");
  },
);
