import type { Submission, Wanted } from "./submission.ts";

/** Finds the work in a file, folder or zip. `course` is every exercise of the course. */
export declare function openSubmission(path: string, course: Wanted[]): Promise<Submission>;
