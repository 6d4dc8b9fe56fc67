import type { Result, Status, TaskResult } from "../../../../schemas/result.ts";
import { listOf } from "../../../core/words.ts";
import { roundMark, totalOf } from "../../../marking/judge-task.ts";
import { formatMark } from "../../../reports/feedback.ts";
import type { Remarks } from "../../../reports/html/feedback-page.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { type Lateness, type LatePenalty, latePenalty } from "../lateness/penalty.ts";
import { costsMarks, tasksOf } from "../lost-marks.ts";
import type { CheckedMark } from "../manual-marks/basis.ts";
import type { ManualMark } from "../manual-marks/manual-mark.ts";
import { type Evidence, type Flag, workFlags } from "./flags.ts";
import type { Scheme } from "./scheme.ts";

/** Where a student stands once the manual marks are in. */
export interface Standing {
  /** The result with manual marks in it, if there is one. */
  result?: Result;
  /** Absent while the student is held, and if they are excused. */
  total?: number;
  isExcused?: boolean;
  /** The points that `--late` took off. */
  latePenalty?: number;
  /** A person has accepted or set the total. */
  isConfirmed: boolean;
  flags: Flag[];
  remarks: Remarks;
}

/** The part of a standing that is small enough to keep for a whole class. */
export type Outcome = Omit<Standing, "result" | "remarks">;

export interface StandingInput extends Pick<Evidence, "attempt" | "fault" | "unread" | "dropped"> {
  /** The automatic result. */
  result?: Result;
  marks: CheckedMark[];
  scheme: Scheme;
  /** The other students who fit their row of the gradebook. */
  rivals: string[];
  lateness?: Lateness;
  /** Flags on which attempt, or whose, is marked. */
  choices?: Flag[];
}

function statusFor(score: number, maxScore: number): Status {
  if (score === maxScore) return "pass";
  return score > 0 ? "partial" : "fail";
}

function markFor({ name }: TaskResult, { marks }: StandingInput): number | undefined {
  return marks.flatMap((mark) => (mark.type === "task" && mark.task === name ? mark.points : []))[0];
}

function adjustTask(task: TaskResult, input: StandingInput): TaskResult {
  const points = markFor(task, input);
  const maxScore = task.manualPoints ?? task.maxScore;
  if (points === undefined) {
    const scoresNothing = input.scheme.countedTexts.has(task.name) && task.status !== "manual";
    return scoresNothing ? { ...task, maxScore, manualPoints: undefined } : task;
  }
  const score = roundMark(points);
  return {
    ...task,
    score,
    maxScore,
    status: statusFor(score, maxScore),
    cause: undefined,
    notes: [...(task.notes ?? []), "Your instructor set this mark."],
    manualPoints: undefined,
    message: isManual(task) ? undefined : task.message,
  };
}

function adjustResult(result: Result, input: StandingInput): Result {
  const exercises = result.exercises.map((exercise) => {
    const tasks = exercise.tasks.map((task) => adjustTask(task, input));
    return { ...exercise, ...totalOf(tasks), tasks };
  });
  return { ...result, ...totalOf(exercises), exercises };
}

function* textFlags(result: Result | undefined, { countedTexts, omittedTexts }: Scheme): Generator<Flag> {
  const unmarked = tasksOf(result)
    .filter(({ name, status, optional }) => status === "manual" && !optional && !omittedTexts.includes(name))
    .map(({ name }) => name);
  const counted = unmarked.filter((name) => countedTexts.has(name));
  if (counted.length > 0)
    yield { name: "text-to-mark", detail: `Others have marks for ${listOf(counted)}.`, holds: true };
  else if (unmarked.length > 0) yield { name: "text-to-mark", detail: 'Mark it with "grade review".' };
}

const isInTotal = (mark: ManualMark, { countedTasks }: Scheme): boolean =>
  mark.type !== "task" || countedTasks.has(mark.task);

