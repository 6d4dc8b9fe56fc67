/** Small pieces of English that every message shares. */

export const shorten = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}...` : text;

/** `a`, `a and b`, `a, b and c`. */
export const listOf = (items: string[], conjunction = "and"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A count, such as 12,500. `toLocaleString` takes 15 ms to start. */
export const thousands = (count: number): string => `${Math.round(count)}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

const GREEK_NAMES =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );

/** The name of a letter from α to ω, or from Α to Ω. */
export function greekName(letter: string): string {
  const lower = letter.toLowerCase();
  const name = GREEK_NAMES[lower.charCodeAt(0) - "α".charCodeAt(0)];
  return letter === lower ? name : name[0].toUpperCase() + name.slice(1);
}
