import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { expect, vi } from "vitest";

const require = createRequire(import.meta.url);
// The seed of test/support/seed-properties.ts. Shrinking a counterexample would only cost time.
require("fast-check").configureGlobal({
  seed: Number(process.env.PROPERTY_SEED ?? 1763),
  endOnFailure: true,
});

/** Adds vitest's `each` and `skipIf` to a `describe` or a `test`. */
const withModifiers = (declare) =>
  Object.assign(declare, {
    each: (rows) => (name, body) => {
      rows.forEach((row, i) => {
        declare(`${name} [${i}]`, () => (Array.isArray(row) ? body(...row) : body(row)));
      });
    },
    skipIf: (skip) => (skip ? withModifiers(() => {}) : declare),
  });

function stop() {
  throw new Error("Too many steps");
}

/**
 * Compiles a bundle once. Each call of the result loads one of its files afresh, and lists the tests.
 * They either count their `hits` by mutant, or spend `stepsLeft[0]` with one mutant `active`.
 */
export function testCollector(bundle) {
  const evaluate = compileFunction(bundle, [
    "require",
    "__file",
    "__active",
    "__hits",
    "__stepsLeft",
    "__stop",
  ]);
  return (file, { active = -1, hits, stepsLeft }) => {
    const tests = [];
    const titles = [];
    const test = withModifiers((title, run) => tests.push({ name: [...titles, title].join(" > "), run }));
    const describe = withModifiers((title, body) => {
      titles.push(title);
      body();
      titles.pop();
    });
    const vitest = { describe, test, it: test, expect, vi };
    evaluate((name) => (name === "vitest" ? vitest : require(name)), file, active, hits, stepsLeft, stop);
    return tests;
  };
}
