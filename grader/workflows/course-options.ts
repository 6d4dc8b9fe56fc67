import type { Course } from "../course/course.ts";
import { loadCourse } from "../course/load.ts";
import { interpretersOf } from "../languages/registry.ts";
/** Where the course is, and which interpreters to run. */
export interface CourseOptions {
  /** A course folder. The default is the built-in course. */
  course?: string;
  python?: string;
  rscript?: string;
}

export const courseOf = (options: CourseOptions): Promise<Course> =>
  loadCourse(options.course, interpretersOf(options));
