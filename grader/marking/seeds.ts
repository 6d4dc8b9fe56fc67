/** A student's run keeps to this seed, so that feedback holds still while they work. */
export const DEFAULT_SEED = 1763;

/** A seed from 0 to 2^31 - 1 that depends on the run's seed and a name alone (FNV-1a, then a final mix). */
export function seedFor(seed: number, name: string): number {
  let hash = 0x811c9dc5;
  for (const character of `${seed}/${name}`) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 1;
}
