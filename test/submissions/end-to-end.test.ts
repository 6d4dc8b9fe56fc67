import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasPython, hasR } from "../support/needs.ts";
import { folderOf, notebookOf, zipOf } from "./support.ts";

const GRADE = join(import.meta.dirname, "../../dist/grade.cjs");

function mark(folder, path = ".") {
  const run = spawnSync(process.execPath, [GRADE, "2.2", path, "--json"], { cwd: folder, encoding: "utf8" });
  expect(run.stderr).toBe("");
  const [exercise] = JSON.parse(run.stdout).exercises;
  return { ...exercise, ...Object.fromEntries(exercise.tasks.map((task) => [task.name, task])) };
}

describe("typed answers", () => {
  test("untidy ones earn their marks, whatever else is broken", () => {
    const lines = [
      "\ufeffMy answers",
      "Exercise 2.2:",
      "\tNormal_Mean_Information = (n) / sigma**2",
      "\tnotes: [never closed",
      "\tnormal_mean_jeffreys_prior:(C)",
      "\tHPD.95: [9,48; 10,72]",
    ];
    const marked = mark(folderOf({ "Meine Lösung.yml": lines.join("\r\n") }));
    expect(marked.tasks.map(({ status }) => status)).toEqual(["pass", "pass", "missing", "pass", "missing"]);
  });

  test.each([
    ["[9,48, 10,72]", /decimal comma/],
    ["9.5 to 11", /digits|figures/],
  ])("%s is told what is wrong with it", (typed, message) => {
    expect(mark(folderOf({ "a.yaml": `hpd_95: ${typed}` })).hpd_95.message).toMatch(message);
  });
});

test.skipIf(!hasR())("R Markdown gets the params of its front matter", () => {
  const lines = [
    "---",
    "title: 'Sheet 2: means'",
    "params:",
    "  n: &count 10",
    "  same: *count",
    "  mixed: [yes, maybe, .na, 010]",
    "  file: mean.txt",
    "  signs: [-1, 1]",
    "  half: { label: Half the width, value: 0.62 }",
    "  unit: !r sqrt(4) / 2",
    "  day: !r nopackage::today()",
    "  exact: yes",
    `  odd name: 'a "quote" \\'`,
    "  nothing:",
    "---",
    "```{r}",
    "stopifnot(params$exact, is.null(params$nothing), nchar(params$`odd name`) == 11)",
    "stopifnot(identical(params$same, 10L), identical(params$mixed, list(TRUE, 'maybe', NA, 8L)))",
    "hpd_95 <- scan(params$file) + params$signs * params$half * params$unit * params$n / 10",
    "```",
  ];
  const marked = mark(folderOf({ "work.Rmd": lines.join("\r\n"), "mean.txt": "10.1\n" }));
  expect([marked.hpd_95.status, marked.notices]).toEqual(["pass", []]);
});

describe.skipIf(!hasPython())("Python", () => {
  test("a zipped notebook runs with its magics, helpers and data, and errors cite the cell", async () => {
    const cells = [
      "%matplotlib inline\n!pip install nothing",
      "%%writefile made.py\nHALF = 0.62",
      "%run tools.py\nfrom made import HALF",
      "%time centre = read('data/mean.txt')\nhpd_95 = centre - HALF, centre + HALF",
      "%who\ndef normal_mean_posterior(xbar, n, sigma):\n    return 1 / 0",
    ];
    const zip = await zipOf({
      "Sheet 2/Untitled (3).ipynb": notebookOf(cells),
      "Sheet 2/tools.py": "def read(path):\n    return float(open(path).read())",
      "Sheet 2/data/mean.txt": "10.1",
    });
    const folder = folderOf({ "work.zip": zip });
    const marked = mark(folder, "work.zip");
    expect([marked.hpd_95.status, marked.notices]).toEqual(["pass", []]);
    expect(marked.normal_mean_posterior.trace).toMatchObject([{ cell: 6, line: 3 }]);
    expect(readdirSync(folder)).toEqual(["work.zip"]);
  });

  test.skipIf(!hasR())("both languages of a Quarto file are marked", () => {
    const chunks = [
      ["{r}", "source('my tools.R')\nhpd.95 <- 10.1 + half * c(lo = -1, hi = 1)"],
      ["{r, eval=FALSE}", "hpd.95 <- 0"],
      ["{python}", "def normal_mean_posterior(xbar, n, sigma):\n    return xbar, sigma**2 / n"],
    ];
    const text = chunks.map(([header, code]) => `\`\`\`${header}\n${code}\n\`\`\`\n`).join("\n");
    const marked = mark(folderOf({ "work.qmd": text, "my tools.R": "half <- 0.62" }));
    expect([marked.hpd_95.status, marked.normal_mean_posterior.status]).toEqual(["pass", "pass"]);
  });
});

test("of two copies the later is marked, and the choice is flagged", () => {
  const marked = mark(
    folderOf({
      "exercise-2.2.ts": "export const hpd95 = [0, 1];",
      "exercise-2.2 (1).ts": "import { ends } from './ends.js';\nexport const hpd95 = ends;",
      "ends.ts": "export const ends: number[] = [9.48, 10.72];",
    }),
  );
  expect([marked.hpd_95.status, marked.files]).toEqual(["pass", ["exercise-2.2 (1).ts"]]);
  expect(marked.notices).toMatchObject([{ kind: "several-candidates" }]);
});
