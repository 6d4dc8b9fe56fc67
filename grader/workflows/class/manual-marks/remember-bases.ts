import { teamWorkFinder } from "../arrangements/team-work.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { schemeOf } from "../standings/scheme.ts";
import type { Enrolment } from "../state.ts";
import type { Store, StoredResult } from "../store.ts";
import { figuresOf } from "./basis.ts";

/** The result that the last finished run showed for this work, or failing that, any. */
function resultSeen(store: Store, { key }: Enrolment, work: string, run: number): StoredResult | undefined {
  const results = [...store.history(key), store.readResult(key) ?? []].flat();
  const ofWork = results.filter(({ marked }) => marked.submission === work);
  return ofWork.findLast(({ marked }) => marked.run < run) ?? ofWork.at(-1);
}

/** A new mark was made against what a person could see: the reports from before this run's download and course. */
export function rememberBases(imported: ImportedClass, store: Store): void {
  const { state, manualMarks } = imported;
  const { maxScore } = schemeOf(imported);
  const students = new Map(state.students.map((student) => [student.id, student]));
  const teamWork = teamWorkFinder(imported);
  for (const mark of manualMarks) {
    const { submitter: student } = teamWork(students.get(mark.studentId) as Enrolment);
    const known = state.bases[mark.key];
    if (known?.maximum !== undefined) continue;
    const work = known?.work ?? student.published ?? student.attempt?.digest ?? "";
    state.bases[mark.key] = {
      work,
      ...figuresOf(mark, resultSeen(store, student, work, state.run), maxScore),
    };
  }
}
