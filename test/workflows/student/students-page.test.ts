import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { followPage } from "../../support/doc-page.ts";
import { hasPython } from "../../support/needs.ts";

test.skipIf(!hasPython())("the students' page leads from nothing to full marks", { timeout: 180_000 }, () => {
  const { folder, ran } = followPage("docs/students.md");
  expect(ran).toContain("grade pack 2.3");
  for (const file of ["feedback.html", "exercise-2.3.zip", "exercise-2.2.ipynb"])
    expect(existsSync(join(folder, file)), file).toBe(true);
});
