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

/** A function of an object that never changes. It remembers each result for as long as the object lives. */
export function perObject<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
