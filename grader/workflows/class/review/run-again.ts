import { GradeError } from "../../../core/errors.ts";
import { poolFor } from "../batch.ts";
import { reopenClass } from "../import/import-class.ts";
import { markClass } from "../mark/mark-class.ts";
import { studentVariants } from "../mark/student-variants.ts";
import { Store } from "../store.ts";

/** The folder's lock keeps out other processes, but not this one. */
let isRunning = false;

/** Marks again what was blocked in one student's work, under the limits that markers have given them. */
export async function runAgain(out: string, studentId: string): Promise<void> {
  if (isRunning) throw new GradeError("Another student's work is running. Try again when it has finished.");
  const store = new Store(out);
  isRunning = true;
  try {
    const imported = await reopenClass(store);
    const { state } = imported;
    const pool = await poolFor(imported, store, { out, jobs: 1 });
    const run = {
      store,
      pool,
      exercises: imported.exercises,
      variantsOf: studentVariants(imported),
      state: { ...state, students: state.students.filter(({ id }) => id === studentId) },
      // Marks are left out, since a batch does not run again what a person has settled.
      manualMarksOf: (id: string) =>
        imported.manualMarks.filter((mark) => mark.studentId === id && mark.limits),
    };
    await markClass(run, async (_, { fault }) => {
      if (fault) throw new GradeError(fault);
    }).finally(() => pool.close());
  } finally {
    isRunning = false;
    store.release();
  }
}
