import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";
import { GradeError, messageOf } from "../core/errors.ts";
import { mayReplace } from "../core/own-output.ts";
import { inertInLogs, plainLine } from "../reports/plain-text.ts";

/** 0: full marks, or done. 1: marks lost, or a failed check. 2: could not run. */
export type ExitStatus = 0 | 1 | 2;

export const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };

export const commaList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").filter((item) => item.trim() !== ""),
];

/** Prints a report that quotes a submission. */
export function print(report: string): void {
  process.stdout.write(inertInLogs(report));
}

/** One line on standard error. */
export function complain(message: string): void {
  console.error(inertInLogs(`grade: ${plainLine(message)}`));
}

export function printJson(content: unknown, indent = 2): void {
  // As in `inertInLogs`, but by an escape, so that the JSON means the same.
  process.stdout.write(`${JSON.stringify(content, null, indent).replaceAll("##[", "##\\u005b")}\n`);
}

/** What every JUnit report and every page of ours has near its start. */
const OWN_REPORT = /<testsuites name="bayes-grader"|"Content-Security-Policy"[\s\S]*--paper: .*--ink: /;

/** Writes a report that the user asked for by name. */
export function writeReport(file: string, content: string): void {
  // `grade --html exercise-2.3.py` is an easy slip, which must not cost the student their work.
  if (!mayReplace(file, (opening) => OWN_REPORT.test(opening)))
    throw new GradeError(
      `The report would replace ${file}, which grade did not write. Give it another name.`,
    );
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  } catch (error) {
    throw new GradeError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}
