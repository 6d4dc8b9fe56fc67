/** Shares a course's exercises among threads. Each takes the next that none has begun. */
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Course, Exercise } from "../course/course.ts";
import { compiledCourse } from "../course/load.ts";
import { GradeError } from "../errors.ts";
import { createGrader, type Grader } from "../marking/grader.ts";
import { builtFile } from "../package-files.ts";
import type { Interpreters } from "../runner/open-program.ts";
import { type TaskVerification, verifyTask } from "./verify-exercise.ts";

/** A thread takes a while to start, and one with Python solutions needs a Python of its own. */
const EXERCISES_PER_THREAD = 4;
const MOST_THREADS = 8;

interface Share extends Pick<Course, "sourceFolder" | "compiledFolder"> {
  interpreters: Interpreters;
  ids: string[];
  seed: number;
  /** How many of `ids` have been begun, in memory that all the threads share. */
  begun: Int32Array;
}

type Verified = [id: string, tasks: TaskVerification[]][];

async function verifyTasks(
  { examiner }: Grader,
  exercise: Exercise,
  seed: number,
): Promise<TaskVerification[]> {
  const tasks: TaskVerification[] = [];
  for (const task of exercise.tasks) tasks.push(await verifyTask(examiner, exercise, task, seed));
  return tasks;
}

async function verifyShare(grader: Grader, course: Course, { ids, seed, begun }: Share): Promise<Verified> {
  const verified: Verified = [];
  for (let id = ids[Atomics.add(begun, 0, 1)]; id !== undefined; id = ids[Atomics.add(begun, 0, 1)]) {
    verified.push([id, await verifyTasks(grader, course.exercise(id), seed)]);
  }
  return verified;
}

/** The hidden command that a thread runs. */
export async function verifyThread(): Promise<0> {
  if (!parentPort) throw new GradeError('Run "grade verify".');
  const share: Share = workerData;
  const course = compiledCourse(share.sourceFolder, share.compiledFolder);
  const grader = createGrader(course, { interpreters: share.interpreters, reuse: true });
  parentPort.postMessage(await verifyShare(grader, course, share).finally(grader.close));
  return 0;
}

function inThread(share: Share): { worker: Worker; verified: Promise<Verified> } {
  const worker = new Worker(builtFile("grade.cjs"), { argv: ["verify-thread"], workerData: share });
  const ended = once(worker, "exit").then(() => {
    throw new GradeError("A solution or check ended the thread that was verifying it.");
  });
  return { worker, verified: Promise.race([once(worker, "message").then(([verified]) => verified), ended]) };
}

/** Verifies the exercises' tasks, by id. This thread does `first`, and then joins in. */
export async function verifyInThreads<First>(
  grader: Grader,
  course: Course,
  work: Pick<Share, "interpreters" | "ids" | "seed">,
  first: () => Promise<First>,
): Promise<[First, Map<string, TaskVerification[]>]> {
  const { sourceFolder, compiledFolder } = course;
  const share = { ...work, sourceFolder, compiledFolder, begun: new Int32Array(new SharedArrayBuffer(4)) };
  const count = Math.min(
    availableParallelism(),
    MOST_THREADS,
    Math.floor(work.ids.length / EXERCISES_PER_THREAD),
  );
  const others = Array.from({ length: count - 1 }, () => inThread(share));
  const here = async () => [await first(), await verifyShare(grader, course, share)] as const;
  try {
    const [[outcome, own], ...rest] = await Promise.all([here(), ...others.map(({ verified }) => verified)]);
    const verified = new Map([own, ...rest].flat());
    // Marking runs on the main thread, where a solution can do what it cannot on others, such as `process.chdir`.
    for (const [id, tasks] of rest.flat()) {
      if (tasks.some(({ problems }) => problems.length > 0))
        verified.set(id, await verifyTasks(grader, course.exercise(id), work.seed));
    }
    return [outcome, verified];
  } catch (error) {
    Atomics.store(share.begun, 0, work.ids.length);
    await Promise.all(others.map(({ worker }) => worker.terminate()));
    throw error;
  }
}
