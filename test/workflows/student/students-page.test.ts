import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseFormula } from "../../../grader/tasks/formulas/parse.ts";
import { followPage } from "../../support/doc-page.ts";
import { projectFile } from "../../support/grade.ts";
import { hasPython } from "../../support/needs.ts";

test.skipIf(!hasPython())("the students' page leads from nothing to full marks", { timeout: 180_000 }, () => {
  const { folder, ran } = followPage("docs/students.md");
  expect(ran).toContain("grade pack 2.3");
  for (const file of ["feedback.html", "exercise-2.3.zip", "exercise-2.2.ipynb"])
    expect(existsSync(join(folder, file)), file).toBe(true);
});

test("each spelling in its table of formulas can be read", () => {
  const page = readFileSync(projectFile("docs/students.md"), "utf8");
  const rows = page.match(/^\| (?:Powers|Products|Symbols|Fractions|Functions|Counting).*/gm);
  expect(rows).toHaveLength(6);
  for (const row of rows) {
    for (const [, spelling] of row.matchAll(/`([^`]*[^`.])`(?=[,; ])/g)) {
      if (/^[,; ]/.test(spelling)) continue;
      const call = /^(min|max)$/.test(spelling) ? "(a, b)" : "(a)";
      const formula = row.startsWith("| Functions") ? spelling + call : spelling;
      expect(
        () => parseFormula(formula, ["a", "b", "k", "n", "x", "x0", "xbar", "theta"]),
        formula,
      ).not.toThrow();
    }
  }
});
