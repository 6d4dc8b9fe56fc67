import { existsSync } from "node:fs";
import { join } from "node:path";
import { countOf, shorten } from "../../../core/words.ts";
import { formatMark } from "../../../reports/feedback.ts";
import { plainLine } from "../../../reports/plain-text.ts";
import type { TerminalStyle } from "../../../reports/terminal/style.ts";
import { labelOf } from "../identity.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { type ClassSummary, isHeld, needsLook } from "../standings/class-summary.ts";
import { asksForLook } from "../standings/flags.ts";
import { FEEDBACK_ZIP, GRADEBOOK_FILE } from "../store.ts";

const MOST_LISTED = 20;

const mark = (score: number | undefined): string => (score === undefined ? "none" : formatMark(score));

/** What an instructor reads when a batch ends. */
export function terminalSummary(
  batch: ImportedClass,
  summary: ClassSummary,
  out: string,
  { paint }: TerminalStyle,
): string {
  const { state, account, warnings, outdated, gradebook } = batch;
  const section = (title: string, lines: string[], restIn?: string): string[] => {
    if (lines.length === 0) return [];
    const shown = restIn ? lines.slice(0, MOST_LISTED) : [...lines];
    if (shown.length < lines.length) shown.push(`and ${lines.length - shown.length} more, in ${restIn}`);
    return ["", paint.bold(`${title} (${lines.length})`), ...shown.map((line) => `  ${plainLine(line)}`)];
  };
  const totals = summary.rows.flatMap(({ total }) => total ?? []);
  const mean =
    totals.length > 0
      ? `; mean ${formatMark(totals.reduce((sum, total) => sum + total, 0) / totals.length)} of ${formatMark(summary.maxScore)}`
      : "";
  const looks = summary.rows.filter(needsLook).map(({ student, total, flags }) => {
    const reasons = flags.filter(asksForLook).map(({ name, detail }) => `${name}: ${shorten(detail, 160)}`);
    return `${labelOf(student)}${total === undefined ? ", held" : ""}: ${reasons.join(" ")}`;
  });
  const changes = summary.rows.flatMap((row) =>
    row.changes
      .filter(({ run }) => run === state.run)
      .map(
        ({ task, before, after, cause }) =>
          `${labelOf(row.student)}: ${task} ${mark(before)} -> ${mark(after)} (${cause})`,
      ),
  );
  const unmatched = state.students.filter((student) => gradebook?.rowsOf(student).length === 0);
  const unread = summary.rows.flatMap(({ texts }) => texts).filter(({ score }) => score === undefined).length;
  const files = [
    "index.html",
    "marks.csv",
    "tasks.csv",
    ...[GRADEBOOK_FILE, FEEDBACK_ZIP].filter((name) => existsSync(join(out, name))),
    "feedback/",
  ];
  return [
    ...account.map((line) => plainLine(line)),
    `${countOf(summary.rows.length, "student")}: ${summary.marked} marked now, ${summary.rows.filter(isHeld).length} held${mean}.`,
    ...(unread > 0
      ? [`${countOf(unread, "written answer")} to mark: run "grade review --out ${plainLine(out)}".`]
      : []),
    ...(summary.similar > 0
      ? [`${countOf(summary.similar, "finding")} of similar work, which changed no mark: see similar.html.`]
      : []),
    ...section("Needs a human look", looks, "index.html"),
    ...section("Marks that changed", changes, "changes.csv"),
    ...section("Files that belong to no one", state.strays, "index.html"),
    ...section(
      "Kept their later attempt, as this download holds an earlier one; --replace overrules this",
      outdated.map(labelOf),
    ),
    ...section("Not found in the gradebook", unmatched.map(labelOf)),
    ...section("Before you upload", warnings),
    "",
    plainLine(`Wrote ${files.join(", ")} in ${out}`),
    "",
  ].join("\n");
}
