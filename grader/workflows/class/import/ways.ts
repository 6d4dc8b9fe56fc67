/** Choosing one way in which a download's students are found among others: a gradebook's rows, or the batch's students. */
import { GradeError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import { foldId, foldName, type Identity, type Ids, idsOf, indexBy, nameSpellings } from "../identity.ts";
import type { IdColumn } from "../platforms/platform.ts";

export interface Known {
  ids: Ids;
}

export interface Matching<Target> {
  /** The column that was compared. */
  heading: string;
  /** Only a group has several. A student who fits nothing is left out. */
  targets: Map<Identity, Target[]>;
}

export function matchingOf<Target>(
  heading: string,
  students: Identity[],
  find: (student: Identity) => Target[],
): Matching<Target> {
  const found = students.map((student): [Identity, Target[]] => [student, find(student)]);
  return { heading, targets: new Map(found.filter(([, targets]) => targets.length > 0)) };
}

function matchByColumn<Target extends Known>(
  { heading, kind }: IdColumn,
  students: Identity[],
  targets: Target[],
): Matching<Target> {
  const isName = kind === "name";
  const exactly = indexBy(targets, ({ ids }) => [ids[kind] ?? ""]);
  const loosely = indexBy(targets, ({ ids }) =>
    isName ? nameSpellings(ids.name ?? "") : [foldId(ids[kind] ?? "")],
  );
  return matchingOf(heading, students, (student) => {
    const value = idsOf(student)[kind] ?? student.id;
    if (!isName && exactly(value).length === 1) return exactly(value);
    const found = loosely(isName ? foldName(value) : foldId(value));
    return found.length === 1 || kind === "group" ? found : [];
  });
}

/** A folder's name may be in any column. Any other id is sought only among its own kind, and a name only for want of one. */
function columnsFor(students: Identity[], columns: IdColumn[], targets: Known[]): IdColumn[] {
  const filled = columns.filter(({ kind }) => targets.some(({ ids }) => ids[kind]));
  if (students.every(isOfNoKnownKind)) return filled;
  const shared = filled.filter(({ kind }) => kind !== "name" && students.some((one) => idsOf(one)[kind]));
  return shared.length > 0 ? shared : filled.filter(({ kind }) => kind === "name");
}

const isOfNoKnownKind = ({ kind }: Identity): boolean => kind === "folder" || kind === "unrecorded";

/** A student whom the lesser matching treats in a way that the best one cannot overrule. */
function disputed<Target>(best: Matching<Target>, lesser: Matching<Target>): Identity | undefined {
  const taken = new Set([...best.targets.values()].flat());
  return [...lesser.targets].find(([student, targets]) => {
    const chosen = best.targets.get(student);
    if (chosen) return chosen.length !== targets.length || chosen.some((one) => !targets.includes(one));
    return lesser.targets.size === best.targets.size || targets.some((one) => taken.has(one));
  })?.[0];
}

export interface MatchRequest<Target> {
  students: Identity[];
  targets: Target[];
  columns: IdColumn[];
  /** The heading that `--match` gave. */
  match?: string;
}

const choiceOf = (columns: { heading: string }[]): string =>
  listOf([...new Set(columns.map(({ heading }) => `"${heading}"`))], "or");

/** The one column that fits the most students. Stops where another reading would give a mark to someone else. */
export function chooseMatching<Target extends Known>(
  request: MatchRequest<Target>,
): Matching<Target> | undefined {
  const { students, targets, columns, match } = request;
  if (match !== undefined) {
    const named = columns.find(({ heading }) => heading.toLowerCase() === match.trim().toLowerCase());
    if (named) return matchByColumn(named, students, targets);
    throw new GradeError(`No column "${match}" identifies students. Give --match ${choiceOf(columns)}.`);
  }
  const [best, ...others] = columnsFor(students, columns, targets)
    .map((column) => {
      // An id that a student lacks is not stood in for by one of another kind.
      const able = students.filter((one) => isOfNoKnownKind(one) || idsOf(one)[column.kind]);
      return matchByColumn(column, able, targets);
    })
    .filter((matching) => matching.targets.size > 0)
    .sort((a, b) => b.targets.size - a.targets.size);
  if (!best) return undefined;
  for (const other of others) {
    const student = disputed(best, other);
    if (student)
      throw new GradeError(
        `The students fit both "${best.heading}" and "${other.heading}", which disagree about ${student.id}. ` +
          `Say which they are named by, with --match ${choiceOf([best, other])}.`,
      );
  }
  const fitted = [...best.targets.keys()];
  const areBareNumbers = fitted.every((one) => isOfNoKnownKind(one) && /^\d+$/.test(one.id));
  if (areBareNumbers && 2 * fitted.length <= Math.min(students.length, targets.length))
    throw new GradeError(
      `Only ${fitted.length} of ${students.length} numbers fit "${best.heading}", which may be chance. ` +
        `Say which they are named by, with --match ${choiceOf(columns)}.`,
    );
  return best;
}
