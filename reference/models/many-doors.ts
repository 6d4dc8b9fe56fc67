import { requireCount } from "../domain.ts";

/** The probability that the prize is behind the player's door, and behind any one other closed door. */
export interface DoorChances {
  readonly staying: number;
  readonly switching: number;
}

/**
 * Monty Hall with N doors, of which a host who knows opens k empty ones at random, never the player's:
 * staying wins with 1 / N, and switching with (N − 1) / (N (N − 1 − k)). For whole 0 ≤ k ≤ N − 2.
 */
export function manyDoorsChances(doors: number, opened: number): DoorChances {
  requireCount("opened", opened);
  requireCount("doors", doors, opened + 2);
  return { staying: 1 / doors, switching: (doors - 1) / (doors * (doors - 1 - opened)) };
}
