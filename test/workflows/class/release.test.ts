import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade } from "../../support/grade.ts";
import { desk } from "./support.ts";

const exercise = (folder, name) => ({
  [`course/${folder}/exercise.yaml`]: `title: Sums
statement: Add.
tasks:
  - { name: ${name}, kind: value, points: 1, prompt: One and one., known: [{ answer: 2 }] }`,
  [`course/${folder}/solution.ts`]: `export const ${name} = 1 + 1;`,
});

test("a release gives the course and the exercises, is remembered, and admits no others", async () => {
  const at = desk({
    ...exercise("1.1-a", "first"),
    ...exercise("1.2-b", "second"),
    "class/a.yaml": "first: 2",
  });
  const released = await grade(["release", "--course", "course", "--only", "1.1", "--out", "class/week"], {
    cwd: at.cwd,
  });
  expect(released.status).toBe(0);
  rmSync(join(at.cwd, "course"), { recursive: true });
  expect((await at.batch("class", "--release", "class/week/student")).stderr).toContain("students' edition");
  await at.batch("class", "--release", "class/week");
  expect((await at.batch("--rerun")).status).toBe(0);
  expect(at.table("marks.csv")).toMatchObject([{ student: "a", total: "1", out_of: "1" }]);
  expect((await at.batch("--only", "1.2")).status).toBe(2);
  expect((await at.batch("--course", "class/week/course")).stderr).toContain("Leave out --course");
});
