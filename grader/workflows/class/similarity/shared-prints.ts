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
): { overlaps: Iterable<Overlap>; isRare(print: number): boolean } {
  const owners = prints.length;
  const entries = new Float64Array(prints.reduce((sum, own) => sum + own.length, 0));
  let filled = 0;
  for (const [owner, own] of prints.entries())
    for (const print of own) entries[filled++] = print * owners + owner;
  entries.sort();

  const common = new Set<number>();
  const rareCounts = new Uint32Array(owners);
  const ownerAt = Uint32Array.from(entries, (entry) => entry % owners);
  /** For each owner, the ranges of `entries` that hold the later owners of each of their rare prints. */
  const ranges = prints.map((): number[] => []);
  for (let start = 0, end = 0; start < entries.length; start = end) {
    const print = Math.floor(entries[start] / owners);
    while (end < entries.length && entries[end] < (print + 1) * owners) end++;
    if (end - start > most) common.add(print);
    for (let at = start; at < end && end - start <= most; at++) {
      rareCounts[ownerAt[at]]++;
      if (at + 1 < end) ranges[ownerAt[at]].push(at + 1, end);
    }
  }

  // One owner at a time, as a large class has millions of pairs that share a print or two by chance.
  function* overlaps(): Generator<Overlap> {
    const counts = new Uint32Array(owners);
    for (const [first, own] of ranges.entries()) {
      const met: number[] = [];
      for (let range = 0; range < own.length; range += 2)
        for (let at = own[range]; at < own[range + 1]; at++)
          if (counts[ownerAt[at]]++ === 0) met.push(ownerAt[at]);
      for (const second of met) {
        const shared = counts[second];
        counts[second] = 0;
        if (shared >= least)
          yield { first, second, shared, share: shared / Math.min(rareCounts[first], rareCounts[second]) };
      }
    }
  }
  return { overlaps: overlaps(), isRare: (print) => !common.has(print) };
}
