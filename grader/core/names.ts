import { distance } from "fastest-levenshtein";

/** Case, `_`, `.` and `-` do not tell names apart: `hpd_95`, `hpd95` and `HPD.95` are one. */
export const normaliseName = (name: string): string => name.toLowerCase().replace(/[\s_.-]/g, "");

/** The candidate that `name` is most likely a misspelling of, if any is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = normaliseName(name);
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 4)) + 1;
  for (const candidate of candidates) {
    const edits = distance(wanted, normaliseName(candidate));
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}
