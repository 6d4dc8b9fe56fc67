import { availableParallelism } from "node:os";
import { createGrader } from "../marking/grader.ts";
import { courseOf, type ExitStatus, interpretersOf, print, printJson } from "./options.ts";
import {
  type CheckOptions,
  hasWork,
  jobFor,
  nothingFound,
  statusOf,
  studentReport,
  writeReports,
} from "./outcome.ts";

/** Each may take a gigabyte of a laptop's memory. */
const MOST_FILES_AT_ONCE = 4;

/** `grade [EXERCISE] [PATH]`. */
export async function check(
  first: string | undefined,
  second: string | undefined,
  options: CheckOptions,
): Promise<ExitStatus> {
  const course = await courseOf(options);
  const job = jobFor(course, options, first, second);
  const isBare = first === undefined;
  if (options.watch) return (await import("./watch.ts")).watch(course, job, options, isBare);
  const grader = createGrader(course, {
    interpreters: interpretersOf(options),
    // One more than the cores, as a file's process waits while its replies are judged.
    filesAtOnce: Math.min(MOST_FILES_AT_ONCE, availableParallelism() + 1),
  });
  try {
    const result = await grader.mark(job);
    if (!hasWork(result)) throw nothingFound(course, job, result, options);
    if (options.json) printJson(result);
    else print(await studentReport(course, result, options, isBare));
    await writeReports(course, result, options);
    if (process.env.GITHUB_ACTIONS === "true") {
      const { reportToGithub } = await import("./github.ts");
      reportToGithub(result, job.submission, options.json ? process.stderr : process.stdout);
    }
    return statusOf(result);
  } finally {
    await grader.close();
  }
}
