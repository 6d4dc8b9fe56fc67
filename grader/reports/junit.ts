import type { Result, TaskResult } from "../../schemas/result.ts";
import { isManual } from "../tasks/kinds.ts";
import { evidenceLines, formatMarks } from "./feedback.ts";
import { plainText } from "./plain-text.ts";

export interface TestCase {
  name: string;
  outcome?: { element: "failure" | "error" | "skipped"; message: string; details?: string };
}

export interface TestSuite {
  name: string;
  cases: TestCase[];
}

/** XML has no way to write most control characters, so those become visible escapes first. */
const xml = (text: string): string =>
  plainText(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

function counts(cases: TestCase[]): string {
  const count = (element: string): number =>
    cases.filter(({ outcome }) => outcome?.element === element).length;
  return `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
}

function caseXml(suite: string, { name, outcome }: TestCase): string {
  const opening = `    <testcase classname="${xml(suite)}" name="${xml(name)}"`;
  if (!outcome) return `${opening}/>`;
  const { element, message, details = "" } = outcome;
  return `${opening}><${element} message="${xml(message)}">${xml(details)}</${element}></testcase>`;
}

export function junitXml(suites: TestSuite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="bayes-grader" ${counts(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${xml(name)}" ${counts(cases)}>`,
      ...cases.map((testCase) => caseXml(name, testCase)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}

function taskCase(task: TaskResult): TestCase {
  const { name, status, message = status } = task;
  if (status === "pass") return { name };
  if (isManual(task) || task.optional || status === "unchecked")
    return { name, outcome: { element: "skipped", message } };
  const details = [`marks: ${formatMarks(task)}`, ...evidenceLines(task), ...(task.notes ?? [])].join("\n");
  const element = status === "error" || status === "timeout" ? "error" : "failure";
  return { name, outcome: { element, message, details } };
}

export const junitReport = ({ exercises }: Result): string =>
  junitXml(exercises.map(({ id, tasks }) => ({ name: `exercise-${id}`, cases: tasks.map(taskCase) })));
