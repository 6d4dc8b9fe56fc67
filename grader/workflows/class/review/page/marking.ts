/** What a marker can do to the answer on show. Each reads the session when its turn comes. */
import type { Entry } from "../decisions/format.ts";
import type { AnswerView, MarkView, Respondent, RowView, TaskView } from "../views/shapes.ts";
import { idsOf, leadingOf, notesOf, replacedBy, rowEntry } from "./opinions.ts";
import { save, session } from "./session.ts";

type Mark = Pick<MarkView, "items" | "extra" | "comment" | "note">;

const rounded = (points: number): number => Number(points.toFixed(6));

export const leadingMark = ({ students }: AnswerView): MarkView | undefined =>
  leadingOf(students[0].opinions) ?? leadingOf(students.flatMap(({ opinions }) => opinions));

const worthOf = (items: string[], { rubric }: TaskView): number =>
  rubric.filter(({ id }) => items.includes(id)).reduce((sum, { points }) => sum + points, 0);

const pointsOf = ({ items, extra }: Mark, task: TaskView): number | undefined =>
  items.length === 0 && extra === undefined
    ? undefined
    : rounded(Math.min(task.points, Math.max(0, worthOf(items, task) + (extra ?? 0))));

/** Without the items that the rubric no longer has. */
function markFrom(task: TaskView, opinion?: Mark): Mark {
  const { items = [], extra, comment = "", note = "" } = opinion ?? {};
  return { items: items.filter((item) => task.rubric.some(({ id }) => id === item)), extra, comment, note };
}

const markEntry = ({ ref, basis }: Respondent, task: TaskView, mark: Mark, replaced: MarkView[]): Entry => ({
  type: "mark",
  student: ref,
  task: task.name,
  ...mark,
  basis,
  replaces: idsOf(replaced),
});

/** Gives everyone with this answer the mark on show, as changed. Their own comments stay. */
async function changeMark(
  change: (mark: Mark, task: TaskView) => Partial<Mark>,
  settles = false,
): Promise<void> {
  const { task, answer } = session.shown;
  if (!task || !answer) return;
  const shown = markFrom(task, leadingMark(answer));
  const { items, extra } = { ...shown, ...change(shown, task) };
  const points = pointsOf({ ...shown, items, extra }, task);
  const entries = answer.students.flatMap((student) => {
    const { ref, opinions, row } = student;
    const own = leadingOf(opinions);
    const replaced = settles
      ? opinions
      : replacedBy(opinions, (one) => ![points, undefined].includes(one.points));
    const { comment, note } = { ...(own ?? shown), ...change(shown, task) };
    const mark = { items, extra, comment, note: notesOf(note, replaced, own) };
    const overrulesRow = row && points !== undefined && (settles || row.outdated);
    return [markEntry(student, task, mark, replaced), ...(overrulesRow ? [rowEntry(ref, row, false)] : [])];
  });
  await save(entries);
}

export async function toggleItem(index: number): Promise<void> {
  const item = session.shown.task?.rubric[index];
  if (!item) return;
  await changeMark(({ items, extra }, { rubric, points }) => {
    if (items.includes(item.id)) return { items: items.filter((id) => id !== item.id) };
    const isFirst = items.length === 0;
    // A rubric of faults alone counts down from full marks. An item that earns points replaces `f` or `0`.
    const countsDown = isFirst && !extra && rubric.every((one) => one.points <= 0) && item.points < 0;
    const countsUp = isFirst && item.points > 0 && (extra === 0 || extra === points);
    return { items: [...items, item.id], extra: countsDown ? points : countsUp ? undefined : extra };
  });
}

export const giveNothing = (): Promise<void> => changeMark(() => ({ items: [], extra: 0 }));
export const giveFullMarks = (): Promise<void> =>
  changeMark((_, { points }) => ({ items: [], extra: points }));
export const clearMark = (): Promise<void> => changeMark(() => ({ items: [], extra: undefined }), true);

export const typeMark = (points: number): Promise<void> =>
  changeMark(({ items }, task) => ({ extra: rounded(points - worthOf(items, task)) }));

export const keepOpinion = ({ items, extra, comment }: MarkView): Promise<void> =>
  changeMark((mark, task) => ({ items: markFrom(task, { ...mark, items }).items, extra, comment }), true);

export async function keepRow(student: Respondent, row: RowView): Promise<void> {
  const { task } = session.shown;
  if (!task) return;
  const mark = { items: [], comment: "", note: notesOf("", student.opinions) };
  await save([rowEntry(student.ref, row, true), markEntry(student, task, mark, student.opinions)]);
}

/** A comment changes no mark, and confirms none. */
export async function writeComment(text: Partial<Pick<Mark, "comment" | "note">>): Promise<void> {
  const { task, answer } = session.shown;
  if (!task || !answer) return;
  const entries = answer.students.map((student) => {
    const own = leadingOf(student.opinions);
    const { items = [], extra, comment = "", note = "", basis = student.basis } = own ?? {};
    return markEntry({ ...student, basis }, task, { items, extra, comment, note, ...text }, own ? [own] : []);
  });
  await save(entries);
}
