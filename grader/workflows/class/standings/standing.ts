import type { Result, Status, TaskResult } from "../../../../schemas/result.ts";
import { listOf } from "../../../core/words.ts";
import { roundMark, totalOf } from "../../../marking/judge-task.ts";
import { formatMark } from "../../../reports/feedback.ts";
import type { Remarks } from "../../../reports/html/feedback-page.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { lostTo } from "../lost-marks.ts";
import type { Enrolment } from "../store.ts";
import type { Adjustment } from "./adjustments.ts";

export interface Flag {
  name: string;
  detail: string;
  /** The total stays blank until an instructor has looked. */
  holds?: boolean;
  /** Worth an instructor's look, though the total stands. */
  warns?: boolean;
}

/** Where a student stands once the instructor's adjustments are in. */
export interface Standing {
  /** The result with manual marks in it, if there is one. */
  result?: Result;
  /** Absent while the student is held. */
  total?: number;
  flags: Flag[];
  remarks: Remarks;
}

export interface StandingInput {
  student: Enrolment;
  result?: Result;
  /** Why this machine could not mark them. */
  fault?: string;
  adjustments: Adjustment[];
  /** The rows that were written for an earlier attempt. */
  staleRows: number[];
  /** The text tasks that have been marked for anyone, and so count for everyone. */
  countedTexts: Set<string>;
  /** Lists the files in which a written answer may lie unread. */
  writeUps(): string[];
  maxScore: number;
}

const tasksOf = (result: Result | undefined): TaskResult[] =>
  (result?.exercises ?? []).flatMap(({ tasks }) => tasks);

function statusFor(score: number, maxScore: number): Status {
  if (score === maxScore) return "pass";
  return score > 0 ? "partial" : "fail";
}

