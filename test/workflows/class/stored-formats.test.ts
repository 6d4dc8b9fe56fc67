import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { projectFile } from "../../support/grade.ts";
import { desk } from "./support.ts";

// The folder holds what the first release wrote. It is never regenerated.
it("opens a course, results and adjustments of format 1", async () => {
  const at = desk();
  cpSync(projectFile("test/workflows/class/stored/version-1"), at.cwd, { recursive: true });
  expect((await at.batch()).status).toBe(0);
  expect(at.row("student-a")).toMatchObject({ total: "2.5", flags: "adjusted adjustment-outdated" });
  expect(at.table("changes.csv")).toMatchObject([{ task: "coin_next_heads", before: "0", after: "1" }]);
});
