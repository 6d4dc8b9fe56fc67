import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCourse } from "../../../grader/course/load.ts";
import { releaseVariants } from "../../../grader/workflows/variants/release-variants.ts";
import { grade } from "../../support/grade.ts";
import { coinCourse, coinWork, rosterOf } from "../variants/coin-course.ts";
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

test("each student is marked on their own numbers, and answers that fit another's are listed", async () => {
  const at = desk({ ...coinCourse(), "roster.csv": rosterOf("a", "b", "c") });
  await grade(["release", "--course", "course", "--only", "1", "--out", "week"], { cwd: at.cwd });
  const { course } = await releaseVariants({
    course: await loadCourse(join(at.cwd, "course"), {}),
    ids: ["1"],
    roster: join(at.cwd, "roster.csv"),
    folder: join(at.cwd, "week/variants"),
    interpreters: {},
  });
  const { holders, read } = course.storedVariants;
  const work = coinWork(read("1", holders[0].variants["1"]).given);
  at.write({ "class/a/work.mjs": work, "class/b/work.mjs": work, "class/stranger/work.mjs": work });
  await at.batch("class", "--release", "week");
  expect(at.totals()).toEqual({ a: "4", b: "2", stranger: "" });
  const fits = () => at.table("similar.csv").filter(({ reason }) => reason.includes("variant"));
  expect(fits()).toMatchObject([{ student: "b", other: "a" }]);
  expect(at.row("b").flags).toBe("");

  at.write({ "marks/teams.csv": "student,team\na,1\nb,1" });
  await at.batch();
  expect([at.totals().b, fits()]).toEqual(["4", []]);
}, 60_000);
