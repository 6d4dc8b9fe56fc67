import { evaluate } from "./evaluate.ts";
import type { Formula } from "./formula.ts";
import { unrounded } from "./rounding.ts";
import { divide, logOfSize, toNumber, type Wide } from "./wide-number.ts";

export type Point = Record<string, number>;

/** A constant may be rounded to this many significant figures. */
export const LEAST_FIGURES = 3;
/** Loose enough for 3.14159 in place of pi. */
const RELATIVE_TOLERANCE = 1e-5;
/** Cancellation leaves this much of a zero, as a share of the formula's usual size. */
const LOG_DUST = Math.log(1e-9);
/** A formula may be undefined at a few points, as H * Gamma(H) is at H = 0, if it is right at the rest. */
const UNDEFINED_SHARE = 0.2;

const isDefined = ({ value }: Wide): boolean => Number.isFinite(value);

export interface Comparison {
  equal: boolean;
  /** A point where the formula has no value, if it has too many of them. */
  undefinedAt?: Point;
}

interface Sample {
  point: Point;
  given: Wide;
  wanted: Wide;
}

const sample = (actual: Formula, expected: Formula, groups: Point[][]): Sample[][] =>
  groups.map((group) =>
    group
      .map((point) => ({ point, given: evaluate(actual, point), wanted: evaluate(expected, point) }))
      .filter(({ wanted }) => isDefined(wanted)),
  );

/** One for each sample. It is 0 where there is nothing to compare. */
function relativeErrors(samples: Sample[][], upToConstant: boolean): number[] {
  const sizes = samples.flat().map(({ wanted }) => logOfSize(wanted));
  const usualSize = sizes.sort((a, b) => a - b)[sizes.length >> 1];
  const dust = (Number.isFinite(usualSize) ? usualSize : 0) + LOG_DUST;
  return samples.flatMap((group) => {
    const ratios = group.map(({ given, wanted }) =>
      isDefined(given) && Math.max(logOfSize(given), logOfSize(wanted)) > dust
        ? divide(given, wanted)
        : undefined,
    );
    const factor = upToConstant ? ratios.find((ratio) => ratio !== undefined) : undefined;
    return ratios.map((ratio) => {
      if (!ratio) return 0;
      if (!factor) return toNumber(ratio) - 1;
      return ratio.value > 0 ? toNumber(divide(ratio, factor)) - 1 : Infinity;
    });
  });
}

/**
 * Compares formulas on groups of points. With `upToConstant`, each group may have its own positive factor,
 * so the points of a group differ only in the symbols that the factor may not depend on.
 */
export function comparerOn(groups: Point[][], upToConstant: boolean) {
  function compare(actual: Formula, expected: Formula): Comparison {
    const samples = sample(actual, expected, groups);
    const all = samples.flat();
    const gaps = all.filter(({ given }) => !isDefined(given));
    if (all.length === 0 || gaps.length > UNDEFINED_SHARE * all.length)
      return { equal: false, undefinedAt: gaps[0]?.point };
    const errors = relativeErrors(samples, upToConstant);
    return { equal: errors.every((error) => Math.abs(error) <= RELATIVE_TOLERANCE) };
  }

  /** Whether `actual` is what comes of rounding the constants of `expected`, each to `leastFigures` or more. */
  function isRoundingOf(actual: Formula, expected: Formula, leastFigures = LEAST_FIGURES): boolean {
    const errorsOf = (formula: Formula) => relativeErrors(sample(formula, expected, groups), upToConstant);
    const exact = unrounded(actual, leastFigures, errorsOf);
    return exact !== undefined && compare(exact, expected).equal;
  }
  return { compare, isRoundingOf };
}
