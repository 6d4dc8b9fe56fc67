import { type Identity, indexBy } from "../identity.ts";
import type { Gradebook, GradebookRow } from "../platforms/platform.ts";
import { chooseMatching, type Matching, matchingOf } from "./ways.ts";

export interface RowMatches {
  rowsOf(student: Identity): GradebookRow[];
  /** One for each kind of id among the students, unless it fits no row. */
  matchings: Matching<GradebookRow>[];
}

/** Finds students in a gradebook, in one way for all who have one kind of id. `match` names a column. */
export function matchRows(gradebook: Gradebook, students: Identity[], match?: string): RowMatches {
  const { rows, idColumns, ownWay } = gradebook;
  const ofKind = indexBy(students, ({ kind }) => [kind]);
  const matchings = [...new Set(students.map(({ kind }) => kind))].flatMap((kind) => {
    if (kind === ownWay?.kind) return matchingOf(ownWay.heading, ofKind(kind), ownWay.find);
    // The platform's own id leaves nothing to choose.
    const [own] = idColumns;
    const column = kind === own.kind ? own.heading : match;
    return chooseMatching({ students: ofKind(kind), targets: rows, columns: idColumns, match: column }) ?? [];
  });
  const found = new Map(matchings.flatMap(({ targets }) => [...targets]));
  return { matchings, rowsOf: (student) => found.get(student) ?? [] };
}
