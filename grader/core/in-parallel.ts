import pMap from "p-map";

/** `pMap`, but after a failure the work in hand is finished before the error is thrown. */
export async function inParallel<Item>(
  items: Item[],
  concurrency: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  await pMap(items, (item) => failures.length || work(item).catch((error) => failures.push(error)), {
    concurrency,
  });
  if (failures.length > 0) throw failures[0];
}
