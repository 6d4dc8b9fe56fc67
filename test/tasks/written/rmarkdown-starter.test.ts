import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../support/grade.ts";
import { has, hasR } from "../../support/needs.ts";
import { coinCourse } from "./support.ts";

const { marked, starter } = coinCourse();

describe.skipIf(!hasR())("in R Markdown", () => {
  const canKnit = has("rmarkdown", "Rscript", "-e", "stopifnot(rmarkdown::pandoc_available())");

  test.skipIf(!canKnit)(
    "the R Markdown starter knits untouched, and neither it nor its output is an answer",
    async () => {
      const cwd = folderWith({ "exercise-1.Rmd": await starter("rmd", "exercise-1.Rmd") });
      const knitted = spawnSync(
        "Rscript",
        ["-e", 'rmarkdown::render("exercise-1.Rmd", output_options = list(keep_md = TRUE))'],
        { cwd, encoding: "utf8" },
      );
      expect(knitted.status, knitted.stderr).toBe(0);
      const files = Object.fromEntries(
        ["exercise-1.Rmd", "exercise-1.md"].map((name) => [name, readFileSync(join(cwd, name))]),
      );
      const { exercise } = await marked(files);
      expect([exercise.tasks.map(({ cause }) => cause), exercise.notices]).toEqual([
        Array(3).fill("not-attempted"),
        [],
      ]);
    },
  );

  test("the filled starter gives its prose and its recorded plot", async () => {
    const text = (await starter("rmd", "exercise-1.Rmd"))
      .replace("*Write your answer here.*", "By symmetry.")
      .replace("coin_plot <- NULL", "plot(1:3)\nabline(h = 2)\ncoin_plot <- recordPlot()\nplot(9:1)");
    const { proof, plot } = await marked({ "exercise-1.Rmd": text });
    const direct = await marked({ "a.R": "coin_plot <- function() {\n  plot(1:3)\n  abline(h = 2)\n}" });
    expect(proof.answer).toBe("By symmetry.");
    expect([plot.pictures?.length, plot.pictures]).toEqual([1, direct.plot.pictures]);
  });
});
