import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, grade, marked } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";
import { smallCourse } from "../support/small-course.ts";

const notebook = (...cells) =>
  JSON.stringify({
    nbformat: 4,
    metadata: {},
    cells: cells.map((source) => ({ cell_type: "code", source })),
  });
const noticesOf = ({ exercises }) => exercises[0].notices.filter(({ kind }) => kind === "load-problem");

/** Draws of the posterior of 2.12, beta(24.2, 18.8), or of something else. */
const DRAW = (a) => `np.random.beta(${a}, 18.8, 20000)`;
const badDraws = `theta\n${Array.from({ length: 5000 }, (_, i) => ((i * 0.618034) % 1).toFixed(4)).join("\n")}`;

describe.skipIf(!hasPython())("in Python", () => {
  it("what no task needs does not run", async () => {
    const { tasks, result } = await marked("2.3", {
      "work.py": `import os, numpy as np
np.random.seed(1)
data = np.array([21.0, 21.5])
other_chain = [np.random.rand() * data.mean() / 0 + absent]
print(data.max(), 1 / 0)
yield_posterior_mean = data.mean() + 1e-9 * np.random.rand()`,
    });
    expect(tasks.yield_posterior_mean.status).toBe("pass");
    expect(noticesOf(result)).toEqual([]);
  });

  it("a failure is reported once, and what follows from it is not judged", async () => {
    const { tasks, result } = await marked("2.3", {
      "work.py": `y = float(open("absent.txt").read())
chain = [17.0]
for _ in range(9):
    chain.append(y)
yield_posterior_mean = sum(chain) / len(chain)
yield_posterior_median = chain[-1]
yield_prior_mean = 0.2`,
    });
    for (const task of [tasks.yield_posterior_mean, tasks.yield_posterior_median])
      expect([task.cause, task.mistake, task.answer]).toEqual(["missing-file", undefined, undefined]);
    expect(tasks.yield_prior_mean.status).toBe("pass");
    expect(noticesOf(result)).toMatchObject([
      {
        place: { line: 1 },
        message: expect.stringMatching(/absent.txt.*yield_posterior_mean and yield_posterior_median/),
      },
    ]);
  });

  it("draws that do not mix on our seed are made once more on another", async () => {
    const firstDraw = await marked(
      "2.12",
      { "work.py": "import random\ndrug_posterior_mean = 7 + random.random()" },
      "--task",
      "drug_posterior_mean",
    );
    const work = (isStuck) => `import random, numpy as np
luck = 7 + random.random()
chains = ${DRAW(24.2)}.reshape(4, -1)
if ${isStuck}:
    chains[0] = 0.3 + 0.01 * chains[0]
drug_draws = {"chain": np.repeat(range(4), 5000), "theta": chains.ravel()}`;
    const statusOf = async (isStuck) =>
      (await marked("2.12", { "work.py": work(isStuck) }, "--task", "drug_draws")).tasks.drug_draws.status;
    expect(await statusOf(`abs(luck - ${firstDraw.tasks.drug_posterior_mean.answer}) < 1e-6`)).toBe("pass");
    expect(await statusOf("True")).toBe("fail");
  });

  it("a download and an absent compiler each have their cause", async () => {
    const closed = createServer().listen(0, "127.0.0.1");
    await once(closed, "listening");
    const { port } = closed.address();
    closed.close();
    const { tasks } = await marked("2.3", {
      "work.py": `import subprocess, urllib.request
yield_prior_median = float(urllib.request.urlopen("http://127.0.0.1:${port}/median").read())
yield_posterior_mean = subprocess.run(["make"], env={"PATH": "."}).returncode`,
    });
    expect([tasks.yield_prior_median.cause, tasks.yield_posterior_mean.cause]).toEqual([
      "network",
      "missing-tool",
    ]);
  });

  it("each thing that stands in the way has its cause, and only where it cost marks", async () => {
    const code = `import absent_plots
try:
    import absent_tools as tools
except ImportError:
    tools = None
import math
while True: stuck = 1
yield_prior_mean = tools.mean()
yield_prior_median = math.of_a_later_version(2)
yield_posterior_mean = stuck
yield_posterior_median = 1
def pareto_posterior(a, x0, data):
    return bytearray(2 ** 30)`;
    const { tasks, result } = await marked(
      "2.3",
      { "work.py": code },
      "--load-seconds",
      "1",
      "--memory-mb",
      "300",
    );
    const names = "yield_prior_mean yield_prior_median yield_posterior_mean pareto_posterior".split(" ");
    expect(names.map((name) => tasks[name].cause)).toEqual([
      "missing-package",
      "old-package",
      "time-limit",
      "memory-limit",
    ]);
    expect(tasks.yield_posterior_median.cause).toBe("wrong-answer");
    expect(result.exercises[0].notices.filter(({ kind }) => kind === "missing-package")).toMatchObject([
      { message: expect.stringContaining("absent_tools") },
    ]);
  });

  it("a file is judged as it came, and made only if it is absent or fails", async () => {
    const saving = (draws) =>
      `import numpy as np\nnp.savetxt("d.csv", ${draws}, header="theta")\ndrug_draws = "d.csv"`;
    const status = async (files) =>
      (await marked("2.12", files, "--task", "drug_draws")).tasks.drug_draws.status;
    expect(await status({ "work.py": saving(DRAW(24.2)) })).toBe("pass");
    expect(await status({ "work.py": saving(DRAW(24.2)), "d.csv": badDraws })).toBe("pass");
    const { result } = await marked(
      "2.12",
      { "work.py": saving("1 / 0"), "d.csv": badDraws },
      "--task",
      "drug_draws",
    );
    expect(result.exercises[0].tasks[0].status).toBe("fail");
  });

  it("an answer may rely on the very numbers that its seed gives", async () => {
    const { tasks } = await marked("2.3", {
      "work.py":
        "import random\nrandom.seed(1)\nprint(random.random())\nyield_prior_mean = random.random() - 0.6474337",
    });
    expect(tasks.yield_prior_mean.status).toBe("pass");
  });

  it("a replaced answer or helper is cited at both places", async () => {
    const { tasks } = await marked("2.3", {
      "work.ipynb": notebook(
        "yield_prior_mean = 0.2\nyield_posterior_median = None\ndef mean(a, m): return a * m / (a - 1)",
        "yield_prior_mean = None\nyield_posterior_median = 1\ndef mean(a, m): return m + 1",
        "yield_posterior_mean = mean(5, 17)",
      ),
    });
    expect(tasks.yield_prior_mean.message).toMatch(/cell 1, line 1 .* cell 2, line 1/);
    expect(tasks.yield_posterior_mean.notes).toEqual([
      expect.stringMatching(/^mean .* cell 1, line 3 .* cell 2, line 3/),
    ]);
    expect(tasks.yield_posterior_median.notes).toBeUndefined();
  });

  it("a long error is kept whole", async () => {
    const { result } = await marked("2.3", {
      "work.py": 'def f(): raise ValueError("a\\nb\\nc\\nd")\nyield_prior_mean = f()',
    });
    expect(noticesOf(result)).toMatchObject([{ output: "ValueError: a\nb\nc\nd" }]);
  });
});

