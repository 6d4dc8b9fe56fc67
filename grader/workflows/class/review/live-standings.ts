import { digest } from "../../../core/hash.ts";
import { indexBy } from "../identity.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { classStandings } from "../standings/class-standings.ts";
import type { Outcome } from "../standings/standing.ts";
import { hasFiles, type Member, resultOf } from "./members.ts";

export interface LiveStandings {
  maxScore: number;
  byId: Map<string, Outcome>;
}

const NO_RESULT = 'This work has no result yet. Run it again, or wait for "grade batch".';

/** By student, with a digest of all that went into each. */
export type KnownOutcomes = Map<string, { inputs: string; outcome: Outcome }>;

/** Works out the standings as a batch does, but only for those students whose inputs changed. */
export async function liveStandings(
  imported: ImportedClass,
  members: Map<string, Member>,
  /** Changes with batch.json and the instructor's tables. */
  tables: string,
  known: KnownOutcomes,
): Promise<LiveStandings> {
  const { store, state, scheme, manualMarks, arrangements } = imported;
  const standingFor = classStandings(imported);
  const marksOf = indexBy(manualMarks, ({ studentId }) => [studentId]);
  const byStudent = new Map([...members.values()].map((member) => [member.student.id, member]));
  const shared = digest([tables, scheme.maxScore, [...scheme.countedTasks]]);
  const byId: LiveStandings["byId"] = new Map();
  for (const student of state.students) {
    const { submitter = student, stamp } = byStudent.get(student.id) ?? {};
    const marks = arrangements.teamOf(student).flatMap(({ id }) => marksOf(id));
    const inputs = digest([shared, stamp, marks, marks.map(({ key }) => state.bases[key])]);
    let entry = known.get(student.id);
    if (entry?.inputs !== inputs) {
      const result = hasFiles(submitter) ? resultOf(store, submitter) : undefined;
      const fault = hasFiles(submitter) && !result ? NO_RESULT : undefined;
      const {
        result: _result,
        remarks: _remarks,
        ...outcome
      } = await standingFor(student, { result, fault });
      entry = { inputs, outcome };
      known.set(student.id, entry);
    }
    byId.set(student.id, entry.outcome);
  }
  return { maxScore: scheme.maxScore, byId };
}
