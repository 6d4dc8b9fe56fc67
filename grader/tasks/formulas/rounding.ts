/** Whether a formula is right but for constants that were rounded, such as 0.289 for 1 / sqrt(12). */
import { dot } from "../../../reference/numerics/arrays.ts";
import type { Formula, Literal } from "./formula.ts";

/** More decimals than this are taken as typed, which bounds the work of the search. */
const MOST_ROUNDED = 8;
/** As typed, a formula must be this close at most points. Otherwise `1.00e3 - 1000` could stand for anything. */
const USUAL_ERROR = 0.02;
const LINEARISATIONS = 4;
const SWEEPS = 2000;

function mapLiterals(formula: Formula, change: (literal: Literal) => Literal): Formula {
  const map = (part: Formula): Formula => mapLiterals(part, change);
  switch (formula.type) {
    case "number":
      return change(formula);
    case "constant":
    case "symbol":
      return formula;
    case "negate":
      return { ...formula, operand: map(formula.operand) };
    case "binary":
      return { ...formula, left: map(formula.left), right: map(formula.right) };
    case "call":
      return { ...formula, args: formula.args.map(map) };
    case "cases":
      return { ...formula, value: map(formula.value), otherwise: map(formula.otherwise) };
  }
}

/** Half a unit of the last figure. */
const slackOf = ({ value, figures = 0 }: Literal): number =>
  0.5 * 10 ** (Math.floor(Math.log10(value)) + 1 - figures);

/** The shifts within ±1 that bring the errors nearest to zero if they change linearly: coordinate descent. */
function bestShifts(start: number[], errors: number[], slopes: number[][]): number[] {
  const products = slopes.map((row) => slopes.map((other) => dot(row, other)));
  const gradient = slopes.map((row) => dot(row, errors));
  const shifts = [...start];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [i, row] of products.entries()) {
      const step = Math.max(-1, Math.min(1, shifts[i] - (gradient[i] / row[i] || 0))) - shifts[i];
      shifts[i] += step;
      for (const [j, product] of row.entries()) gradient[j] += step * product;
    }
  }
  return shifts;
}

/**
 * The formula with each decimal of at least `leastFigures` figures replaced by a number that rounds to it,
 * chosen to make the relative errors least. The caller still has to compare the result.
 */
export function unrounded(
  formula: Formula,
  leastFigures: number,
  errorsOf: (formula: Formula) => number[],
): Formula | undefined {
  const rounded: Literal[] = [];
  mapLiterals(formula, (literal) => {
    if ((literal.figures ?? 0) >= leastFigures && !rounded.includes(literal)) rounded.push(literal);
    return literal;
  });
  if (rounded.length === 0 || rounded.length > MOST_ROUNDED) return undefined;
  const asTyped = errorsOf(formula);
  if (asTyped.filter((error) => Math.abs(error) <= USUAL_ERROR).length <= asTyped.length / 2)
    return undefined;

  const shifted = (shifts: number[]): Formula =>
    mapLiterals(formula, (literal) => {
      const shift = shifts[rounded.indexOf(literal)];
      return shift ? { ...literal, value: literal.value + shift * slackOf(literal) } : literal;
    });
  const errorsAt = (shifts: number[]): number[] =>
    errorsOf(shifted(shifts)).map((error) => (Number.isFinite(error) ? error : 0));
  const nudge = 1e-3;
  let shifts = rounded.map(() => 0);
  for (let pass = 0; pass < LINEARISATIONS; pass++) {
    const errors = errorsAt(shifts);
    const slopes = shifts.map((shift, i, all) =>
      errorsAt(all.with(i, shift + nudge)).map((error, point) => (error - errors[point]) / nudge),
    );
    shifts = bestShifts(shifts, errors, slopes);
  }
  return shifted(shifts);
}
