import { drawRounded } from "../lib/draw.ts";

/** Both ends of the interval stay well above 0, where three figures would ask for many decimals. */
export const variant = (): Record<string, number> => ({
  sigma: drawRounded(0.8, 2.4, 1),
  xbar: drawRounded(3, 15, 2),
});
