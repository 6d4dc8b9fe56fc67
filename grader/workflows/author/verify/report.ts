import { countOf } from "../../../core/words.ts";
import { junitXml, type TestCase } from "../../../reports/junit.ts";
import { plainLine } from "../../../reports/plain-text.ts";
import { type TerminalStyle, wrapped } from "../../../reports/terminal/style.ts";
import type { Verification } from "./verify.ts";
import type { TaskVerification } from "./verify-exercise.ts";

const columns = ["Tasks", "Pins", "Unpinned", "Mistakes"];

function tally(tasks: TaskVerification[]): string {
  const sum = (count: (task: TaskVerification) => number): number =>
    tasks.reduce((total, task) => total + count(task), 0);
  const counts = [
    tasks.length,
    sum(({ pins }) => pins),
    sum(({ unpinned }) => Number(unpinned)),
    sum(({ mistakes }) => mistakes),
  ];
  return counts.map((count, index) => String(count).padStart(columns[index].length)).join("  ");
}

export function verificationTable(
  { exercises, ok, notices = [] }: Verification,
  { paint, width }: TerminalStyle,
): string {
  const titles = exercises.map(({ id, title }) => plainLine(`${id.padEnd(5)} ${title}`));
  const titleWidth = Math.max(8, ...titles.map((title) => title.length));
  const rows = exercises.map(({ ok: passed, tasks }, index) => {
    const sign = passed ? paint.green("✓") : paint.red("✗");
    return `${sign} ${titles[index].padEnd(titleWidth)}  ${tally(tasks)}`;
  });
  const details = exercises.flatMap(({ id, tasks }) =>
    tasks.flatMap(({ name, problems, unpinned }) => [
      ...(unpinned
        ? [paint.yellow(plainLine(`${id} ${name} is unpinned: no known answer applies to it.`))]
        : []),
      ...problems.flatMap((problem) => [
        paint.red(plainLine(`${id} ${name}`)),
        ...wrapped(problem, 2, width),
      ]),
    ]),
  );
  const varied = exercises.flatMap(({ id, variants }) => {
    if (!variants || variants.problem) return [];
    const { usable, tried, refusal } = variants;
    const others = refusal ? ` The others are drawn again. ${refusal}` : "";
    return wrapped(`${id}: ${usable} of ${countOf(tried, "variant")} tried can be used.${others}`, 0, width);
  });
  const failed = exercises.filter((exercise) => !exercise.ok).map(({ id }) => id);
  return [
    paint.bold(`  ${"Exercise".padEnd(titleWidth)}  ${columns.join("  ")}`),
    ...rows,
    paint.bold(`  ${"Total".padEnd(titleWidth)}  ${tally(exercises.flatMap(({ tasks }) => tasks))}`),
    "",
    ...details,
    ...varied,
    ...notices.map((notice) => paint.yellow(plainLine(notice))),
    ok
      ? paint.green(`${countOf(exercises.length, "exercise")} verified.`)
      : paint.red(plainLine(`Failed: ${failed.join(", ")}.`)),
    "",
  ].join("\n");
}

function testCase({ name, problems, unpinned }: TaskVerification): TestCase {
  if (problems.length > 0)
    return { name, outcome: { element: "failure", message: problems[0], details: problems.join("\n") } };
  return unpinned
    ? { name, outcome: { element: "skipped", message: "Unpinned: no known answer applies to it." } }
    : { name };
}

export const verificationJunit = ({ exercises }: Verification): string =>
  junitXml(exercises.map(({ id, tasks }) => ({ name: `exercise-${id}`, cases: tasks.map(testCase) })));
