import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeEntries } from "../../../../grader/workflows/entries.ts";
import { notebookPackages, rPackage, wheel } from "../../../../grader/workflows/packages.ts";
import { folderWith, grade, projectFile, writeFiles } from "../../../support/grade.ts";
import { has } from "../../../support/needs.ts";

const hasJupyter = has(
  "ipykernel and pip",
  "python3",
  "-c",
  "import ipykernel, jupyter_client, pip, matplotlib",
);
const hasIrKernel = has("IRkernel and knitr", "Rscript", "-e", "library(IRkernel); library(knitr)");

const home = mkdtempSync(join(tmpdir(), "bayes-grader-test-"));
const [venv, library, work] = ["venv", "library", "work é"].map((name) => join(home, name));
const python = join(venv, "bin", "python");
const run = (command, args, options) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1e8, ...options });
let packages = [];

/** One function, with little time. The edition shows an example, and leaves the mark to the instructor. */
const COURSE = {
  "course/course.yaml": "title: Squares\n",
  "course/1-square/exercise.yaml": `title: Square
statement: Find $x^2$.
tasks:
  - name: square
    kind: function
    points: 1
    prompt: Write it.
    limits: { cpu_seconds: 1 }
    parameters: { x: { type: real, min: 1, max: 9 } }
    known: [{ args: { x: 3 }, answer: 9, public: true }]
`,
  "course/1-square/solution.ts": "export const square = (x: number) => x * x;\n",
  "course/1-square/solution.md": "Multiply.\n",
};

beforeAll(async () => {
  packages = await notebookPackages();
  writeEntries(home, packages);
  writeFiles(home, COURSE);
  const released = await grade(["release", "--course", "course", "--only", "1", "--out", "release"], {
    cwd: home,
  });
  expect(released.status, released.stdout + released.stderr).toBe(0);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

function inKernel(argv, cwd, cells) {
  writeFiles(home, { "kernels/tested/kernel.json": JSON.stringify({ argv, display_name: "tested" }) });
  const env = {
    ...process.env,
    JUPYTER_PATH: home,
    IPYTHONDIR: join(home, "ipython"),
    R_LIBS: library,
    LC_ALL: "C.UTF-8",
  };
  const script = projectFile("test/workflows/student/live/run_cells.py");
  return JSON.parse(run("python3", [script], { cwd, env, input: JSON.stringify(cells) }));
}

const notebookOf = (...cells) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) });

test("a build gives the same packages every time", async () => {
  const again = [await wheel(), await rPackage()];
  expect(again.map(({ content }, at) => content.equals(packages[at].content))).toEqual([true, true]);
});

