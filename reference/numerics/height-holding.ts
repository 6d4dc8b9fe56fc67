import { sum } from "./arrays.ts";

/** The greatest of the heights, given in descending order, that with those before it makes up `share` of their sum. */
export function heightHolding(descending: readonly number[], share: number): number {
  let remaining = share * sum(descending);
  for (const height of descending) {
    remaining -= height;
    if (remaining <= 0) return height;
  }
  return 0;
}
