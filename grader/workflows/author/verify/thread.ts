/** What each thread of `verifyInThreads` runs. */

import { workerData } from "node:worker_threads";
import { compiledCourse } from "../../../course/load.ts";
import { createGrader } from "../../../marking/grader.ts";
import { verifyTasks } from "./verify-exercise.ts";

// Tinypool puts its own data first.
const [, { sourceFolder, compiledFolder, interpreters, seed }] = workerData;
const course = compiledCourse(sourceFolder, compiledFolder);
const grader = createGrader(course, { interpreters, reuse: true });

// The pool would wait for ever for a thread that has ended.
process.exit = () => {
  throw new Error("A solution or check tried to end its thread.");
};

export default (id: string) => verifyTasks(grader, course.exercise(id), seed);
export const close = grader.close;
