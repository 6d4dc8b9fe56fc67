import { describe, expect, test } from "vitest";
import { compiled, outcome, real, record } from "../support.ts";

const between = (min, max, type = "real") => ({ type, min, max });
const sum = (numbers) => numbers.reduce((total, x) => total + x, 0);
const task = (fields, solution, more) => compiled({ kind: "function", ...fields }, solution, more);

describe("names in a result", () => {
  const fields = { parameters: { k: between(0, 9) }, returns: record("a", "b") };
  const solution = (k) => [1 + k, 20 - k];

  test.each([
    [(k) => ({ beta: 20 - k, alpha: 1 + k }), {}, "pass"],
    [(k) => ({ wins: 1 + k, losses: 20 - k }), {}, "pass"],
    [(k) => ({ losses: 20 - k, wins: 1 + k }), {}, "unreadable"],
    [(k) => ({ losses: 1 + k, wins: 20 - k }), { swapped: (k) => [20 - k, 1 + k] }, "unreadable"],
    [(k) => ({ b: 1 + k, a: 20 - k }), {}, "fail"],
  ])("%s, with the mistakes %o, is %s", async (answer, mistakes, expected) => {
    expect(outcome(await (await task(fields, solution, { mistakes })).mark(answer))).toBe(expected);
  });
});

test("a field has its own tolerance, and a slip is named", async () => {
  const returns = { type: "record", fields: { a: real, b: { ...real, tolerance: { absolute: 0.1 } } } };
  const { mark } = await task({ parameters: { x: between(1, 9) }, returns }, (x) => [x, x]);
  expect((await mark((x) => [x, x + 0.05])).status).toBe("pass");
  expect((await mark((x) => [x + 0.05, x])).share).toBe(0.5);
  expect((await mark((x) => [-x, x])).notes).toEqual([expect.stringMatching(/sign/)]);
});

describe("a log density", () => {
  const parameters = {
    theta: between(-0.3, 0.99),
    n: between(1, 30, "integer"),
    y: between(0, "n", "integer"),
  };
  const kernel = (theta, n, y) =>
    theta <= 0 ? -Infinity : y * Math.log(theta) + (n - y) * Math.log(1 - theta);
  const withPrior = (theta, n, y) => kernel(theta, n + 2, y + 1);
  const density = () =>
    task({ parameters, log_density_in: ["theta"] }, withPrior, { mistakes: { "no-prior": kernel } });

  test("may add any constant that is free of its parameters", async () => {
    const { mark, audit } = await density();
    expect((await mark((theta, n, y) => withPrior(theta, n, y) + n * y - 7)).status).toBe("pass");
    expect(await audit()).toEqual([]);
  });

  test.each([
    ["a constant", () => 0],
    ["a huge constant", (theta) => (theta <= 0 ? -Infinity : 1e18)],
    ["nowhere above zero", () => -Infinity],
    ["twice the density", (...args) => 2 * withPrior(...args)],
    ["a wider support", (theta, n, y) => withPrior(Math.abs(theta) || 0.5, n, y)],
  ])("is not %s", async (_, answer) => {
    expect((await (await density()).mark(answer)).status).toBe("fail");
  });

  test("is diagnosed up to a constant too, on a small input", async () => {
    const verdict = await (await density()).mark((theta, n, y) => kernel(theta, n, y) + 100 + n);
    expect(verdict).toMatchObject({ mistake: "no-prior", counterexample: { args: { n: 1, y: 0 } } });
    expect(Math.abs(verdict.counterexample.expected - 101)).toBeLessThan(10);
  });

  test("on a grid shares one constant", async () => {
    const grid = { type: "vector", length: "k", of: between(0.01, 0.99), sorted: true };
    const fields = {
      sizes: { k: { min: 2, max: 5 } },
      parameters: { ...parameters, theta: grid },
      returns: { type: "vector" },
      log_density_in: ["theta"],
    };
    const onGrid = (shift) => (thetas, n, y) => thetas.map((theta, at) => kernel(theta, n, y) + shift(n, at));
    const { mark } = await task(
      fields,
      onGrid(() => 0),
    );
    expect((await mark(onGrid((n) => n))).status).toBe("pass");
    expect((await mark(onGrid((_, at) => at))).status).toBe("fail");
  });
});

test("bounds hold entry by entry and sorted vectors rise, in generated and in shrunk inputs", async () => {
  const vector = (of, more) => ({ type: "vector", length: "n", of, ...more });
  const parameters = {
    trials: vector(between(0, 20, "integer")),
    successes: vector(between(0, "trials", "integer")),
    grid: vector(between(0, 1), { sorted: true }),
  };
  const seen = [];
  const { mark } = await task({ sizes: { n: { min: 2, max: 8 } }, parameters }, (_, successes) =>
    sum(successes),
  );
  const { counterexample } = await mark((trials, successes, grid) => {
    seen.push(
      successes.every((y, at) => y <= trials[at]) && grid.every((x, at) => at === 0 || x > grid[at - 1]),
    );
    return Math.min(sum(successes), 2);
  });
  expect(new Set(seen)).toEqual(new Set([true]));
  expect([counterexample.args.trials.length, counterexample.expected]).toEqual([2, 3]);
  const unlike = { ...parameters, successes: { ...parameters.successes, length: 3 } };
  await expect(task({ sizes: { n: { min: 2, max: 8 } }, parameters: unlike }, () => 0)).rejects.toThrow(
    /same length/,
  );
});

test("checks may finish and filter a draw in their own time", async () => {
  const checks = { finish: async ({ x }) => ({ x: 2 * x }), accepts: async ({ x }) => x > 4 };
  const { mark } = await task({ parameters: { x: between(0, 9, "integer") } }, (x) => x, { checks });
  expect((await mark(() => -1)).counterexample.args).toEqual({ x: 6 });
});

describe("a table", () => {
  const columns = {
    trials: between(1, 20, "integer"),
    wins: between(0, "trials", "integer"),
    group: { type: "label", of: ["a", "b"] },
  };
  const fields = {
    sizes: { n: { min: 1, max: 9 } },
    parameters: { data: { type: "table", rows: "n", columns } },
  };
  const winsOfB = (rows) => sum(rows.filter(({ group }) => group === "b").map(({ wins }) => wins));
  const data = { trials: [3, 4], wins: [1, 2], group: ["a", "b"] };

  test("is generated within its bounds, and shrinks to one row", async () => {
    const { mark, audit } = await task(
      { ...fields, edge_cases: [{ data }], known: [{ args: { data }, answer: 2 }] },
      winsOfB,
    );
    expect(await audit()).toEqual([]);
    expect((await mark((rows) => winsOfB(rows.filter(({ wins, trials }) => wins <= trials)))).status).toBe(
      "pass",
    );
    expect((await mark((rows) => sum(rows.map(({ wins }) => wins)))).counterexample).toEqual({
      args: { data: { trials: [1], wins: [1], group: ["a"] } },
      call: 'answer([{"trials":1,"wins":1,"group":"a"}])',
      expected: 0,
      actual: 1,
    });
  });

  test.each([
    [{ ...data, group: ["a", "c"] }, /each of its columns/],
    [{ ...data, wins: [1] }, /each of its columns/],
    [{ ...data, wins: [1, 5] }, /outside the ranges/],
  ])("refuses the edge case %j", async (table, message) => {
    await expect(task({ ...fields, edge_cases: [{ data: table }] }, winsOfB)).rejects.toThrow(message);
  });
});
