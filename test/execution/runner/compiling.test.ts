import { expect, test } from "vitest";
import { Exchange, fixedBudget } from "../../../grader/execution/runner/exchange.ts";

/** What is left of 100 s after one reply that took 50 s. */
function leftAfter(compiling, compileSeconds) {
  const budget = fixedBudget(100, "Too slow.");
  let cpu = 0;
  const exchange = new Exchange(1, budget, { cpuSeconds: () => cpu, kill() {}, compileSeconds });
  cpu = 50;
  exchange.receive({ value: 1, compiling });
  return budget.allowed(0);
}

test("compiling is not charged", () => expect(leftAfter(20, 30)).toBe(70));

test("a forged report gains no more than the language's allowance", () => {
  expect(leftAfter(1e9, 30)).toBe(80);
  expect(leftAfter(1e9, undefined)).toBe(50);
});

test("code that never replies is stopped after its limit and the allowance, and charged its limit", async () => {
  const budget = fixedBudget(1, "Too slow.");
  let cpu = -8;
  const exchange = new Exchange(1, budget, {
    cpuSeconds() {
      cpu = Math.min(cpu + 8, 31);
      return cpu;
    },
    kill: (failure) => exchange.fail(failure),
    compileSeconds: 30,
  });
  await exchange.finished;
  expect([exchange.replies[0].failure.kind, cpu]).toEqual(["timeout", 31]);
  expect(budget.allowed(0)).toBeCloseTo(0, 0);
});