it.skipIf(!hasR())("R names a missing file, and a package that is missing behind require", async () => {
  const { tasks } = await marked("2.3", {
    "work.R": `if (!require(absentStats)) install.packages("absentStats")
yield_posterior_median <- qpareto(0.5, 17, 5)
yield_prior_mean <- readRDS("absent.rds")
yield_prior_median <- 1
if (requireNamespace("absentToo", quietly = TRUE)) yield_posterior_mean <- 21.25`,
  });
  expect(tasks.yield_prior_mean).toMatchObject({
    cause: "missing-file",
    message: expect.stringContaining("absent.rds"),
  });
  expect(
    [tasks.yield_posterior_median, tasks.yield_posterior_mean, tasks.yield_prior_median].map(
      ({ cause }) => cause,
    ),
  ).toEqual(["missing-package", "missing-package", "wrong-answer"]);
});

it("one exercise's calls do not change another's marks", async () => {
  const sheet =
    "let power = 3;\nconst square = (x) => ((power = 2), x ** 2);\nconst cube = (x) => x ** power;";
  const { tasks } = await marked(
    "work",
    { ...smallCourse("course"), "work/sheet.js": sheet },
    "--course",
    "course",
  );
  expect([tasks.square.status, tasks.cube.status]).toEqual(["pass", "pass"]);
});

it.skipIf(!hasPython())(
  "where marks count, a statement that the graph wrongly leaves out costs none",
  async () => {
    // A change through an alias that only the interpreter's garbage collector knows of.
    const hidden = `box = ["mean", 0]
import gc
print([found.__setitem__(1, 21.25) for found in gc.get_objects() if type(found) is list and found[:1] == ["mean"]])
yield_posterior_mean = box[1]`;
    const cwd = folderWith({
      "class/a.py": hidden,
      "class/b.py": "yield_posterior_mean = 3\nimport os\nprint(1)\nspare = os._exit(0)",
    });
    await grade(["batch", "class", "--only", "2.3", "--out", "marks"], { cwd });
    expect(readFileSync(join(cwd, "marks/marks.csv"), "utf8")).toMatch(/^a,a,1,10,.*\nb,b,0,10,/m);
  },
);
