/** Where one student's task stands, which every view shows in the same way. */

import { GradeError } from "../../../../core/errors.ts";
import { remember } from "../../../../core/memo.ts";
import { listOf, percent } from "../../../../core/words.ts";
import type { ExerciseSummary } from "../../../../course/course.ts";
import { formatMark } from "../../../../reports/feedback.ts";
import { isManual } from "../../../../tasks/kinds.ts";
import { labelOf } from "../../identity.ts";
import { driftOf } from "../../manual-marks/basis.ts";
import type { Change } from "../../manual-marks/manual-mark.ts";
import type { Basis } from "../../state.ts";
import { hasLostItem } from "../decisions/rubric.ts";
import type { Row } from "../decisions/rulings.ts";
import type { Snapshot } from "../live-class.ts";
import { hasFiles, type Member, refOf } from "../members.ts";
import type { MarkView, Person, RowView, TaskMark, TaskSummary } from "./shapes.ts";

export interface Viewing extends Snapshot {
  showsNames: boolean;
}

export type AssignedTask = ExerciseSummary["tasks"][number] & { exercise: string };

export const assignedTasks = ({ imported }: Snapshot): AssignedTask[] =>
  imported.exercises.flatMap(({ id, tasks }) => tasks.map((task) => ({ ...task, exercise: id })));

export function assignedTask(snapshot: Snapshot, name: string): AssignedTask {
  const task = assignedTasks(snapshot).find((one) => one.name === name);
  if (!task) throw new GradeError(`${name} is not a task of the assigned exercises.`);
  return task;
}

export function memberAt({ members }: Snapshot, ref: string): Member {
  const member = members.get(ref);
  if (!member) throw new GradeError("This batch has no such student.");
  return member;
}

/** The member who is marked for a team. It is this one, if they have no team. */
export const submitterOf = (snapshot: Snapshot, { submitter }: Member): Member =>
  memberAt(snapshot, refOf(snapshot.imported.state, submitter));

export const personOf = ({ showsNames }: Viewing, { ref, student }: Member): Person => ({
  ref,
  label: showsNames ? labelOf(student) : `Student ${ref.slice(0, 6)}`,
});

/** What has changed under a mark, if its marker might now decide otherwise. */
export function outdatedBy(change: Change, member: Member, bases: [Basis, Basis], isWritten = false) {
  const drift = driftOf(change, member.submitter, bases, isWritten);
  return drift?.matters ? listOf(drift.changes) : undefined;
}

function describe(change: Change): string {
  if (change.type === "task") return `${change.task}: ${formatMark(change.points)}`;
  if (change.type === "total") return `Total: ${formatMark(change.points)}`;
  if (change.type !== "shift") return change.type === "accept" ? "Accepted" : "Comment";
  const amount = Math.abs(change.amount);
  return `${change.amount < 0 ? "Penalty" : "Bonus"}: ${change.isShare ? percent(amount) : formatMark(amount)}`;
}

export const basisOfRow = ({ imported }: Snapshot, { mark, confirmed }: Row, now: Basis): Basis =>
  confirmed ?? imported.state.bases[mark.key] ?? now;

export function rowView(row: Row, basis: Basis, outdated: string | undefined): RowView {
  const { mark, digest, entries, isSetAside, isDisputed } = row;
  return {
    digest,
    origin: mark.origin,
    says: [describe(mark), mark.comment].filter(Boolean).join(". "),
    points: "points" in mark ? mark.points : undefined,
    ids: entries.map(({ id }) => id),
    isSetAside,
    isDisputed,
    outdated,
    basis,
  };
}

export function markOf(snapshot: Snapshot, member: Member, task: AssignedTask): TaskMark {
  const { rulings } = snapshot;
  const { student, submitter, tasks } = member;
  const facts = tasks.get(task.name);
  const basis = facts?.basis ?? { work: submitter.attempt?.digest ?? "", maximum: task.points };
  const ruling = rulings.onTask(student.id, task.name);
  const outdated = (change: Change, then: Basis) => outdatedBy(change, member, [then, basis], isManual(task));
  const opinions = ruling.opinions.map((opinion): MarkView => {
    const { id, marker, items, extra, points, comment, note, basis: then } = opinion;
    const changed = hasLostItem(opinion, rulings.rubric(task.name))
      ? "the course's rubric has changed"
      : points !== undefined && outdated({ type: "task", task: task.name, points }, then);
    return { id, marker, items, extra, points, comment, note, basis: then, outdated: changed || undefined };
  });
  const row =
    ruling.row &&
    rowView(ruling.row, basis, outdated(ruling.row.mark, basisOfRow(snapshot, ruling.row, basis)));
  const given = row ? [row] : opinions.filter(({ points }) => points !== undefined);
  const common = { basis, opinions, row };

  if (ruling.isDisputed) return { state: "disputed", ...common };
  if (ruling.hasLostItem || (given.length > 0 && given.every((one) => one.outdated)))
    return { state: "outdated", ...common };
  if (given.length > 0) return { state: "marked", points: given[0].points, ...common };
  if (!isManual(task) && facts) return { state: "automatic", points: facts.score, ...common };
  return { state: facts?.status === "manual" ? "unmarked" : "blank", ...common };
}

export type MemberMark = TaskMark & { member: Member };

/** Of everyone who handed something in, or has a mark all the same. A team is marked once. */
export function marksOf(snapshot: Snapshot, task: AssignedTask): MemberMark[] {
  return remember(snapshot.marksByTask, task.name, () =>
    [...snapshot.members.values()]
      .filter(
        ({ student, submitter }) =>
          student === submitter && !snapshot.imported.arrangements.excused.has(student),
      )
      .map((member) => ({ member, ...markOf(snapshot, member, task) }))
      .filter(({ member, state }) => hasFiles(member.student) || state !== "blank"),
  );
}

export function summaryOf(task: AssignedTask, marks: TaskMark[]): TaskSummary {
  const counts: TaskSummary["counts"] = {};
  for (const { state } of marks) counts[state] = (counts[state] ?? 0) + 1;
  const { name, exercise, points, optional = false } = task;
  return { name, exercise, points, isOptional: optional, counts };
}
