import type { Result } from "../../schemas/result.ts";
import type { Course } from "../course/course.ts";
import { createGrader } from "../marking/grader.ts";
import type { GraderOptions, Job } from "../marking/job.ts";
import { remember } from "../memo.ts";
import type { CodeLanguage } from "../runner/program.ts";
import { interpreterOf } from "../runner/runtime.ts";
import { interpreterFingerprint } from "../sandbox/fingerprint.ts";

/** Whatever does a batch's jobs. */
export interface Marker {
  /** How many jobs to keep in hand. */
  concurrency: number;
  mark(job: Job): Promise<Result>;
  /** Changes when the interpreter that would run a language does. */
  fingerprint(language: CodeLanguage): Promise<string>;
  close(): Promise<void>;
}

export function localMarker(course: Course, options: GraderOptions, concurrency: number): Marker {
  const grader = createGrader(course, { ...options, reuse: true });
  const fingerprints = new Map<CodeLanguage, Promise<string>>();
  return {
    concurrency,
    mark: grader.mark,
    fingerprint: (language) =>
      remember(fingerprints, language, () =>
        interpreterFingerprint(language, interpreterOf(language, options.interpreters)),
      ),
    close: grader.close,
  };
}
