import { drawRounded } from "../lib/draw.ts";

/** The colleague's limit always lies between the two largest yields, as part (c) needs. */
export function variant(): Record<string, number> {
  const y1 = drawRounded(2, 9);
  const y2 = y1 + drawRounded(2, 12);
  const limit = y2 + drawRounded(2, 12);
  return {
    a: drawRounded(1.5, 5, 1),
    x0: drawRounded(0.1, 0.9, 2),
    y1,
    y2,
    y3: limit + drawRounded(1, 12),
    limit,
  };
}
