import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fromVersion1 } from "../../../grader/workflows/class/migrate-state.ts";
import { plain } from "../../../grader/workflows/class/platforms/plain.ts";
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

async function reopened(sample) {
  const at = desk();
  cpSync(projectFile("test/workflows/class/stored/version-1/course"), join(at.cwd, "course"), {
    recursive: true,
  });
  cpSync(projectFile(`test/workflows/class/stored/${sample}`), at.cwd, { recursive: true });
  expect((await at.batch()).status).toBe(0);
  return at;
}

it("opens format 2 with a late rule, an attempt set aside, a team and an excused student", async () => {
  const at = await reopened("version-2-late");
  expect(at.totals()).toEqual({ a: "1", b: "1", c: "" });
  await at.batch("--late", "none");
  expect(at.totals()).toEqual({ a: "0", b: "0", c: "" });
});

it("opens format 2 with an attempt that --replace chose among two in no known order", async () => {
  const at = await reopened("version-2-replaced");
  expect(at.row("11")).toMatchObject({ total: "1", flags: "" });
});

it("opens batch.json of format 2", async () => {
  const at = await reopened("version-2");
  expect(at.table("marks.csv")).toMatchObject([
    { student: "101", total: "2.5", flags: "late adjusted adjustment-outdated" },
    { student: "102", total: "", flags: "not-submitted" },
  ]);
  expect(at.read("gradebook.csv")).toContain("student-a,S,5\n");
});

it("gives each student of format 1 the kind of id that their platform uses", () => {
  const student = (id, name, layout = undefined, email = undefined) => ({
    id,
    name,
    email,
    key: id,
    replaced: [],
    attempt: layout && { layout },
  });
  const students = [
    student("1", "libo", "Canvas"),
    student("k7Qp2", "anon_k7Qp2", "Canvas"),
    student("2", "Bo Li", "Moodle"),
    student("bli", "Bo Li", "Blackboard"),
    student("3", "Bo Li", "Gradescope"),
    student("bo@example.edu", "Bo Li", "Gradescope", "bo@example.edu"),
    student("bo", "bo", plain.name),
    student("4", "Bo Li", plain.name),
    student("5", "Bo Li"),
  ];
  expect(
    fromVersion1({ students, adjustedAttempts: {} })
      .students.map(({ identity }) => identity.kind)
      .join(" "),
  ).toBe("canvas-user canvas-anonymous moodle-entry login student-number email folder unrecorded unrecorded");
});
