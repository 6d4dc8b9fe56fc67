/** Extensions, excused students and teams. */
import { DateTime } from "luxon";
import { GradeError } from "../../../core/errors.ts";
import { remember } from "../../../core/memo.ts";
import type { GradebookPlaces } from "../import/enrol.ts";
import type { Roster } from "../import/roster.ts";
import type { Extension } from "../lateness/days-late.ts";
import type { LatePolicy } from "../lateness/policy.ts";
import type { GradebookRow } from "../platforms/platform.ts";
import { readMark } from "../spreadsheet.ts";
import type { BatchState, Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import { readTime } from "../times.ts";
import { type Person, personFinder } from "./find-person.ts";
import { readSmallTable, type TableRow } from "./small-table.ts";

export interface Arrangements {
  /** Those of anyone in their team. */
  extensionsOf(student: Enrolment): Extension[];
  /** A row is here where one member of a platform's team is excused. */
  excused: Set<Enrolment | GradebookRow>;
  /** With the student, who may be alone in it. */
  teamOf(student: Enrolment): Enrolment[];
  warnings: string[];
}

interface Context {
  store: Store;
  state: BatchState;
  roster: Roster;
  policy: LatePolicy;
  gradebook?: GradebookPlaces;
}

function extensionOf({ cells, origin }: TableRow<"days" | "until">, { due }: LatePolicy): Extension {
  const refusal = (problem: string): GradeError => new GradeError(`In ${origin}, ${problem}`);
  if (cells.days && cells.until) throw refusal("give either days or until, not both.");
  if (!cells.until) {
    const days = readMark(cells.days.replace(/days?$/i, ""));
    if (days >= 0 && days < 1000) return { days };
    throw refusal(`"${cells.days}" is not a number of days.`);
  }
  const written = readTime(cells.until);
  if (!written)
    throw refusal(`"${cells.until}" is not a date with one reading. Write it as 2031-03-17 17:00.`);
  if (!due) throw refusal("a new deadline needs the usual one. Give --due, or give the extension in days.");
  // A spreadsheet saves a date alone as its midnight.
  const hasTime = written.time && (written.zone || written.time !== "00:00:00");
  const until = DateTime.fromISO(`${written.day}T${hasTime ? written.time : due.toFormat("HH:mm:ss")}`, {
    zone: written.zone ?? due.zone,
  });
  if (until < due) throw refusal(`"${cells.until}" is before --due.`);
  return { until };
}

/** Without a gradebook, a teammate who handed nothing in is known from this table alone. */
async function readTeams({ store, state, roster, gradebook }: Context): Promise<Map<Enrolment, Enrolment[]>> {
  const rows = await readSmallTable(store, "teams", { team: ["team", "group"] });
  const find = personFinder(state, gradebook);
  const named = new Map<string, Enrolment[]>();
  const teams = new Map<Enrolment, Enrolment[]>();
  for (const row of rows.filter(({ cells }) => cells.team)) {
    const { student: id, team: name } = row.cells;
    const student = find(row)?.student ?? roster.enrol({ kind: "folder", id, name: id });
    const team = remember(named, name.normalize().toLowerCase().replace(/\s+/g, " "), () => []);
    if ((teams.get(student) ?? team) !== team)
      throw new GradeError(`In ${row.origin}, ${id} is put in a second team. Keep one of the two rows.`);
    if (!teams.has(student)) team.push(student);
    teams.set(student, team);
  }
  return teams;
}

/** Those whom only teams.csv named are added afresh in each run. */
export function forgetTeammates(state: BatchState): void {
  state.students = state.students.filter(({ attempt, identity }) => attempt || identity.kind !== "folder");
}

export async function readArrangements(context: Context): Promise<Arrangements> {
  const { store, state, policy, gradebook } = context;
  const teams = await readTeams(context);
  const teamOf = (student: Enrolment): Enrolment[] => teams.get(student) ?? [student];
  const find = personFinder(state, gradebook);
  const warnings: string[] = [];
  const personIn = (row: TableRow<never>): Person | undefined => {
    const person = find(row);
    if (!person) warnings.push(`"${row.cells.student}", in ${row.origin}, is no one who has handed in work.`);
    return person;
  };

  const extensions = new Map<Enrolment | undefined, Extension[]>();
  for (const row of await readSmallTable(store, "extensions", { days: ["days"], until: ["until", "due"] }))
    remember(extensions, personIn(row)?.student, () => []).push(extensionOf(row, policy));
  const excused = (await readSmallTable(store, "excused", {})).flatMap((row) => personIn(row) ?? []);
  return {
    extensionsOf: (student) => teamOf(student).flatMap((member) => extensions.get(member) ?? []),
    excused: new Set(excused.map(({ student, row }) => row ?? student)),
    teamOf,
    warnings,
  };
}
