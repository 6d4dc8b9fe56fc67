/** Of a late attempt and a more punctual one, the one with the better total counts. */
import { join } from "node:path";
import type { TaskResult } from "../../../../schemas/result.ts";
import { compareBy } from "../../../core/compare-by.ts";
import { formatMark } from "../../../reports/feedback.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { marksInTeam } from "../arrangements/team-work.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { lostTo, tasksOf } from "../lost-marks.ts";
import { driftOf, figuresOf } from "../manual-marks/basis.ts";
import type { ManualMark } from "../manual-marks/manual-mark.ts";
import { resultOrFault } from "../mark/mark-class.ts";
import type { MarkingRun } from "../mark/mark-student.ts";
import type { Attempt, Enrolment, Span } from "../state.ts";
import type { Store, StoredResult } from "../store.ts";
import { unreadWorkFinder } from "../unread/unread-work.ts";
import { daysLate } from "./days-late.ts";
import { isLateMark, pointsFor } from "./penalty.ts";
import { countEarlier, restoreLast } from "./set-aside.ts";

interface Candidate {
  attempt: Attempt;
  days: Span;
  /** The student, as if this attempt counted. */
  asIf: Enrolment;
  result?: StoredResult;
  /** The tasks whose answers may be in a file that was not read. */
  unread: string[];
}

/** Keeps a result under attempts/, apart from the student's own result and its history. */
function resultsOfAttempt(store: Store, { digest }: Attempt): MarkingRun["store"] {
  const file = (key: string): string => join("attempts", key, `${digest}.json`);
  return {
    submissionFolder: (key) => store.submissionFolder(key, digest),
    readResult: (key) => store.readJson(file(key)) ?? store.readResult(key),
    writeResult: (key, result) => store.write(file(key), JSON.stringify(result)),
    history: () => [],
    archive() {},
  };
}

const writtenIn = (task?: TaskResult): string => JSON.stringify([task?.status, task?.answer, task?.pictures]);

const oldestFirst = compareBy<Attempt>(
  ({ order = 0 }) => order,
  ({ downloadedAt = 0 }) => downloadedAt,
);

/** The last attempt of each day before the day of the student's last attempt. */
function rivalsOf({ attempt, otherAttempts }: Enrolment, daysOf: (one: Attempt) => Span): Attempt[] {
  const lastOfDay = new Map<number, Attempt>();
  for (const other of otherAttempts.toSorted(oldestFirst)) {
    const [least, most] = daysOf(other);
    if (!other.isEmpty && !other.isDraft && least < daysOf(attempt as Attempt)[1]) lastOfDay.set(most, other);
  }
  return [...lastOfDay.values()];
}

/** Gives a function that settles which of a student's attempts counts, marking each that might. */
export function attemptChooser(
  { store, state, course, scheme, policy, arrangements }: ImportedClass,
  run: MarkingRun,
): (student: Enrolment) => Promise<void> {
  const findUnread = unreadWorkFinder(course);
  const { rate } = policy;

  function taskSpan(task: TaskResult, own: Candidate, all: Candidate[], marks: ManualMark[]): Span {
    for (const mark of marks) {
      if (mark.type !== "task" || mark.task !== task.name) continue;
      const now = figuresOf(mark, own.result, scheme.maxScore);
      if (!driftOf(mark, own.asIf, [state.bases[mark.key], now], isManual(task))?.matters)
        return [mark.points, mark.points];
    }
    // The same written answer earns the same in each attempt.
    const answers = new Set(
      all.map(({ result }) => writtenIn(tasksOf(result).find(({ name }) => name === task.name))),
    );
    if (task.status === "manual" && answers.size === 1) return [0, 0];
    const isOpen =
      task.status === "manual" || own.unread.includes(task.name) || lostTo("blocked", [task]).length > 0;
    return [task.score, isOpen ? (task.manualPoints ?? task.maxScore) : task.score];
  }

  /** The least and the most that the attempt's total can come to. */
  function totalSpan(own: Candidate, all: Candidate[], marks: ManualMark[]): Span {
    const { maxScore, countedTasks, awaitedTexts } = scheme;
    const spans: Span[] = own.result
      ? tasksOf(own.result)
          .filter(({ name }) => countedTasks.has(name) || awaitedTexts.includes(name))
          .map((task) => taskSpan(task, own, all, marks))
      : [[0, maxScore]];
    const byHand = marks.flatMap((mark) =>
      mark.type === "shift" && isLateMark(mark) && own === all[0]
        ? -mark.amount * (mark.isShare ? maxScore : 1)
        : [],
    );
    const [least, most] = own.days.map((days) =>
      byHand.length > 0 ? byHand.reduce((sum, points) => sum + points) : pointsFor(days, rate ?? 0, maxScore),
    );
    const sum = (end: 0 | 1): number => spans.reduce((total, span) => total + span[end], 0);
    return [Math.max(0, sum(0) - most), Math.max(0, sum(1) - least)];
  }

  return async (student) => {
    const marks = marksInTeam(student, student, arrangements.teamOf(student), run.manualMarksOf);
    const isDecided = run
      .manualMarksOf(student.id)
      .some(
        ({ type, key }) =>
          type === "total" || (type === "accept" && state.bases[key].work === student.attempt?.digest),
      );
    if (rate && isDecided) return;
    restoreLast(student);
    student.doubt = undefined;
    const last = student.attempt;
    if (!rate || !last || last.isEmpty) return;
    const daysOf = (one: Attempt): Span => daysLate(one, student, policy, arrangements.extensionsOf(student));
    const rivals = rivalsOf(student, daysOf);
    if (rivals.length === 0) return;

    const all: Candidate[] = [];
    for (const attempt of [last, ...rivals]) {
      const asIf = { ...student, attempt, otherAttempts: [last, ...student.otherAttempts] };
      const { result } = await resultOrFault({ ...run, store: resultsOfAttempt(store, attempt) }, asIf);
      const unread =
        result && (await findUnread(store.submissionFolder(student.key, attempt.digest), result));
      all.push({ attempt, days: daysOf(attempt), asIf, result, unread: [...(unread?.keys() ?? [])] });
    }
    const totals = all.map((one) => ({ ...one, span: totalSpan(one, all, marks) }));
    const [best, ...others] = totals.toSorted(
      compareBy(
        ({ span }) => -span[0],
        ({ days }) => days[1],
      ),
    );
    const contender = others.find(({ span }) => span[1] > best.span[0] + 1e-9);
    // A last attempt that waits for its penalty stays in view, and is held for that.
    if (contender?.attempt === last && contender.days[0] !== contender.days[1] && !marks.some(isLateMark))
      return;
    if (best.attempt !== last) countEarlier(student, best.attempt.digest);
    if (contender)
      student.doubt =
        `Their attempt in submissions/${student.key}/${contender.attempt.digest} may have a better total, ` +
        `by up to ${formatMark(contender.span[1] - best.span[0])}. Accept this one, or give a total.`;
  };
}
