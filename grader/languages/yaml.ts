import type { AnswersFile } from "../intake/submission.ts";
import type { Program } from "../runner/program.ts";

/** Typed answers as a program. Scalars stay text, as typed. `root` is the submission's folder. */
export declare function openAnswers(file: AnswersFile, root: string): Program;
