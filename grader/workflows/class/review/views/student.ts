import { isBlamedOn } from "../../../../../schemas/causes.ts";
import { listOf } from "../../../../core/words.ts";
import { tasksOf } from "../../lost-marks.ts";
import { driftOf, figuresOf } from "../../manual-marks/basis.ts";
import type { Change } from "../../manual-marks/manual-mark.ts";
import type { Basis } from "../../state.ts";
import type { Entry } from "../decisions/format.ts";
import type { Row } from "../decisions/rulings.ts";
import { hasFiles, type Member, resultOf } from "../members.ts";
import { flagsOf, studentSummary } from "./class.ts";
import { fileRenamer } from "./files.ts";
import {
  assignedTasks,
  basisOfRow,
  markOf,
  memberAt,
  outdatedBy,
  rowView,
  submitterOf,
  type Viewing,
} from "./marks.ts";
import type { OpinionView, RowView, StudentView } from "./shapes.ts";

/** What the form for running again offers, unless more has been given already. */
const GENEROUS_SECONDS = 300;

function confirmationsOf(viewing: Viewing, member: Member, basisOfTotal: Basis): Entry[] {
  const hasMoved = ({ basis, outdated }: Pick<OpinionView, "basis" | "outdated">, now: Basis): boolean =>
    !outdated && (basis.work !== now.work || basis.automatic !== now.automatic);
  const student = member.ref;
  const entries: Entry[] = [];
  for (const task of assignedTasks(viewing)) {
    const { state, basis, opinions } = markOf(viewing, member, task);
    const moved = opinions.findLast((opinion) => hasMoved(opinion, basis));
    if (!moved || state === "disputed") continue;
    const { id, items, extra, comment, note } = moved;
    entries.push({
      type: "mark",
      student,
      task: task.name,
      items,
      extra,
      comment,
      note,
      basis,
      replaces: [id],
    });
  }
  const remark = viewing.rulings.ledger
    .on({ type: "total", student: member.student.id })
    .findLast((entry) => !entry.accept && entry.points === undefined && hasMoved(entry, basisOfTotal));
  if (!remark) return entries;
  const { id, comment, note } = remark;
  return [...entries, { type: "total", student, comment, note, basis: basisOfTotal, replaces: [id] }];
}

/** All that a person needs to settle one student. */
export async function studentView(viewing: Viewing, ref: string): Promise<StudentView> {
  const { store, rulings, imported } = viewing;
  const member = memberAt(viewing, ref);
  const { student, submitter } = member;
  const standings = await viewing.standings();
  const result = resultOf(store, submitter);
  const results = tasksOf(result);
  const basisFor = (change: Change): Basis => ({
    work: submitter.attempt?.digest ?? "",
    ...figuresOf(change, result, standings.maxScore),
  });
  const viewOf = (row: Row): RowView => {
    const now = basisFor(row.mark);
    const drift = driftOf(row.mark, submitter, [basisOfRow(viewing, row, now), now], true);
    return rowView(row, now, drift && listOf(drift.changes));
  };
  const basis = basisFor({ type: "accept" });
  const { opinions, row, isDisputed } = rulings.onTotal(student.id);
  const limits = rulings.ledger.on({ type: "limits", student: student.id });
  const given = [imported.state.limits ?? {}, ...limits];
  const isBlocked = results.some(({ cause, optional }) => !optional && isBlamedOn("blocked", cause));
  const rename = await fileRenamer(viewing, ref);
  return {
    ...studentSummary(viewing, standings, member),
    flags: flagsOf(standings, member).map((flag) => ({ ...flag, detail: rename(flag.detail) })),
    maxScore: standings.maxScore,
    basis,
    tasks: assignedTasks(viewing).map((task) => {
      const { state, points } = markOf(viewing, submitterOf(viewing, member), task);
      const says =
        results.find(({ name, status }) => name === task.name && status !== "manual")?.message ?? "";
      return { name: task.name, maximum: task.points, state, points, says: rename(says) };
    }),
    opinions: opinions.map(({ id, marker, accept, points, comment, note, basis: then }) => {
      const change: Change = points === undefined ? { type: "accept" } : { type: "total", points };
      const outdated = accept || points !== undefined ? outdatedBy(change, member, [then, basis]) : undefined;
      return { id, marker, accept, points, comment, note, basis: then, outdated };
    }),
    isDisputed,
    row: row && viewOf(row),
    rows: rulings.rowsOf(student.id).map(viewOf),
    confirmations: confirmationsOf(viewing, member, basis),
    rerun:
      student === submitter && hasFiles(student) && (isBlocked || !result)
        ? {
            ids: limits.map(({ id }) => id),
            loadSeconds: Math.max(GENEROUS_SECONDS, ...given.map(({ loadSeconds = 0 }) => 2 * loadSeconds)),
            memoryMb: given.findLast(({ memoryMb }) => memoryMb)?.memoryMb,
          }
        : undefined,
  };
}
