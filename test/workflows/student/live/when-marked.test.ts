import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, grade, marked } from "../../../support/grade.ts";
import { hasPython, hasR } from "../../../support/needs.ts";

const [python, r] = [hasPython(), hasR()];

test.skipIf(!python)("a starter's set-up and checks do nothing, and make nothing else run", async () => {
  const cwd = folderWith();
  await grade(["start", "2.3", "--lang", "notebook"], { cwd });
  const file = join(cwd, "exercise-2.3.ipynb");
  const notebook = JSON.parse(readFileSync(file, "utf8"));
  const cellWith = (start) =>
    notebook.cells.find(({ source }) => source.some((line) => line.startsWith(start)));
  // If this ran, its error would be a notice.
  cellWith("yield_prior_median =").source = ["unneeded = 1 / 0"];
  cellWith("yield_posterior_mean =").source = "yield_posterior_mean = 5 * 17 / 4";
  writeFileSync(file, JSON.stringify(notebook));
  const [{ score, notices }] = JSON.parse((await grade(["2.3", "--json"], { cwd })).stdout).exercises;
  expect({ score, notices }).toEqual({ score: 1, notices: [] });
});

test.for([
  [
    "py",
    python,
    "from bayes_grader import *\ndef mean():\n    check('2.3').score\n    return 0.2\nyield_prior_mean = mean()",
  ],
  ["R", r, "library(bayesgrader)\nyield_prior_mean <- { check('2.3'); bayesgrader::show('2.3'); 0.2 }"],
])(
  "in %s, an answer that passes through a check needs no package",
  async ([ending, isHere, code], { skip }) => {
    if (!isHere) skip();
    const { result } = await marked("2.3", { [`exercise-2.3.${ending}`]: code });
    expect(result.exercises[0]).toMatchObject({ score: 1, notices: [] });
  },
);

test.skipIf(!r)("a check in R is not among what later tasks need", async () => {
  const code = `library(bayesgrader)
name <- stop("It ran.")
check(name)
bayesgrader::pack(name)
yield_prior_mean <- 0.2`;
  const { result } = await marked("2.3", { "exercise-2.3.R": code });
  expect(result.exercises[0]).toMatchObject({ score: 1, notices: [] });
});

test.skipIf(!python)("a missing package names the Python that was used, and the option", async () => {
  const code = "import no_such_package\nyield_prior_mean = no_such_package.mean";
  const { result } = await marked("2.3", { "exercise-2.3.py": code });
  const notice = result.exercises[0].notices.find(({ kind }) => kind === "missing-package");
  expect(notice.message).toMatch(/no_such_package.*[\\/]python[\d.]*\b.*--python/);
});
