import type { Result, TaskResult } from "../../../../schemas/result.ts";
import { findDefinition } from "../../../core/find-definition.ts";
import { readFileInside } from "../../../core/read-inside.ts";
import type { Grader } from "../../../marking/grader.ts";
import type { Job } from "../../../marking/job.ts";
import type { Submission } from "../../../submissions/submission.ts";
import { isManual } from "../../../tasks/kinds.ts";
import type { Kernel } from "./connection.ts";
import { KERNEL_FILE, kernelProgram } from "./kernel-program.ts";

/** A kernel sees neither the prose nor the plots under a notebook's headings. */
function leftToSavedFile(task: TaskResult): TaskResult {
  if (!isManual(task) || task.status !== "missing") return task;
  const message = "This is read from your saved file, which pack() checks.";
  return { ...task, status: "manual", cause: undefined, message };
}

/** Marks what a kernel holds now. `job.submission` is its working folder. */
export async function markKernel(grader: Grader, job: Job, kernel: Kernel): Promise<Result> {
  const root = job.submission;
  const program = await kernelProgram(kernel, root);
  const { definitions } = await program.load();
  const file = { language: kernel.language, path: KERNEL_FILE, cells: [] };
  const submission: Submission = {
    root,
    candidates({ tasks }) {
      const answered = tasks.map(({ name }) => name).filter((name) => findDefinition(definitions, name));
      return { candidates: [{ file, named: true, taskNames: answered, answered }], notices: [] };
    },
    filesFor: () => [],
    readBeside: (_file, path, maxBytes) => readFileInside(root, path, maxBytes),
    notices: [],
    close: program.close,
  };
  const result = await grader.markRunning(job, submission, program).finally(submission.close);
  const exercises = result.exercises.map((exercise) => ({
    ...exercise,
    tasks: exercise.tasks.map((task) => ({ ...leftToSavedFile(task), source: undefined })),
    // A kernel is full of other work, and cannot be the wrong file.
    notices: exercise.notices.filter(({ kind }) => kind !== "other-work"),
  }));
  return { ...result, exercises };
}