/** An acceptance that is outdated only lapses, and a task's mark is of no account under a total. */
function* manualFlags({ marks, scheme }: StandingInput, isTotalSet: boolean): Generator<Flag> {
  if (marks.length === 0) return;
  yield { name: "adjusted", detail: `See ${listOf(marks.map(({ origin }) => origin))}.` };
  for (const { hold } of marks) if (hold) yield { ...hold, holds: true };
  const drifts = marks.flatMap(({ origin, drift }) =>
    drift ? `Since ${origin} was written, ${listOf(drift.changes)}.` : [],
  );
  if (drifts.length === 0) return;
  const holds =
    !isTotalSet &&
    marks.some((mark) => mark.drift?.matters && mark.type !== "accept" && isInTotal(mark, scheme));
  yield {
    name: "adjustment-outdated",
    detail: `${drifts.join(" ")} Edit the row's comment, or confirm it in "grade review".`,
    holds,
    warns: true,
  };
}

function totalAfter(
  { marks, scheme }: StandingInput,
  earned: number,
  late: LatePenalty,
): { total: number; lines: string[] } {
  const withComment = (line: string, comment: string): string => `${line} ${comment}`.trim();
  const override = marks.find((mark) => mark.type === "total");
  const lines = override
    ? [withComment(`Your instructor set the total to ${formatMark(override.points)}.`, override.comment)]
    : [...late.lines];
  let total = override?.points ?? earned - late.points;
  for (const mark of marks) {
    if (mark.type === "shift") {
      const points = mark.isShare ? mark.amount * scheme.maxScore : mark.amount;
      total += points;
      lines.push(
        withComment(`${points < 0 ? "Penalty" : "Bonus"} of ${formatMark(Math.abs(points))}.`, mark.comment),
      );
    } else if (mark.comment && (mark.type === "accept" || (mark.type === "comment" && !mark.task)))
      lines.push(mark.comment);
  }
  return { total: roundMark(Math.max(0, total)), lines };
}

const released = (flag: Flag): Flag => ({ ...flag, holds: false, warns: false });

export const EXCUSED: Standing = {
  isExcused: true,
  isConfirmed: true,
  flags: [{ name: "excused", detail: "They are excused, and have no total." }],
  remarks: { general: [], byTask: {}, provisional: false },
};

export function standingOf(input: StandingInput): Standing {
  const { marks, scheme, fault, rivals } = input;
  const result = input.result && adjustResult(input.result, input);
  const stands = (type: ManualMark["type"]): boolean =>
    marks.some((mark) => mark.type === type && !mark.drift?.matters);
  const isTotalSet = stands("total");
  const isConfirmed = isTotalSet || (stands("accept") && !fault);
  const open = tasksOf(result).filter((task) => costsMarks(task) && markFor(task, input) === undefined);
  const late = latePenalty(input.attempt, input.lateness, marks, scheme.maxScore);
  const flags = [
    ...[...workFlags({ ...input, result, open, countedTexts: scheme.countedTexts })].map((flag) =>
      isConfirmed ? released(flag) : flag,
    ),
    // These stay in view, as the acceptance may have been for something else.
    ...[...late.flags, ...(input.choices ?? [])].map((flag) =>
      isConfirmed && flag.holds ? { ...flag, holds: false, warns: true } : flag,
    ),
    ...manualFlags(input, isTotalSet),
    ...[...textFlags(result, scheme)].map((flag) => (isTotalSet ? released(flag) : flag)),
  ];
  if (rivals.length > 0) {
    const detail = `${listOf(rivals)} fits the same row of the gradebook. It gets the mark of the one that you accept.`;
    flags.push({ name: "shares-row", detail, warns: true });
  }
  const isHeld = flags.some(({ holds }) => holds);

  const byHand = marks.reduce(
    (sum, mark) => sum + (mark.type === "task" && isInTotal(mark, scheme) ? mark.points : 0),
    0,
  );
  const { total, lines } = totalAfter(input, result?.score ?? byHand, late);
  const byTask = new Map<string, string>();
  for (const mark of marks)
    if ("task" in mark && mark.task && mark.comment)
      byTask.set(mark.task, [byTask.get(mark.task) ?? [], mark.comment].flat().join("\n"));
  return {
    result: result && (isHeld ? result : { ...result, score: total, maxScore: scheme.maxScore }),
    total: isHeld ? undefined : total,
    latePenalty: late.points,
    isConfirmed,
    flags,
    remarks: { general: lines, byTask: Object.fromEntries(byTask), provisional: isHeld },
  };
}
