import { existsSync } from "node:fs";
import { join } from "node:path";
import { COURSE_FILE, EXERCISE_FILE } from "../course/sources.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { verificationJunit, verificationTable } from "../workflows/author/verify/report.ts";
import { type VerifyOptions, verify } from "../workflows/author/verify/verify.ts";
import { type ExitStatus, printJson, writeReport } from "./options.ts";

/** An exercise's folder stands for its course. With no course given or at hand, the built-in one is meant. */
function courseFolder(given: string | undefined): string | undefined {
  const here = given ?? ".";
  if (existsSync(join(here, COURSE_FILE))) return here;
  return existsSync(join(here, EXERCISE_FILE)) ? join(here, "..") : given;
}

/** `grade verify [COURSE]`. */
export async function verifyCommand(
  folder: string | undefined,
  options: VerifyOptions & { json?: boolean; junit?: string },
): Promise<ExitStatus> {
  const course = courseFolder(folder ?? options.course);
  const verification = await verify({ ...options, course });
  if (options.json) printJson(verification);
  else process.stdout.write(verificationTable(verification, terminalStyle()));
  if (options.junit) writeReport(options.junit, verificationJunit(verification));
  return verification.ok ? 0 : 1;
}
