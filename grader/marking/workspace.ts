import { posix } from "node:path";
import type { Shelf } from "../core/kept-answers.ts";
import type { Machine, StagedFile } from "../core/launcher.ts";
import { remember } from "../core/memo.ts";
import type { Program } from "../core/program.ts";
import type { CodeFile, SourceFile } from "../core/source-file.ts";
import type { Course, Exercise } from "../course/course.ts";
import { type OnRunning, openProgram } from "../execution/runner/open-program.ts";
import { openAnswers } from "../languages/yaml/program.ts";
import { isPackedAnswers } from "../submissions/pack-mark.ts";
import { formatOf } from "../submissions/read-source.ts";
import type { Submission } from "../submissions/submission.ts";
import { parametersOf } from "../tasks/kinds.ts";
import type { JobLimits } from "./job.ts";
import { seedFor } from "./seeds.ts";

export const DEFAULT_LIMITS = { cpu_seconds: 10, load_seconds: 600, memory_mb: 4096 };

/** Quicker work is not worth the disk. */
const SECONDS_WORTH_KEEPING = 0.5;
const PICTURE = /\.(?:png|jpe?g|gif|svg|eps)$/i;

/** The running programs of one submission. Each file is loaded once, however many exercises it answers. */
export interface Workspace {
  programOf(file: SourceFile): Promise<Program>;
  /** Whether the top level of any file of code has been run. */
  hasLoaded(): boolean;
  /** Ends the programs of these files. */
  close(files: SourceFile[]): Promise<void>;
}

export interface WorkspaceOptions {
  course: Course;
  submission: Submission;
  seed: number;
  limits?: JobLimits;
  machine(): Machine;
  /** The exercises for which a file is a candidate. */
  exercisesOf(file: SourceFile): Exercise[];
  /** The names of the tasks that it may be asked for in this job. */
  tasksOf(file: SourceFile): string[];
  onRunning?: OnRunning;
  shelfFor?(file: CodeFile, submission: Submission): Shelf;
  rerun?: boolean;
}

/** The student's files, and beside their code whatever data of the course it may want and they lack. */
function filesBeside(file: CodeFile, { course, submission, exercisesOf }: WorkspaceOptions): StagedFile[] {
  const isMentioned = (name: string): boolean => file.cells.some(({ code }) => code.includes(name));
  const own = exercisesOf(file).flatMap(({ id, data = [] }) => data.map((name) => ({ id, name })));
  const mentioned = course.exercises.flatMap(({ id, data }) =>
    data.filter(isMentioned).map((name) => ({ id, name })),
  );
  const handedIn = submission.filesFor(file).filter(({ to }) => !isPackedAnswers(to));
  const staged = new Map(handedIn.map((entry) => [entry.to, entry]));
  for (const { id, name } of [...own, ...mentioned]) {
    const to = posix.join(posix.dirname(file.path), name);
    remember(staged, to, () => ({ from: course.dataFile(id, name), to }));
  }
  return [...staged.values()];
}

async function open(file: SourceFile, options: WorkspaceOptions): Promise<Program> {
  if (!file.language) return openAnswers(file, options.submission.root);
  const tasks = options.exercisesOf(file).flatMap((exercise) => exercise.tasks);
  const largest = (limit: keyof typeof DEFAULT_LIMITS): number =>
    Math.max(...tasks.map((task) => task.limits?.[limit] ?? DEFAULT_LIMITS[limit]));
  const shelf = options.shelfFor?.(file, options.submission);
  return openProgram(file, {
    ...options.machine(),
    files: filesBeside(file, options),
    wanted: { names: options.tasksOf(file) },
    keeping: shelf && {
      shelf,
      names: tasks.filter((task) => !parametersOf(task)).map(({ name }) => name),
      afresh: options.rerun,
      leastSeconds: SECONDS_WORTH_KEEPING,
      isReadOnlyByName: (path) => formatOf(path) !== undefined || PICTURE.test(path),
    },
    isPatient: options.rerun,
    onRunning: options.onRunning,
    seed: seedFor(options.seed, "loading"),
    loadSeconds: options.limits?.loadSeconds ?? largest("load_seconds"),
    memoryMb: options.limits?.memoryMb ?? largest("memory_mb"),
  });
}

export function createWorkspace(options: WorkspaceOptions): Workspace {
  const programs = new Map<string, Promise<Program>>();
  let hasLoaded = false;
  async function openAndWatch(file: SourceFile): Promise<Program> {
    const program = await open(file, options);
    void Promise.allSettled([program.load()]).then(() => {
      hasLoaded ||= file.language !== undefined;
    });
    return program;
  }
  return {
    programOf: (file) => remember(programs, file.path, () => openAndWatch(file)),
    hasLoaded: () => hasLoaded,
    async close(files) {
      const finished = [...programs].filter(([path]) => files.some((file) => file.path === path));
      for (const [path] of finished) programs.delete(path);
      // A program that failed to open has already thrown at whoever asked for it.
      await Promise.all(
        finished.map(([, opened]) =>
          opened.then(
            (program) => program.close(),
            () => {},
          ),
        ),
      );
    },
  };
}

/** For a program that someone else started, and will end. */
export const workspaceOf = (program: Program): Workspace => ({
  programOf: async () => program,
  hasLoaded: () => true,
  close: async () => {},
});
