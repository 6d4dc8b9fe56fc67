import type { Result } from "../../schemas/result.ts";
import type { Course } from "../course/course.ts";

/** What an instructor adds to a student's page. */
export interface Remarks {
  /** Shown at the top, such as a late penalty and its reason. */
  general: string[];
  byTask: Record<string, string>;
  /** The marks are waiting for an instructor, so no total is shown. */
  provisional: boolean;
}

/** Gives a function that writes results of this course as pages. Statements are typeset once. */
export declare function feedbackPages(course: Course): (result: Result, remarks?: Remarks) => string;
