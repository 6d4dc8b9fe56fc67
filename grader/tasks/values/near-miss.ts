/** The kinds of slip that turn a right number into a wrong one. */
import { DEFAULT_FIGURES, figuresOf, placeOfFigure, within } from "./compare.ts";

/** One number that is not right. */
export interface Miss {
  given: number;
  right: number;
  /** The place value of the last digit, if it was typed. */
  lastPlace?: number;
}

/** Whether it is the true number, rounded at the last digit that the student gave. */
export function isRoundedTooFar({ given, right, lastPlace }: Miss): boolean {
  if (given === 0 || !Number.isFinite(given)) return false;
  const figures = figuresOf(given);
  // The last zero of 1190 is taken for rounding, but not that of 20.
  const shortest = Math.min(figures < DEFAULT_FIGURES ? 1 : Infinity, placeOfFigure(given, figures));
  const place = lastPlace !== undefined && lastPlace < 1 ? lastPlace : Math.max(lastPlace ?? 0, shortest);
  return within({ absolute: place / 2 })(given, right);
}

/** Each slip, with what undoes it. */
const SLIPS: [message: string, undo: (x: number) => number][] = [
  ["The size is right, but not the sign.", (x) => -x],
  [
    "This is 100 times too large. If it is a percentage, give the fraction, or type the % sign.",
    (x) => x / 100,
  ],
  ["This is 100 times too small. Is a percentage asked for?", (x) => x * 100],
  ["This is the natural log of what is asked for.", Math.exp],
  ["This is the log to base 10 of what is asked for.", (x) => 10 ** x],
  ["The task asks for the natural log of this.", Math.log],
  ["The task asks for the log to base 10 of this.", Math.log10],
  ["Check the base of the log: this fits base e where base 10 is wanted.", (x) => x / Math.LN10],
  ["Check the base of the log: this fits base 10 where base e is wanted.", (x) => x * Math.LN10],
];

/** The one slip that explains every miss. It must hold to 1%, whatever the task's tolerance. */
export function slipBehind(misses: Miss[]): string | undefined {
  const isUndone = ({ given, right }: Miss, undo: (x: number) => number): boolean =>
    right !== 0 && given !== 0 && within({ relative: 0.01 })(undo(given), right);
  return SLIPS.find(([, undo]) => misses.length > 0 && misses.every((miss) => isUndone(miss, undo)))?.[0];
}