function adjustTask(task: TaskResult, { adjustments, countedTexts }: StandingInput): TaskResult {
  const maxScore = countedTexts.has(task.name) ? (task.manualPoints ?? 0) : task.maxScore;
  const manual = adjustments.find((row) => row.type === "task" && row.task === task.name);
  if (manual?.type !== "task")
    return task.status === "manual"
      ? task
      : { ...task, maxScore, manualPoints: maxScore ? undefined : task.manualPoints };
  const score = roundMark(manual.points);
  const status = statusFor(score, maxScore);
  const notes = [...(task.notes ?? []), "Your instructor set this mark."];
  return {
    ...task,
    score,
    maxScore,
    status,
    notes,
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

/** What in the automatic marking calls for a person. */
function* markingFlags(result: Result, problems: string[]): Generator<Flag> {
  const notices = [...result.notices, ...result.exercises.flatMap((exercise) => exercise.notices)];
  const messages = (kind: string): string[] => [
    ...new Set(notices.filter((one) => one.kind === kind).map(({ message }) => message)),
  ];
  const absent = result.exercises.filter(({ files }) => files.length === 0).map(({ id }) => id);
  const unreadable = [...problems, ...messages("unreadable")].join(" ");
  if (absent.length === result.exercises.length) {
    yield {
      name: "nothing-readable",
      detail: unreadable || "No file holds work on the assigned exercises.",
      holds: true,
    };
    return;
  }
  if (tasksOf(result).every(({ status }) => status === "missing")) {
    const files = listOf([...new Set(result.exercises.flatMap((exercise) => exercise.files))]);
    const detail = `No assigned task is answered in ${files}. It may be the wrong file, or work for another --course.`;
    yield { name: "no-answers", detail, holds: messages("other-work").length > 0, warns: true };
  }
  if (unreadable)
    yield { name: "unreadable-file", detail: unreadable, holds: result.score < result.maxScore, warns: true };
  if (absent.length > 0) yield { name: "incomplete", detail: `No file for ${listOf(absent)}.` };
  const lostToPackage = result.exercises
    .filter(({ tasks }) => lostTo("blocked", tasks).length > 0)
    .flatMap((exercise) => exercise.notices);
  const packages = new Set(
    lostToPackage.filter(({ kind }) => kind === "missing-package").map(({ message }) => message),
  );
  if (packages.size > 0) yield { name: "missing-package", detail: [...packages].join(" "), holds: true };
  const rivals = messages("several-candidates");
  if (rivals.length > 0) yield { name: "several-candidates", detail: rivals.join(" "), warns: true };
}

/** A written task that counts scores 0 where no answer was read, though one may be in a PDF, a Markdown cell or a comment. */
function* unfoundTextFlags(result: Result, { countedTexts, writeUps }: StandingInput): Generator<Flag> {
  if (result.exercises.every(({ files }) => files.length === 0)) return;
  const unfound = tasksOf(result).filter(
    ({ name, status }) => countedTexts.has(name) && ["missing", "error", "timeout"].includes(status),
  );
  if (unfound.length === 0) return;
  const brokenIn = unfound.flatMap(({ status, source }) =>
    status !== "missing" && source ? [source.file] : [],
  );
  const files = [...new Set([...brokenIn, ...writeUps()])];
  const none = `No answer to ${listOf(unfound.map(({ name }) => name))} was read`;
  const detail =
    files.length > 0 ? `${none}. Look in ${listOf(files)}, and give a mark.` : `${none}, so it scores 0.`;
  yield { name: "text-not-found", detail, holds: files.length > 0, warns: true };
}

function* flagsOf(input: StandingInput, result: Result | undefined): Generator<Flag> {
  const { student, fault, adjustments, staleRows } = input;
  const { attempt } = student;
  if (fault) yield { name: "not-marked", detail: fault, holds: true };
  else if (result) yield* markingFlags(result, attempt?.problems ?? []);
  else if (attempt?.problems.length)
    yield { name: "nothing-readable", detail: attempt.problems.join(" "), holds: true };
  else yield { name: "not-submitted", detail: "No files were handed in.", holds: true };
  if (result) yield* unfoundTextFlags(result, input);
  if (attempt?.late) yield { name: "late", detail: `${attempt.layout} flags it as late.` };
  if (attempt?.hadOthers)
    yield { name: "several-attempts", detail: "The last attempt with files was marked." };
  if (adjustments.length > 0) yield { name: "adjusted", detail: "See adjustments.csv." };
  if (staleRows.length > 0) {
    const rows = `${staleRows.length > 1 ? "rows" : "row"} ${listOf(staleRows.map(String))}`;
    const detail = `The submission has changed since you wrote ${rows} of adjustments.csv. Edit a row's comment to confirm it.`;
    yield { name: "adjustment-outdated", detail, warns: true };
  }
}

function unreadFlag(result: Result | undefined, countedTexts: Set<string>): Flag[] {
  const unread = tasksOf(result).filter(({ status, optional }) => status === "manual" && !optional);
  const counted = unread.filter(({ name }) => countedTexts.has(name)).map(({ name }) => name);
  if (counted.length > 0)
    return [{ name: "text-to-mark", detail: `Others have marks for ${listOf(counted)}.`, holds: true }];
  return unread.length > 0 ? [{ name: "text-to-mark", detail: "See text-answers.html." }] : [];
}

function totalAfter(
  { adjustments, maxScore }: StandingInput,
  earned: number,
): { total: number; lines: string[] } {
  const withComment = (line: string, comment: string): string => `${line} ${comment}`.trim();
  const override = adjustments.find((row) => row.type === "total");
  const lines = override
    ? [withComment(`Your instructor set the total to ${formatMark(override.points)}.`, override.comment)]
    : [];
  let total = override?.points ?? earned;
  for (const row of adjustments) {
    if (row.type === "shift") {
      const points = row.isShare ? row.amount * maxScore : row.amount;
      total += points;
      lines.push(
        withComment(`${points < 0 ? "Penalty" : "Bonus"} of ${formatMark(Math.abs(points))}.`, row.comment),
      );
    } else if (row.comment && (row.type === "accept" || (row.type === "comment" && !row.task)))
      lines.push(row.comment);
  }
  return { total: roundMark(Math.max(0, total)), lines };
}

export function standingOf(input: StandingInput): Standing {
  const { adjustments, countedTexts, maxScore, fault, staleRows } = input;
  const adjusted = input.result && adjustResult(input.result, input);
  const has = (type: Adjustment["type"]): boolean =>
    adjustments.some((row) => row.type === type && (type === "total" || !staleRows.includes(row.row)));
  const release = (flag: Flag): Flag => ({
    ...flag,
    holds: false,
    warns: flag.name === "adjustment-outdated",
  });
  const marking = [...flagsOf(input, adjusted)].map((flag) =>
    has("accept") && !fault ? release(flag) : flag,
  );
  const flags = [...marking, ...unreadFlag(adjusted, countedTexts)].map((flag) =>
    has("total") ? release(flag) : flag,
  );
  const isHeld = flags.some(({ holds }) => holds);

  const taskRows = adjustments.filter((row) => row.type === "task" || row.type === "comment");
  const byHand = taskRows.reduce((sum, row) => sum + (row.type === "task" ? row.points : 0), 0);
  const { total, lines } = totalAfter(input, adjusted?.score ?? byHand);
  const byTask = Object.fromEntries(
    taskRows.flatMap(({ task, comment }) => (task && comment ? [[task, comment]] : [])),
  );
  return {
    result: adjusted && (isHeld ? adjusted : { ...adjusted, score: total, maxScore }),
    total: isHeld ? undefined : total,
    flags,
    remarks: { general: lines, byTask, provisional: isHeld },
  };
}