describe.skipIf(!hasJupyter)("the wheel, in a new environment", () => {
  let cells = {};
  const wheelGrade = (args, env) =>
    spawnSync(join(venv, "bin", "grade"), args, {
      cwd: home,
      encoding: "utf8",
      env: { ...process.env, ...env },
    });

  beforeAll(() => {
    // The system's packages supply pip and the kernel. Nothing of the project's is among them.
    run("python3", ["-m", "venv", "--system-site-packages", "--without-pip", venv]);
    run(python, ["-m", "pip", "install", "--no-index", "--no-compile", join(home, packages[0].path)]);
    writeFiles(work, { "exercise-2.3.ipynb": notebookOf("yield_prior_mean = 0.3") });
    const edition = `course=${JSON.stringify(join(home, "release", "student"))}`;
    cells = inKernel([python, "-m", "ipykernel_launcher", "-f", "{connection_file}"], work, {
      wrong: `from bayes_grader import check, hint, pack, show
def pareto_posterior(a, x0, data):
    return a + len(data), max(data)
yield_prior_mean = 0.2
result = check("2.3")`,
      marks: "print(result.score, result.max_score)",
      lastLine: 'check("yield_prior_mean")',
      raises: 'def pareto_posterior(a, x0, data):\n    return 1 / 0\ncheck("pareto_posterior")',
      placeholder:
        'def pareto_posterior(a, x0, data):\n    raise NotImplementedError\ncheck("pareto_posterior")',
      nested: 'def pareto_posterior(a, x0, data):\n    check("pareto_posterior")\ncheck("pareto_posterior")',
      untidy: `import pickle, random, numpy as np, matplotlib.pyplot as plt
rng, calls, seen, counts = np.random.default_rng(1), 0, [], np.zeros(2)
def pareto_posterior(a, x0, data):
    global calls, added
    calls += 1; added = 1; counts[0] += 1
    seen.append(rng.normal() + np.random.rand() + random.random())
    print("NOISE")
    if calls == 1: plt.plot([1, 2]); plt.show()
    return a + len(data), max(x0, max(data))
def state():
    return pickle.dumps((calls, seen, counts, rng, np.random.get_state(), random.getstate(), "added" in globals()))
before = state()
print(check("pareto_posterior").score, state() == before)`,
      interrupted: `def pareto_posterior(a, x0, data):
    global calls
    calls = 7
    open("looping", "w").close()
    while True: pass
check("pareto_posterior")  # INTERRUPT`,
      afterwards: 'print(state() == before, check("yield_prior_mean").score)',
      endless: `def square(x):
    while True:
        try: x += 1
        except Exception: pass
check("square", ${edition})`,
      edition: `square = lambda x: x * x\ncheck("1", ${edition})`,
      hint: 'hint("2.3"); hint("2.3")',
      show: 'show("2.3")',
      unknown: 'check("pareto_posterio")',
      pack: 'del pareto_posterior\npack("2.3")',
    });
  });

  test("check marks the kernel's own objects, typeset and with plots", () => {
    expect(cells.wrong.text).toContain("scale-ignores-prior");
    expect(cells.wrong.html).toEqual([expect.stringMatching(/class="katex".*<svg/s)]);
    expect(cells.marks.text).toBe("2.5 10\n");
    expect(cells.lastLine.html).toHaveLength(1);
  });

  test("an error names its line, and a placeholder is no error", () => {
    expect(cells.raises.text).toMatch(/ZeroDivisionError.*line 2: +return 1 \/ 0/s);
    expect(cells.placeholder.text).toContain("Not attempted");
  });

  test("a check within the checked code is refused", () => {
    expect(cells.nested.text).toContain("Move it out");
  });

  test("variables and random state stay as they were, and the code shows nothing", () => {
    expect(cells.untidy.text).toMatch(/3 True\n/);
    expect(cells.untidy.text).not.toContain("NOISE");
    expect(cells.untidy.picture).toBeUndefined();
  });

  test("the kernel outlives an interrupt and an endless loop", () => {
    expect(cells.interrupted.error).toMatch(/^KeyboardInterrupt/);
    expect(cells.afterwards.text).toContain("True 1\n");
    expect(cells.endless.text).toContain("1 s of CPU time");
  });

  test("an edition is checked as far as it allows", () => {
    expect(cells.edition.error).toBeUndefined();
    expect(cells.edition.text).toMatch(/square +\?\/1/);
  });

  test("hint and show are typeset, and a wrong name gets the nearest", () => {
    expect(cells.hint.html[1]).toMatch(/Hint 2 of 3.*class="katex"/s);
    expect(cells.show.html[0]).toMatch(/class="katex".*yield_prior_median/s);
    expect(cells.unknown.error).toMatch(/^GradeError.*Did you mean pareto_posterior/);
  });

  test("pack says where the saved file differs from the kernel", () => {
    expect(cells.pack.text).toContain(
      "yield_prior_mean: 1/1 (pass) in your session, but 0/1 (fail) in the zip",
    );
    expect(existsSync(join(work, "exercise-2.3.zip"))).toBe(true);
  });

  test("a starter runs from top to bottom, with a report under each task", () => {
    const cwd = folderWith();
    expect(wheelGrade(["start", "2.3", "--lang", "notebook", "--dir", cwd]).status).toBe(0);
    const code = JSON.parse(readFileSync(join(cwd, "exercise-2.3.ipynb"), "utf8"))
      .cells.filter(({ cell_type }) => cell_type === "code")
      .map(({ source }) => source.join(""))
      .slice(0, -1);
    const given = Object.values(
      inKernel([python, "-m", "ipykernel_launcher", "-f", "{connection_file}"], cwd, { ...code }),
    );
    expect(given.flatMap(({ error }) => error ?? [])).toEqual([]);
    expect(given.flatMap(({ html }) => html)).toHaveLength(
      code.filter((cell) => cell.startsWith("check(")).length,
    );
  });

  test("its command says what needs the npm package, or Node", () => {
    expect(wheelGrade(["verify", "course"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("npm package"),
    });
    const withoutNode = wheelGrade(["list"], { PATH: join(venv, "bin") });
    expect(withoutNode).toMatchObject({ status: 2, stderr: expect.stringContaining("nodejs.org") });
  });
});

describe.skipIf(!hasJupyter || !hasIrKernel)("the R package", () => {
  let cells = {};

  beforeAll(() => {
    mkdirSync(library);
    run("R", ["CMD", "INSTALL", "--no-test-load", "-l", library, join(home, packages[1].path)]);
    const cwd = join(work, "in R");
    writeFiles(cwd, { "exercise-2.3.R": "library(bayesgrader)\nyield_prior_mean <- 0.3\n" });
    const edition = `course = ${JSON.stringify(join(home, "release", "student"))}`;
    cells = inKernel(["R", "--no-echo", "-e", "IRkernel::main()", "--args", "{connection_file}"], cwd, {
      wrong: `library(bayesgrader)
pareto_posterior <- function(a, x0, data) c(a + length(data), max(data))
yield_prior_mean <- 0.2
(result <- check("2.3"))`,
      marks: "cat(result$score, result$max_score)",
      untidy: `calls <- 0
pareto_posterior <- function(a, x0, data) {
  calls <<- calls + 1; added <<- runif(1)
  print("NOISE"); message("NOISE"); warning("NOISE")
  if (calls == 1) plot(1)
  c(a + length(data), max(x0, data))
}
set.seed(1); before <- .Random.seed
cat(check("pareto_posterior")$score, calls, exists("added"), identical(before, .Random.seed))`,
      interrupted: `pareto_posterior <- function(a, x0, data) { calls <<- 7; file.create("looping"); repeat {} }
check("pareto_posterior") # INTERRUPT`,
      afterwards: 'cat(calls, check("yield_prior_mean")$score)',
      endless: `square <- function(x) repeat {}\ncheck("square", ${edition})`,
      nested: 'pareto_posterior <- function(a, x0, data) check("2.3")\ncheck("pareto_posterior")',
      reconnected: 'close(bayesgrader:::kept$socket); hint("2.3")',
      pack: 'rm(pareto_posterior)\npack("2.3")',
    });
  });

  test("check marks IRkernel's own objects, and leaves them as they were", () => {
    expect(cells.wrong.html).toEqual([expect.stringMatching(/scale-ignores-prior.*class="katex".*<svg/s)]);
    expect(cells.marks.text).toBe("2.5 10");
    expect(cells.untidy).toEqual({ text: "3 0 FALSE TRUE", html: [] });
  });

  test("the kernel outlives an interrupt, an endless loop, a check within a check and a closed connection", () => {
    expect(cells.interrupted.html).toEqual([]);
    expect(cells.afterwards.text).toBe("0 1");
    expect(cells.endless.text).toContain("1 s of CPU time");
    expect(cells.nested.text).toContain("Move it out");
    expect(cells.reconnected.html[0]).toContain("Hint 1 of 3");
  });

  test("pack says where the saved file differs", () => {
    expect(cells.pack.text).toContain("1/1 (pass) in your session, but 0/1 (fail) in the zip");
  });

  test("knitr checks the document's own variables", () => {
    const cwd = folderWith({
      "a.Rmd": '```{r}\nyield_prior_mean <- 0.2\nbayesgrader::check("yield_prior_mean")\n```\n',
    });
    const knit =
      'knitr::opts_knit$set(rmarkdown.pandoc.to = "html"); knitr::knit("a.Rmd", envir = new.env())';
    run("Rscript", ["-e", knit], { cwd, env: { ...process.env, R_LIBS: library } });
    expect(readFileSync(join(cwd, "a.md"), "utf8")).toMatch(/\{=html\}.*class="task good"/s);
  });
});
