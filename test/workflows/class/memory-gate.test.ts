import { expect, onTestFinished, test, vi } from "vitest";
import { MemoryGate } from "../../../grader/workflows/class/mark/memory-gate.ts";

/** How many jobs were running as each one started. Each uses its gigabytes for a second. */
async function crowds(freeGigabytes, appetites) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let [used, running] = [0, 0];
  const gate = new MemoryGate(() => (freeGigabytes - used) * 1e9);
  const jobs = appetites.map((gigabytes) =>
    gate.within(async () => {
      const crowd = ++running;
      used += gigabytes;
      await new Promise((end) => setTimeout(end, 1000));
      used -= gigabytes;
      running--;
      return crowd;
    }),
  );
  await vi.runAllTimersAsync();
  return Promise.all(jobs);
}

test("small jobs run side by side, and more of them once they are known to be small", async () => {
  const seen = await crowds(3, Array(30).fill(0.1));
  expect([seen.slice(0, 3), Math.max(...seen)]).toEqual([[1, 2, 3], 12]);
});

test("large jobs wait for each other, until they are forgotten", async () => {
  const seen = await crowds(1.9, [...Array(4).fill(1.2), ...Array(20).fill(0.1)]);
  expect(seen.slice(0, 20)).toEqual(Array(20).fill(1));
  expect(seen.at(-1)).toBeGreaterThan(1);
});

test("one job runs however little is free", async () => {
  expect(await crowds(0.1, [1, 1])).toEqual([1, 1]);
});
