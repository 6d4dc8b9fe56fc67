import { drawRounded } from "../lib/draw.ts";

const [NEARBY, ALL] = [60, 300];

/** Exercise 1.12 reads the same file, so a variant leaves the file as it is, and drops a run of its distant supernovae. */
export function variant(): Record<string, string | number> {
  const dropped = drawRounded(30, 70);
  const first = drawRounded(NEARBY + 1, ALL - dropped + 1);
  return {
    omission: ` In this exercise alone, **leave out rows ${first} to ${first + dropped - 1}** (both included, counting from 1).`,
    count: ALL - dropped,
  };
}
