/** Fitting a course's limits into one container's time and memory. */

import type { Task } from "../../../../../schemas/exercise.ts";
import type { Course } from "../../../../course/course.ts";
import { DEFAULT_LIMITS } from "../../../../marking/workspace.ts";
import { openSubmission } from "../../../../submissions/open-submission.ts";
import { isCalled } from "../../../../tasks/kinds.ts";

/** Gradescope's default is half a CPU, so a second of CPU time takes two. */
const CPU_SHARE = 0.5;
/** The rest is for judging, and for starting interpreters again after hangs. */
const STUDENTS_SHARE = 0.6;
const LEAST_SECONDS = 1;
/** Enough for most files. A load has more at first only if the calls leave it. */
const USUAL_LOAD_SECONDS = 30;

/** The fraction of its stated time that each load and each task gets. */
export interface Shares {
  load_seconds: number;
  cpu_seconds: number;
}

export const FULL_SHARES: Shares = { load_seconds: 1, cpu_seconds: 1 };

const limitOf = (task: Task, limit: keyof typeof DEFAULT_LIMITS): number =>
  task.limits?.[limit] ?? DEFAULT_LIMITS[limit];

/** Shares with which everything gets its turn within `seconds`, even if every file and every function hangs. */
export async function fairShares(
  course: Course,
  ids: string[],
  folder: string,
  seconds: number,
): Promise<Shares> {
  const submission = await openSubmission(folder, course.exercises);
  const loads = new Map<string, number>();
  let calls = 0;
  for (const summary of course.exercises.filter(({ id }) => ids.includes(id))) {
    const { tasks } = course.exercise(summary.id);
    const code = submission.candidates(summary).candidates.filter(({ file }) => file.language);
    if (code.length === 0) continue;
    loads.set(code[0].file.path, Math.max(...tasks.map((task) => limitOf(task, "load_seconds"))));
    for (const task of tasks) calls += isCalled(task) ? limitOf(task, "cpu_seconds") : 0;
  }
  await submission.close();

  const loading = [...loads.values()].reduce((sum, each) => sum + each, 0);
  const available = seconds * CPU_SHARE * STUDENTS_SHARE;
  if (loading + calls <= available) return FULL_SHARES;
  const reserved = Math.min(available / 2, loads.size * USUAL_LOAD_SECONDS);
  const forLoading = Math.min(loading, Math.max(reserved, available - calls));
  return {
    load_seconds: forLoading / loading,
    cpu_seconds: calls > 0 ? Math.min(1, (available - forLoading) / calls) : 1,
  };
}

/** The same course, with each task's limits cut to the shares of time and to the memory. */
export function withLimits(course: Course, shares: Shares, memoryMb: number): Course {
  const limited = (task: Task): Task => {
    const limits = { ...DEFAULT_LIMITS, ...task.limits };
    for (const limit of ["cpu_seconds", "load_seconds"] as const) {
      const share = Math.floor(limits[limit] * shares[limit]);
      limits[limit] = Math.min(limits[limit], Math.max(LEAST_SECONDS, share));
    }
    return { ...task, limits: { ...limits, memory_mb: Math.min(limits.memory_mb, memoryMb) } };
  };
  return {
    ...course,
    exercise: (id) => ({ ...course.exercise(id), tasks: course.exercise(id).tasks.map(limited) }),
  };
}
