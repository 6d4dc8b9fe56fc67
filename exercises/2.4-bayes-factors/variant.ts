import { drawRounded } from "../lib/draw.ts";

/** The data always favour H1 by between 2 and 8 to 1: they lean that way, but not decisively. */
export function variant(): Record<string, number> {
  const n = drawRounded(5, 20);
  // The logarithm of B10 is n (xbar - 1/2).
  return { n, xbar: drawRounded(0.5 + 0.8 / n, 0.5 + 2 / n, 3) };
}
