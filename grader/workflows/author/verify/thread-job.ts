/** What passes between `openThreads` and its threads. */

import type { Interpreters } from "../../../core/language.ts";
import type { Variant } from "../../../course/variants/variant.ts";
import type { VariantsVerification } from "../../variants/verify-variants.ts";
import type { TaskVerification } from "./verify-exercise.ts";

export interface ThreadJob {
  sourceFolder: string;
  compiledFolder: string;
  interpreters: Interpreters;
  /** An exercise to verify, or one of its variants to compile and perhaps to check. */
  work:
    | { id: string; seed: number; withVariants: boolean }
    | { id: string; variant: Variant; isToCheck: boolean };
}

export interface PassedExercise {
  tasks: TaskVerification[];
  /** Present if they were tried, and passed too. */
  variants?: VariantsVerification;
}
