/** The short summary that goes in a gradebook's column of comments. */
import { sha256 } from "../../../core/hash.ts";
import { listOf } from "../../../core/words.ts";
import { formatMark, formatMarks } from "../../../reports/feedback.ts";
import type { GradebookRow } from "../platforms/platform.ts";
import type { Standing } from "../standings/standing.ts";

/** It holds only marks and exercises' ids: nothing that a student or a marker wrote. */
export function summaryOf({ total = 0, result, latePenalty }: Standing, maxScore: number): string {
  const exercises = (result?.exercises ?? []).map((one) => `Exercise ${one.id}: ${formatMarks(one)}.`);
  const late = latePenalty ? [`Late penalty: ${formatMark(latePenalty)}.`] : [];
  return [`Total ${formatMarks({ score: total, maxScore })}.`, ...exercises, ...late].join(" ");
}

/** A platform may wrap a comment in tags. */
export const commentDigest = (text: string): string =>
  sha256(text.replace(/<\/?(?:p|div|br)\b[^>]*>/g, "").trim()).slice(0, 12);

/**
 * Which rows get their summary: those with no comment, or with an earlier summary that no one has edited.
 * None does if a person's comment could not be written back exactly, as the column is then left out.
 */
export function placeSummaries(
  summaries: Map<GradebookRow, string>,
  written: string[],
): { placed?: Map<GradebookRow, string>; warnings: string[] } {
  const rows = [...summaries.keys()];
  if (!rows.some(({ comment }) => comment)) return { warnings: [] };
  const fragile = rows.filter(({ comment }) => !comment?.survives).map(({ student }) => student.name);
  if (fragile.length > 0)
    return {
      warnings: [
        `gradebook.csv changes no comments, as it could not hold the comment for ${listOf(fragile)} exactly as it is.`,
      ],
    };
  const ours = new Set([commentDigest(""), ...written]);
  const isFree = ({ comment }: GradebookRow): boolean => ours.has(commentDigest(comment?.text ?? ""));
  return { placed: new Map([...summaries].filter(([row]) => isFree(row))), warnings: [] };
}
