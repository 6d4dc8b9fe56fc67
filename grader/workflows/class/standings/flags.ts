/** What in a student's work and its marking calls for a person. */
import type { Result, TaskResult } from "../../../../schemas/result.ts";
import { listOf } from "../../../core/words.ts";
import { costsMarks, isNoAnswer, lostTo, tasksOf } from "../lost-marks.ts";
import type { Attempt } from "../state.ts";
import type { UnreadWork } from "../unread/unread-work.ts";
import type { DroppedWork } from "./dropped-work.ts";

export interface Flag {
  name: string;
  detail: string;
  /** The total stays blank until an instructor has looked. */
  holds?: boolean;
  /** Worth an instructor's look, though the total stands. */
  warns?: boolean;
}

export interface Evidence {
  attempt?: Attempt;
  /** With the manual marks in it. */
  result?: Result;
  /** Why this machine could not mark them. */
  fault?: string;
  /** The tasks that count, have lost marks, and have no mark from a person. */
  open: TaskResult[];
  /** The written tasks that count. */
  countedTexts: Set<string>;
  unread: UnreadWork;
  dropped: DroppedWork[];
}

/** Whether an instructor should see it. */
export const asksForLook = ({ holds, warns }: Flag): boolean => Boolean(holds || warns);

const namesOf = (tasks: TaskResult[]): string => listOf(tasks.map(({ name }) => name));
const distinct = (texts: string[]): string[] => [...new Set(texts)];

function messagesOf(result: Result | undefined, kind: string): string[] {
  const { notices = [], exercises = [] } = result ?? {};
  const all = [...notices, ...exercises.flatMap((exercise) => exercise.notices)];
  return distinct(all.filter((notice) => notice.kind === kind).map(({ message }) => message));
}

function* fileFlags(result: Result, unreadable: string): Generator<Flag> {
  if (tasksOf(result).every(isNoAnswer)) {
    const files = listOf(distinct(result.exercises.flatMap((exercise) => exercise.files)));
    const detail = `No assigned task is answered in ${files}. It may be the wrong file, or work for another --course.`;
    yield { name: "no-answers", detail, holds: messagesOf(result, "other-work").length > 0, warns: true };
  }
  if (unreadable)
    yield {
      name: "unreadable-file",
      detail: unreadable,
      holds: tasksOf(result).some(costsMarks),
      warns: true,
    };
  const absent = result.exercises.filter(({ files }) => files.length === 0).map(({ id }) => id);
  if (absent.length > 0) yield { name: "incomplete", detail: `No file for ${listOf(absent)}.` };
  const rivals = messagesOf(result, "several-candidates");
  if (rivals.length > 0) yield { name: "several-candidates", detail: rivals.join(" "), warns: true };
  const differences = messagesOf(result, "differs");
  if (differences.length > 0) yield { name: "differs-from-pack", detail: differences.join(" "), warns: true };
}

/** A flag for each cause that is ours and cost marks, under the cause's own name. */
function* causeFlags({ open, countedTexts }: Evidence): Generator<Flag> {
  const blocked = lostTo("blocked", open);
  for (const name of distinct(blocked.map(({ cause = "" }) => cause))) {
    const messages = blocked.filter(({ cause }) => cause === name).map(({ message = "" }) => message);
    yield { name, detail: distinct(messages).join(" "), holds: true };
  }
  const unreadable = lostTo("unreadable", open).filter(({ name }) => !countedTexts.has(name));
  if (unreadable.length > 0)
    yield {
      name: "unreadable-answer",
      detail: `The answer to ${namesOf(unreadable)} could not be read, and scores 0.`,
      warns: true,
    };
}

/** A task scores 0 where no answer was read, though one may be in a PDF, a picture or a comment. */
function* unreadFlags({ open, countedTexts, unread }: Evidence): Generator<Flag> {
  const placesOf = (tasks: TaskResult[]): string[] =>
    distinct(tasks.flatMap(({ name }) => unread.get(name) ?? []));
  const automatic = open.filter(({ name }) => !countedTexts.has(name) && unread.has(name));
  if (automatic.length > 0) {
    const detail = `Look in ${listOf(placesOf(automatic))} for ${namesOf(automatic)}, which scored nothing.`;
    yield { name: "unread-work", detail, holds: true };
  }
  const texts = open.filter(({ name }) => countedTexts.has(name));
  if (texts.length === 0) return;
  const brokenIn = texts.flatMap(({ status, source }) =>
    status !== "missing" && source ? [source.file] : [],
  );
  const files = distinct([...brokenIn, ...placesOf(texts)]);
  const none = `No answer to ${namesOf(texts)} was read`;
  const detail =
    files.length > 0 ? `${none}. Look in ${listOf(files)}, and give a mark.` : `${none}, so it scores 0.`;
  yield { name: "text-not-found", detail, holds: files.length > 0, warns: true };
}

/** Where a platform has a student hand in everything again, their last attempt stands. */
function* droppedFlags({ open, dropped }: Evidence): Generator<Flag> {
  const isDropped = (task: TaskResult, { tasks }: DroppedWork): boolean => tasks.includes(task.name);
  const fuller = dropped.filter((other) => open.some((task) => isDropped(task, other)));
  if (fuller.length === 0) return;
  const tasks = open.filter((task) => fuller.some((other) => isDropped(task, other)));
  const detail = `This attempt lacks ${namesOf(tasks)}. Look in ${listOf(fuller.map(({ folder }) => folder))}, which it replaced.`;
  yield { name: "drops-work", detail, holds: fuller.some(({ isAddedTo }) => isAddedTo), warns: true };
}

function* markingFlags(evidence: Evidence): Generator<Flag> {
  const { attempt, result, fault } = evidence;
  const problems = [...(attempt?.problems ?? []), ...messagesOf(result, "unreadable")].join(" ");
  const strangers = messagesOf(result, "other-course");
  if (strangers.length > 0)
    yield { name: "other-course", detail: strangers.join(" "), holds: evidence.open.length > 0, warns: true };
  if (fault) yield { name: "not-marked", detail: fault, holds: true };
  else if (!result && !problems)
    yield { name: "not-submitted", detail: "No files were handed in.", holds: true };
  else if (!result || result.exercises.every(({ files }) => files.length === 0))
    yield {
      name: "nothing-readable",
      detail: problems || "No file holds work on the assigned exercises.",
      holds: true,
    };
  else {
    yield* fileFlags(result, problems);
    yield* causeFlags(evidence);
    yield* unreadFlags(evidence);
    yield* droppedFlags(evidence);
  }
}

export function* workFlags(evidence: Evidence): Generator<Flag> {
  yield* markingFlags(evidence);
  const { attempt } = evidence;
  if (!attempt) return;
  const { layout } = attempt;
  if (attempt.isDraft)
    yield { name: "draft", detail: `${layout} has it as a draft, which was never submitted.`, holds: true };
  if (attempt.hadOthers)
    yield {
      name: "several-attempts",
      detail: "The last attempt with files was marked, unless a more punctual one has a better total.",
    };
}
