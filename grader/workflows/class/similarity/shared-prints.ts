/** Two owners, by their indices, and how many of their rare prints are the same. */
export interface Overlap {
  first: number;
  second: number;
  shared: number;
  /** The share of the rare prints of whichever has fewer. */
  share: number;
}

/** What more students than this share is the course's or common practice. The cap keeps the work linear. */
export const mostSharers = (students: number): number =>
  Math.min(30, Math.max(10, Math.round(students / 30)));

/**
 * The pairs of owners that have at least `least` rare prints in common. A print is a 32-bit hash, and is rare if at
 * most `most` owners have it.
 */
export function overlapsOf(
  prints: Uint32Array[],
  most: number,
  least: number,
): { overlaps: Overlap[]; isRare(print: number): boolean } {
  const owners = prints.length;
  const entries = new Float64Array(prints.reduce((sum, own) => sum + own.length, 0));
  let filled = 0;
  for (const [owner, own] of prints.entries())
    for (const print of own) entries[filled++] = print * owners + owner;
  entries.sort();

  const common = new Set<number>();
  const rareCounts = new Uint32Array(owners);
  const sharedCounts = new Map<number, number>();
  for (let start = 0, end = 0; start < entries.length; start = end) {
    const print = Math.floor(entries[start] / owners);
    while (end < entries.length && entries[end] < (print + 1) * owners) end++;
    if (end - start > most) common.add(print);
    for (let a = start; a < end && end - start <= most; a++) {
      rareCounts[entries[a] % owners]++;
      for (let b = a + 1; b < end; b++) {
        const pair = (entries[a] % owners) * owners + (entries[b] % owners);
        sharedCounts.set(pair, (sharedCounts.get(pair) ?? 0) + 1);
      }
    }
  }
  const overlaps: Overlap[] = [];
  for (const [pair, shared] of sharedCounts) {
    const [first, second] = [Math.floor(pair / owners), pair % owners];
    if (shared >= least)
      overlaps.push({
        first,
        second,
        shared,
        share: shared / Math.min(rareCounts[first], rareCounts[second]),
      });
  }
  return { overlaps, isRare: (print) => !common.has(print) };
}
