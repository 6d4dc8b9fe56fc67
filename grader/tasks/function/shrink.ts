import type { Arbitrary, Value as Generated } from "fast-check";
import type { Inputs } from "../../../schemas/shape.ts";

const CANDIDATES_PER_BATCH = 6;
const MOST_CANDIDATES = 1500;

/**
 * Follows fast-check's shrinks for as long as one still fails. Candidates go out in batches, to save round trips.
 * `firstFailing` gives the index of the first that fails, -1 if none does, or undefined to give up.
 */
export async function shrink(
  arbitrary: Arbitrary<Inputs>,
  start: Generated<Inputs>,
  firstFailing: (candidates: Inputs[]) => Promise<number | undefined>,
): Promise<void> {
  const seen = new Set<string>();
  let candidates: Iterator<Generated<Inputs>> = arbitrary.shrink(start.value, start.context);
  while (seen.size < MOST_CANDIDATES) {
    const batch: Generated<Inputs>[] = [];
    const keys: string[] = [];
    while (batch.length < CANDIDATES_PER_BATCH) {
      const { done, value } = candidates.next();
      if (done) break;
      const key = JSON.stringify(value.value);
      if (seen.has(key)) continue;
      batch.push(value);
      keys.push(key);
    }
    const index = batch.length === 0 ? undefined : await firstFailing(batch.map(({ value }) => value));
    if (index === undefined) return;
    for (const key of index < 0 ? keys : keys.slice(0, index + 1)) seen.add(key);
    if (index >= 0) candidates = arbitrary.shrink(batch[index].value, batch[index].context);
  }
}
