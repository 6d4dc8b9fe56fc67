import type { Shape, Value } from "../../schemas/shape.ts";
import type { Raw } from "../runner/program.ts";

export type Reading =
  | {
      value: Value;
      /** For each number that was typed as a decimal, in reading order: the place value of its last digit. */
      lastPlaces: (number | undefined)[];
      problem?: undefined;
    }
  | { problem: string };

/**
 * Reads what a program gave, or a student typed, as the declared shape. Only literal lengths are checked.
 * NaN and infinities come through. `problem` is a sentence that says what was wanted and what came.
 */
export declare function readShape(raw: Raw, shape: Shape): Reading;
