/** A function that computes its result on the first call, and remembers it. */
export function once<Result>(compute: () => Result): () => Result {
  let remembered: { result: Result } | undefined;
  return () => {
    remembered ??= { result: compute() };
    return remembered.result;
  };
}

/** The entry under a key, which is made if it is not there yet. */
export function remember<Key, Entry>(entries: Map<Key, Entry>, key: Key, make: () => Entry): Entry {
  if (!entries.has(key)) entries.set(key, make());
  return entries.get(key) as Entry;
}
