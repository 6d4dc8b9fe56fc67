import type { Result } from "../../../../schemas/result.ts";
import { interpreterOf } from "../../../core/language.ts";
import { remember } from "../../../core/memo.ts";
import type { Course } from "../../../course/course.ts";
import { findInterpreter } from "../../../execution/sandbox/interpreter.ts";
import { languageNamed } from "../../../languages/registry.ts";
import { createGrader } from "../../../marking/grader.ts";
import type { GraderOptions, Job } from "../../../marking/job.ts";
import { MemoryGate } from "./memory-gate.ts";

/** The graders that do a batch's jobs: this machine's, or a queue's workers. */
export interface Pool {
  /** How many jobs to keep in hand. */
  concurrency: number;
  mark(job: Job): Promise<Result>;
  /** Changes when the interpreter that would run a language does. */
  fingerprint(language: string): Promise<string>;
  close(): Promise<void>;
}

export function localPool(course: Course, options: GraderOptions, concurrency: number): Pool {
  const grader = createGrader(course, { ...options, reuse: true, marksCount: true });
  const memory = new MemoryGate();
  const fingerprints = new Map<string, Promise<string>>();
  return {
    concurrency,
    mark: (job) => memory.within(() => grader.mark(job)),
    fingerprint: (language) =>
      remember(fingerprints, language, async () => {
        const known = languageNamed(language);
        return (await findInterpreter(known, interpreterOf(known, options.interpreters))).fingerprint;
      }),
    close: grader.close,
  };
}
