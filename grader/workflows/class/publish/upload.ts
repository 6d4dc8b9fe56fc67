import { listOf } from "../../../core/words.ts";
import type { Arrangements } from "../arrangements/arrangements.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { GradebookRow } from "../platforms/platform.ts";
import { readMaximum } from "../spreadsheet.ts";
import type { ClassSummary, StudentRow } from "../standings/class-summary.ts";
import type { Scheme } from "../standings/scheme.ts";
import { placeSummaries } from "./comments.ts";

export interface Upload {
  csv: string;
  /** How many rows it gives a mark. */
  filled: number;
  /** Those that it puts in the column of comments. */
  summaries: string[];
  warnings: string[];
}

/** A share of the row's maximum, written as the maximum is. */
function cellFor(share: number, { maximum }: GradebookRow): string {
  const mark = String(Number((Math.min(1, share) * readMaximum(maximum)).toFixed(2)));
  return /,\d\d?\s*$/.test(maximum) ? mark.replace(".", ",") : mark;
}

/** Of several who fit one row, only a person can say whose it is. */
function ownerAmong(students: StudentRow[]): StudentRow | undefined {
  const owners = students.length === 1 ? students : students.filter(({ isConfirmed }) => isConfirmed);
  return owners.length === 1 ? owners[0] : undefined;
}

/** The gradebook for upload. It has a row only where there is a final mark that the platform will take. */
export function uploadOf(
  gradebook: NonNullable<ImportedClass["gradebook"]>,
  summary: ClassSummary,
  { maxScore, awaitedTexts }: Scheme,
  { excused, written = [] }: { excused?: Arrangements["excused"]; written?: string[] } = {},
): Upload {
  const marks = new Map<GradebookRow, string>();
  const summaries = new Map<GradebookRow, string>();
  const warnings: string[] = [];
  if (awaitedTexts.length > 0)
    warnings.push(
      `gradebook.csv has no marks, as no one has a mark for ${listOf(awaitedTexts)} yet. ` +
        "Mark the written answers, or give --automatic-only to upload without them.",
    );
  const lineOf = new Map(summary.rows.map((row) => [row.student, row]));
  for (const [row, students] of gradebook.studentsOf) {
    const owner = ownerAmong(students.flatMap((student) => lineOf.get(student) ?? []));
    const { name } = row.student;
    if (owner?.isExcused || excused?.has(row)) {
      if (gradebook.excusedMark) marks.set(row, gradebook.excusedMark);
      else
        warnings.push(`${name} is excused, and is left out of the upload. Excuse them on the platform too.`);
      continue;
    }
    if (owner?.total === undefined || maxScore === 0 || awaitedTexts.length > 0) continue;
    if (row.closed)
      warnings.push(`${name} is ${row.closed} in the gradebook, and is left out of the upload.`);
    else {
      marks.set(row, cellFor(owner.total / maxScore, row));
      summaries.set(row, owner.summary);
    }
  }
  const { placed, warnings: onComments } = placeSummaries(summaries, written);
  return {
    csv: gradebook.upload(marks, placed),
    filled: marks.size,
    summaries: [...(placed?.values() ?? [])],
    warnings: [...warnings, ...onComments],
  };
}
