import type { CourseFile } from "../../schemas/course.ts";
import type { ExerciseFile, Task } from "../../schemas/exercise.ts";
import type { Figure } from "../../schemas/figure.ts";
import type { Wanted } from "../intake/submission.ts";

export interface ExerciseSummary extends Wanted {
  title: string;
  tasks: Pick<Task, "name" | "kind" | "points">[];
  data: string[];
  /** Changes whenever anything that could change a mark in this exercise does. */
  hash: string;
}

/** An exercise as the compile step leaves it: plain JSON, beside its code and data. */
export interface Exercise extends ExerciseFile {
  id: string;
  slug: string;
  sheet?: string;
  workedSolution?: string;
  /** The files of the model solution and the mistakes, such as `solution.py`. */
  solutionFile: string;
  mistakesFile?: string;
  /** Whether there is TypeScript to load: a solution, mistakes or checks. */
  hasCode: boolean;
  /** The SHA-256 of each data file. */
  dataHashes: Record<string, string>;
  /** What each task's kind worked out at compile time, by task name. Never shown to students. */
  prepared: Record<string, unknown>;
  /** The true layers of each figure. */
  figures: Figure[];
}

export interface CourseIndex extends Pick<CourseFile, "title" | "sheets"> {
  exercises: ExerciseSummary[];
  /** The files that replace built-in data, relative to the course folder. */
  ownDataFiles: string[];
}

export interface Course extends CourseIndex {
  /** The folder that the author wrote. */
  sourceFolder: string;
  /** What the compile step made of it, with a subfolder per exercise id. */
  compiledFolder: string;
  exercise(id: string): Exercise;
  /** The path of one of an exercise's data files. */
  dataFile(id: string, name: string): string;
}
