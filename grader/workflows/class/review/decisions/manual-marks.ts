/** The markers' decisions as a batch's manual marks. A private note is never among them. */
import type { Task } from "../../../../../schemas/exercise.ts";
import { countOf, listOf } from "../../../../core/words.ts";
import type { Course } from "../../../../course/course.ts";
import type { JobLimits } from "../../../../marking/job.ts";
import { formatMark } from "../../../../reports/feedback.ts";
import { indexBy } from "../../identity.ts";
import type { Change, ManualMark, ManualMarkContext, ManualMarks } from "../../manual-marks/manual-mark.ts";
import type { Basis, Enrolment } from "../../state.ts";
import { readDecisions } from "./files.ts";
import { Ledger } from "./ledger.ts";
import { itemsIn } from "./rubric.ts";
import { Rulings } from "./rulings.ts";

/** Starts the key of every mark whose basis comes from a decision. */
const KEY_PREFIX = "review ";

type Decided = Change & Pick<ManualMark, "comment" | "origin" | "hold" | "limits"> & { basis: Basis };

export function taskNamed(course: Course, name: string): Task {
  const { id } = course.exercises.find(({ tasks }) => tasks.some((task) => task.name === name)) ?? { id: "" };
  return course.exercise(id).tasks.find((task) => task.name === name) as Task;
}

const workOf = ({ attempt }: Enrolment): string => attempt?.digest ?? "";
const distinct = (texts: string[]): string[] =>
  [...new Set(texts.map((text) => text.trim()))].filter(Boolean);

const originOf = (opinions: { marker: string }[], what: string): string =>
  `the decision on ${what} by ${listOf(distinct(opinions.map(({ marker }) => marker)))}`;

/** Students may read a hold's detail, so it gives no marker's opinion. */
const disagreement = (student: Enrolment, what: string, origin: string, task?: string): Decided => ({
  type: "comment",
  task,
  comment: "",
  origin,
  basis: { work: workOf(student) },
  hold: { name: "markers-disagree", detail: `The markers have yet to agree on ${what}.` },
});

/** Of opinions that agree, one that was given on the present work. */
const speakerOf = <One extends { basis: Basis }>(given: One[], student: Enrolment): One | undefined =>
  given.findLast(({ basis }) => basis.work === workOf(student)) ?? given.at(-1);

function* decidedOnTask(rulings: Rulings, student: Enrolment, task: string): Generator<Decided> {
  const { opinions, row, isDisputed, hasLostItem } = rulings.onTask(student.id, task);
  const origin = originOf(opinions, task);
  if (isDisputed) return yield disagreement(student, task, origin, task);
  const given = opinions.filter(({ points }) => points !== undefined);
  const speaker = speakerOf(given, student);
  const { basis } = speaker ?? opinions[0];
  if (hasLostItem) {
    const hold = { name: "rubric-changed", detail: `The rubric of ${task} has changed since it was marked.` };
    return yield { type: "comment", task, comment: "", origin, basis, hold };
  }
  const items = (speaker ? itemsIn(speaker, rulings.rubric(task)) : []).map(
    ({ text, points }) => `${text} (${points < 0 ? "−" : "+"}${formatMark(Math.abs(points))})`,
  );
  const comment = [...items, ...distinct(opinions.map((opinion) => opinion.comment))].join("\n");
  if (speaker?.points !== undefined && !row)
    yield { type: "task", task, points: speaker.points, comment, origin, basis };
  else if (comment) yield { type: "comment", task, comment, origin, basis };
}

function* decidedOnTotal(rulings: Rulings, student: Enrolment): Generator<Decided> {
  const { opinions, row, isDisputed } = rulings.onTotal(student.id);
  if (opinions.length === 0) return;
  const origin = originOf(opinions, "the total");
  if (isDisputed) return yield disagreement(student, "the total", origin);
  const given = opinions.filter(({ accept, points }) => accept || points !== undefined);
  const speaker = speakerOf(given, student);
  const { basis, points } = speaker ?? opinions[0];
  const said = { comment: distinct(opinions.map(({ comment }) => comment)).join(" "), origin, basis };
  if (speaker && !row)
    yield points === undefined ? { type: "accept", ...said } : { type: "total", points, ...said };
  else if (said.comment) yield { type: "comment", ...said };
}

function* decidedOnLimits({ ledger }: Rulings, student: Enrolment, given?: JobLimits): Generator<Decided> {
  const entries = ledger.on({ type: "limits", student: student.id });
  if (entries.length === 0) return;
  const limits = {
    loadSeconds: Math.max(...entries.map(({ loadSeconds }) => loadSeconds)),
    memoryMb: Math.max(...entries.map(({ memoryMb = 0 }) => memoryMb)) || given?.memoryMb,
  };
  const origin = originOf(entries, "the limits");
  yield { type: "comment", comment: "", origin, basis: { work: workOf(student) }, limits };
}

function strayWarnings(ledger: Ledger, { state, tasks }: ManualMarkContext): string[] {
  const known = new Set([...state.students.map(({ id }) => id), ...tasks.map(({ name }) => name)]);
  const unknown = [...ledger.all("mark"), ...ledger.all("total")]
    .map((entry) =>
      [entry.student, "task" in entry ? entry.task : []].flat().filter((one) => !known.has(one)),
    )
    .filter((names) => names.length > 0);
  if (unknown.length === 0) return [];
  const names = listOf(distinct(unknown.flat()).slice(0, 5));
  return [
    `${countOf(unknown.length, "decision")} left out, as this batch has no such student or task: ${names}.`,
  ];
}

/** Adds the decisions to the other manual marks, and records in the state what each was made against. */
export function withDecisions(context: ManualMarkContext, others: ManualMarks): ManualMarks {
  const { store, state, course, tasks } = context;
  for (const key of Object.keys(state.bases)) if (key.startsWith(KEY_PREFIX)) delete state.bases[key];
  const { decisions, warnings } = readDecisions(store.folder);
  if (decisions.length === 0) return { ...others, warnings: [...others.warnings, ...warnings] };
  const ledger = new Ledger(decisions, state);
  const rulings = new Rulings(ledger, others.marks, (name) => taskNamed(course, name));
  const entriesOf = indexBy(ledger.all("mark"), ({ student }) => [student]);

  const marks = state.students.flatMap((student) => {
    const rows = rulings.rowsOf(student.id).filter(({ isSetAside }) => !isSetAside);
    const marked = tasks.filter(({ name }) => entriesOf(student.id).some(({ task }) => task === name));
    const decided: Decided[] = [
      ...rows.flatMap(({ mark, confirmed }) => (confirmed ? { ...mark, basis: confirmed } : [])),
      ...rows.flatMap(({ mark, isDisputed }) =>
        isDisputed ? disagreement(student, "an adjustment", mark.origin) : [],
      ),
      ...marked.flatMap(({ name }) => [...decidedOnTask(rulings, student, name)]),
      ...decidedOnTotal(rulings, student),
      ...decidedOnLimits(rulings, student, state.limits),
    ];
    return [
      ...rows.filter(({ confirmed }) => !confirmed).map(({ mark }) => mark),
      ...decided.map(({ basis, ...mark }, index): ManualMark => {
        const key = `${KEY_PREFIX}${index} ${student.id}`;
        state.bases[key] = { ...basis };
        return { ...mark, studentId: student.id, key };
      }),
    ];
  });
  return { marks, warnings: [...others.warnings, ...warnings, ...strayWarnings(ledger, context)] };
}
