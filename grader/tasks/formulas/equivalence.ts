import { evaluate } from "./evaluate.ts";
import type { Formula } from "./formula.ts";
import { divide, logOfSize, toNumber, type Wide } from "./wide-number.ts";

export type Point = Record<string, number>;

/** Loose enough for 3.14159 in place of pi. */
const RELATIVE_TOLERANCE = 1e-5;
/** Cancellation leaves this much of a zero, as a share of the formula's usual size. */
const LOG_DUST = Math.log(1e-9);
/** A formula may be undefined at a few points, as H * Gamma(H) is at H = 0, if it is right at the rest. */
const UNDEFINED_SHARE = 0.2;

const isDefined = ({ value }: Wide): boolean => Number.isFinite(value);
const isOne = (ratio: Wide): boolean => Math.abs(toNumber(ratio) - 1) <= RELATIVE_TOLERANCE;

export interface Comparison {
  equal: boolean;
  /** A point where the formula has no value, if it has too many of them. */
  undefinedAt?: Point;
}

/**
 * Compares two formulas on groups of points. With `upToConstant`, each group may have its own positive factor,
 * so the points of a group differ only in the symbols that the factor may not depend on.
 */
export function compareFormulas(
  actual: Formula,
  expected: Formula,
  groups: Point[][],
  upToConstant: boolean,
): Comparison {
  const samples = groups.map((group) =>
    group
      .map((point) => ({ point, given: evaluate(actual, point), wanted: evaluate(expected, point) }))
      .filter(({ wanted }) => isDefined(wanted)),
  );
  const all = samples.flat();
  const gaps = all.filter(({ given }) => !isDefined(given));
  if (all.length === 0 || gaps.length > UNDEFINED_SHARE * all.length)
    return { equal: false, undefinedAt: gaps[0]?.point };

  const sizes = all.map(({ wanted }) => logOfSize(wanted)).sort((a, b) => a - b);
  const usualSize = sizes[sizes.length >> 1];
  const dust = (Number.isFinite(usualSize) ? usualSize : 0) + LOG_DUST;
  const equal = samples.every((group) => {
    const ratios = group
      .filter(({ given, wanted }) => isDefined(given) && Math.max(logOfSize(given), logOfSize(wanted)) > dust)
      .map(({ given, wanted }) => divide(given, wanted));
    return ratios.every((ratio) =>
      upToConstant ? ratio.value > 0 && isOne(divide(ratio, ratios[0])) : isOne(ratio),
    );
  });
  return { equal };
}
