import { teamWorkFinder } from "../arrangements/team-work.ts";
import type { ImportedClass } from "../import/import-class.ts";
import type { Enrolment } from "../state.ts";
import { figuresOf } from "./basis.ts";

/** A new mark was made against what a person could see: the reports from before this run's download and course. */
export function rememberBases(imported: ImportedClass): void {
  const { store, state, scheme, manualMarks } = imported;
  const students = new Map(state.students.map((student) => [student.id, student]));
  const teamWork = teamWorkFinder(imported);
  for (const mark of manualMarks) {
    const { submitter: student } = teamWork(students.get(mark.studentId) as Enrolment);
    const known = state.bases[mark.key];
    if (known?.maximum !== undefined) continue;
    const work = known?.work ?? student.published ?? student.attempt?.digest ?? "";
    // The result that the last finished run showed for this work, or failing that, any.
    const results = store.resultsOf(student.key, work);
    const seen = results.findLast(({ marked }) => marked.run < state.run) ?? results.at(-1);
    state.bases[mark.key] = { work, ...figuresOf(mark, seen, scheme.maxScore) };
  }
}
