import { interpretersOf } from "../languages/registry.ts";
import { courseOf } from "../workflows/course-options.ts";
import { checkWork, hasWork } from "../workflows/student/check.ts";
import { cliOnDemand } from "./on-demand.ts";
import { type ExitStatus, print, printJson } from "./options.ts";
import { type CheckOptions, jobFor, nothingFound, statusOf, studentReport, writeReports } from "./outcome.ts";
import { showRunning } from "./running-line.ts";

/** `grade [EXERCISE] [PATH]`. */
export async function check(
  first: string | undefined,
  second: string | undefined,
  options: CheckOptions,
): Promise<ExitStatus> {
  const course = await courseOf(options, second ?? first, first);
  const job = jobFor(course, options, first, second);
  const isBare = first === undefined && !job.task;
  if (options.watch) return (await cliOnDemand.watch()).watch(course, job, options, isBare);
  const result = await checkWork(course, job, interpretersOf(options), showRunning);
  if (!hasWork(result)) throw nothingFound(course, job, result, options);
  if (options.json) printJson(result);
  else print(await studentReport(course, result, options, isBare));
  await writeReports(course, result, options);
  if (process.env.GITHUB_ACTIONS === "true")
    (await cliOnDemand.github()).reportToGithub(
      result,
      job.submission,
      options.json ? process.stderr : process.stdout,
    );
  return statusOf(result);
}
