/** Deciding which of the batch's students each hand-in and each row of the gradebook is. */
import { remember } from "../../../core/memo.ts";
import { countOf } from "../../../core/words.ts";
import { type Identity, identityKey, idsOf } from "../identity.ts";
import type { Gradebook, GradebookRow, IdColumn } from "../platforms/platform.ts";
import type { Enrolment } from "../state.ts";
import { matchRows } from "./match-rows.ts";
import type { Roster } from "./roster.ts";
import { chooseMatching, type Matching } from "./ways.ts";

export interface Enrolling {
  roster: Roster;
  gradebook?: Gradebook;
  /** The column in which students are sought in the gradebook. */
  match?: string;
}

export interface GradebookPlaces {
  /** The students whom each row may stand for. With several, it is not known whose mark belongs there. */
  studentsOf: Map<GradebookRow, Enrolment[]>;
  rowsOf(student: Enrolment): GradebookRow[];
  /** How they were matched, as sentences. */
  ways: string[];
}

const withWork = ({ students }: Roster): Enrolment[] => students.filter(({ attempt }) => attempt);

const describe = ({ heading, targets }: Matching<unknown>, whom: string): string =>
  `Matched ${countOf(targets.size, "submission")} to ${whom} by "${heading}".`;

/** Matches the gradebook's rows to students. A row that matches no one is a student who has handed in nothing. */
export function enrolGradebook(roster: Roster, gradebook: Gradebook, match?: string): GradebookPlaces {
  const workers = withWork(roster);
  const identities = workers.map(({ identity }) => identity);
  const { rowsOf, matchings } = matchRows(gradebook, identities, match);
  const studentsOf = new Map(gradebook.rows.map((row): [GradebookRow, Enrolment[]] => [row, []]));
  const places = new Map<Enrolment, GradebookRow[]>();
  const place = (student: Enrolment, row: GradebookRow): void => {
    studentsOf.get(row)?.push(student);
    remember(places, student, () => []).push(row);
  };
  for (const student of workers) for (const row of rowsOf(student.identity)) place(student, row);

  for (const [row, [student, rival]] of studentsOf) {
    const listed = roster.find(row.student);
    if (!student) place(roster.enrol(row.student), row);
    else if (listed && !listed.attempt)
      roster.retire(listed, !rival && places.get(student)?.length === 1 ? student : undefined);
    // A download may run the name together.
    else if (listed === student) student.name = row.student.name;
  }
  for (const student of roster.students.filter((one) => !one.attempt && !places.has(one)))
    roster.retire(student);
  return {
    studentsOf,
    rowsOf: (student) => places.get(student) ?? [],
    ways: matchings.map((matching) => describe(matching, "the gradebook")),
  };
}

/** The id in marks.csv. It is compared as a folder's name is. */
const OWN_ID: IdColumn = { heading: "id", kind: "folder" };
const COLUMNS_WITHOUT_GRADEBOOK: IdColumn[] = [
  { heading: "email", kind: "email" },
  { heading: "name", kind: "name" },
];

/** Work by email comes in folders, which are named after students that a platform already knows. */
function ownersOfFolders(
  { roster, gradebook, match }: Enrolling,
  folders: Identity[],
  matchNow?: string,
): Matching<{ student: Enrolment }> | undefined {
  const places = gradebook && enrolGradebook(roster, gradebook, match);
  const targets = roster.students
    .filter(({ identity }) => identity.kind !== "folder")
    .map((student) => {
      const [row, teamMate] = places?.rowsOf(student) ?? [];
      const fromRow = teamMate ? { group: row.ids.group } : { ...row?.ids, group: undefined };
      return { student, ids: { ...idsOf(student.identity), ...fromRow, [OWN_ID.kind]: student.id } };
    });
  const columns = [OWN_ID, ...(gradebook?.idColumns ?? COLUMNS_WITHOUT_GRADEBOOK)];
  return chooseMatching({ students: folders, targets, columns, match: matchNow });
}

/** Whether a download's students come as folders to a class that a platform named. */
export const comeByEmail = (roster: Roster, arrivals: Identity[]): boolean =>
  arrivals.every(({ kind }) => kind === "folder") &&
  withWork(roster).some(({ identity }) => identity.kind !== "folder");

/** Enrols a download's students. `matchNow` is the `--match` of this run, as the next email may be named otherwise. */
export function enrolArrivals(
  enrolling: Enrolling,
  arrivals: Identity[],
  matchNow?: string,
): { studentOf(identity: Identity): Enrolment; ways: string[] } {
  const { roster, gradebook, match } = enrolling;
  const distinct = [...new Map(arrivals.map((identity) => [identityKey(identity), identity])).values()];
  const strangers = distinct.filter((identity) => !roster.find(identity));
  const owners =
    strangers.length > 0 && comeByEmail(roster, strangers)
      ? ownersOfFolders(enrolling, strangers, matchNow)
      : undefined;
  const newcomers = strangers.filter((identity) => !owners?.targets.has(identity));
  const matches =
    gradebook &&
    matchRows(gradebook, [...withWork(roster).map(({ identity }) => identity), ...newcomers], match);

  /** A newcomer keeps the place that their row has had, if that gives them their own id or holds their work. */
  function enrolNewcomer(identity: Identity): Enrolment {
    const [row, teamMate] = matches?.rowsOf(identity) ?? [];
    const listed = row && !teamMate ? roster.find(row.student) : undefined;
    const isTheirs = listed?.attempt ? identity.kind === gradebook?.ownWay?.kind : listed?.id === identity.id;
    return listed && isTheirs ? roster.knowAs(listed, identity) : roster.enrol(identity);
  }

  const students = new Map<string, Enrolment>();
  for (const identity of distinct)
    students.set(
      identityKey(identity),
      owners?.targets.get(identity)?.[0].student ?? enrolNewcomer(identity),
    );
  return {
    studentOf: (identity) => students.get(identityKey(identity)) as Enrolment,
    ways: owners ? [describe(owners, "the class")] : [],
  };
}
