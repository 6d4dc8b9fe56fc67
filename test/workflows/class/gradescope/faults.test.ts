import { expect, test } from "vitest";
import { builtInCourse } from "../../../../grader/course/load.ts";
import { markUpload } from "../../../../grader/workflows/class/platforms/gradescope/mark-upload.ts";
import { folderWith } from "../../../support/grade.ts";

test("a fault is charged to its own exercise, in whatever order they are marked", async () => {
  const course = builtInCourse();
  const exercises = course.exercises.filter(({ id }) => ["2.2", "2.3", "2.4"].includes(id));
  const firstTask = (id) => exercises.find((one) => one.id === id).tasks[0].name;
  const submission = folderWith({
    "work.js": `const ${firstTask("2.2")} = 1, ${firstTask("2.4")} = 1;`,
    "exercise-2.3.R": "yield_prior_mean <- 0.2",
  });
  const progress = { exercises, marked: new Map(), faults: new Map(), cutShort: new Set(), notices: [] };
  await markUpload({
    course,
    grader: { interpreters: { rscript: "no-such-rscript" } },
    job: { submission, seed: 1 },
    seconds: 100_000,
    memoryMb: 1024,
    progress,
    onProgress() {},
  });
  expect([[...progress.marked.keys()].sort(), [...progress.faults.keys()]]).toEqual([
    ["2.2", "2.4"],
    ["2.3"],
  ]);
});
