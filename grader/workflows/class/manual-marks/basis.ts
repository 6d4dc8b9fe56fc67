/** What a manual mark was made against, and whether that has changed. */
import type { Result } from "../../../../schemas/result.ts";
import { digest } from "../../../core/hash.ts";
import { formatMark } from "../../../reports/feedback.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { tasksOf } from "../lost-marks.ts";
import type { Basis, Enrolment } from "../state.ts";
import type { Change, ManualMark } from "./manual-mark.ts";

/** What a mark stands on besides the work, given the automatic result and the class's maximum. */
export function figuresOf(mark: Change, result: Result | undefined, maxScore: number): Omit<Basis, "work"> {
  if (mark.type === "total" || mark.type === "accept") return { automatic: result?.score, maximum: maxScore };
  const task = mark.type === "task" ? tasksOf(result).find(({ name }) => name === mark.task) : undefined;
  if (!task) return {};
  const written = task.pictures ? [task.answer, task.pictures] : task.answer;
  const answer = isManual(task) && written ? digest(written) : undefined;
  return { automatic: task.score, maximum: task.manualPoints ?? task.maxScore, answer };
}

export interface Drift {
  /** As clauses, such as "the work has changed". */
  changes: string[];
  /** Whoever gave the mark might now give another. */
  matters: boolean;
}

/** A mark, with what has changed since it was given, if anything has. */
export type CheckedMark = ManualMark & { drift?: Drift };

/** The same files under other names are the same work. */
function isSameWork(work: string, { attempt, otherAttempts }: Enrolment): boolean {
  if (work === (attempt?.digest ?? "")) return true;
  const contents = otherAttempts.find((other) => other.digest === work)?.contents;
  return contents !== undefined && contents === attempt?.contents;
}

const differs = (before?: number, after?: number): boolean =>
  before !== undefined && after !== undefined && before !== after;

/** How things have moved from under a mark. `isWritten` says that its task is one that only a person can mark. */
export function driftOf(
  mark: Change,
  student: Enrolment,
  [then, now]: [Basis, Omit<Basis, "work">],
  isWritten: boolean,
): Drift | undefined {
  const work = !isSameWork(then.work, student);
  const automatic = differs(then.automatic, now.automatic);
  const maximum = differs(then.maximum, now.maximum) && !("isShare" in mark && mark.isShare);
  if (!work && !automatic && !maximum) return undefined;
  const moved = (what: string, figure: "automatic" | "maximum"): string =>
    `${what} has gone from ${formatMark(then[figure] ?? 0)} to ${formatMark(now[figure] ?? 0)}`;
  const changes = [
    ...(work ? ["the work has changed"] : []),
    ...(automatic ? [moved("the automatic mark", "automatic")] : []),
    ...(maximum ? [moved("the maximum", "maximum")] : []),
  ];
  if (mark.type === "shift" || mark.type === "comment") return { changes, matters: false };
  const mayBeNewAnswer = mark.type !== "task" || (isWritten && (!now.answer || now.answer !== then.answer));
  const isFirstResult = work && then.automatic === undefined && now.automatic !== undefined;
  const nowDisagrees =
    (automatic || isFirstResult) && (mark.type === "accept" || mark.points !== now.automatic);
  return { changes, matters: maximum || nowDisagrees || (work && mayBeNewAnswer) };
}
