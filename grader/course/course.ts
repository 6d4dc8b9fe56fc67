import type { CourseFile } from "../../schemas/course.ts";
import type { ExerciseFile, Task } from "../../schemas/exercise.ts";
import type { Figure } from "../../schemas/figure.ts";
import type { Wanted } from "../submissions/submission.ts";
import type { StoredVariants, VariantLookUp } from "./variants/variant.ts";

export interface ExerciseSummary extends Wanted {
  title: string;
  tasks: Pick<Task, "name" | "kind" | "points" | "optional">[];
  data: string[];
  /** Changes whenever anything that could change a mark in this exercise does. */
  hash: string;
  hasVariants?: boolean;
}

/** The public half of an exercise: all that a student may see. */
export interface Question extends ExerciseFile {
  id: string;
  slug: string;
  sheet?: string;
  /** The SHA-256 of each data file. */
  dataHashes: Record<string, string>;
  /** Set for writing a starter: the line that ties the work to its course. */
  stamp?: string;
}

/** The private half: plain JSON, beside the author's code. */
export interface Key {
  /** The tasks in full, with their mistakes and known answers. */
  tasks: Task[];
  workedSolution?: string;
  /** The files of the model solution, the mistakes and the checks, such as `solution.py`. */
  solutionFile: string;
  mistakesFile?: string;
  checksFile?: string;
  /** Whether there is TypeScript to load: a solution, mistakes or checks. */
  hasCode: boolean;
  /** What each task's kind worked out at compile time, by task name. */
  prepared: Record<string, unknown>;
  /** The true layers of each figure. */
  figures: Figure[];
  /** Absent in the plain version. Every task that is not among `ownKeys` has the plain version's key. */
  variant?: { name: string; folder: string; ownKeys: string[] };
}

export type Exercise = Question & Key;

export interface CourseIndex extends Pick<CourseFile, "title" | "sheets"> {
  exercises: ExerciseSummary[];
  /** The files that replace built-in data, relative to the course folder. */
  ownDataFiles: string[];
  /** The files of this machine, outside the course, on which its code in Python or R depends. */
  importedFiles?: string[];
  /** In an edition that was released with a roster. */
  variantLookUp?: VariantLookUp;
}

export interface Course extends CourseIndex {
  /** The folder that the author wrote. */
  sourceFolder: string;
  /** What the compile step made of it, with a subfolder per exercise id. */
  compiledFolder: string;
  /** It is a student edition: it has no code, and its keys hold only what each task's `feedback` allows. */
  isEdition?: boolean;
  /** In the course of a release that has a roster. */
  storedVariants?: StoredVariants;
  /** Without a variant, these give the plain version. */
  question(id: string, variant?: string): Question;
  key(id: string, variant?: string): Key;
  exercise(id: string, variant?: string): Exercise;
  /** The path of one of an exercise's data files. */
  dataFile(id: string, name: string, variant?: string): string;
}
