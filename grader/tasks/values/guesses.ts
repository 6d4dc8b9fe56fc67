/** What follows for the mark when an answer's names were not understood, and its values were taken in order. */
import type { Value } from "../../../schemas/shape.ts";
import { listOf } from "../../core/words.ts";
import { placesInSeries } from "./match-fields.ts";
import { isSummary } from "./quantities.ts";
import type { Guess, Path } from "./read-shape.ts";
import { quoted } from "./typed-text.ts";

/** Whether a value would be right at this place in the answer. */
export type Fits = (value: unknown, path: Path) => boolean;

export const valueAt = (value: Value, path: Path): unknown =>
  path.reduce<unknown>((part, key) => (part as Record<string, unknown> | undefined)?.[key], value);

export const guessNote = ({ names, slots }: Guess): string =>
  `Read by order: ${listOf(names.map((name, at) => `${quoted(name)} as ${slots[at].name}`))}.`;

export const unclearNames = ({ names, slots }: Guess): string =>
  `It is not clear which of ${listOf(names.map(quoted))} is which. Name them ${listOf(slots.map(({ name }) => name))}.`;

/** Whether a value is wrong where it was put, but right in another of the guessed places. */
function isMisplaced({ slots }: Guess, value: Value, fits: Fits): boolean {
  const wrong = slots.filter(({ path }) => !fits(valueAt(value, path), path));
  return wrong.some((from) => wrong.some((to) => fits(valueAt(value, from.path), to.path)));
}

/** Rival cases, such as staying and switching, have probabilities that add up to 1. */
function areRivalCases({ slots }: Guess, right: Value): boolean {
  if (slots.some(({ name }) => isSummary(name))) return false;
  const shares = slots.map(({ path }) =>
    typeof path.at(-1) === "string" ? valueAt(right, path) : undefined,
  );
  if (!shares.every((share): share is number => typeof share === "number" && share >= 0)) return false;
  return Math.abs(shares.reduce((sum, share) => sum + share, 0) - 1) < 1e-9;
}

/** Names such as `p1, p2` or `2.5%, 97.5%` state their own order, as a list does. */
function stateTheirOrder({ names }: Guess): boolean {
  const numbers = names.map((name) => Number(/\d+(?:\.\d+)?/.exec(name)?.[0]));
  return numbers.every((number, at) => at === 0 || number > numbers[at - 1]);
}

export interface Stakes {
  value: Value;
  right: Value;
  /** What the task's named mistakes give. */
  mistakes: Value[];
  fits: Fits;
}

/**
 * Whether the mark would rest on the guess: another order would earn more, or the names are numbered in another
 * order, or a swap is a likely mistake in this task, so that the names could hide one.
 */
export function decidesTheMark(guess: Guess, { value, right, mistakes, fits }: Stakes): boolean {
  if (guess.slots.length < 2) return false;
  if (isMisplaced(guess, value, fits)) return true;
  const earnsNothing = guess.slots.every(({ path }) => !fits(valueAt(value, path), path));
  if (earnsNothing || stateTheirOrder(guess)) return false;
  const isSwap = (mistake: Value): boolean =>
    isMisplaced(guess, mistake, fits) &&
    guess.slots.every((from) => guess.slots.some((to) => fits(valueAt(mistake, from.path), to.path)));
  const isOutOfOrder = placesInSeries(guess.names)?.some((place, at) => place !== at) ?? false;
  return isOutOfOrder || areRivalCases(guess, right) || mistakes.some(isSwap);
}
