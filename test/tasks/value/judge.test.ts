import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../reference/random.ts";
import { compiled, outcome, real, record } from "../support.ts";

const value = (fields, solution, more) => compiled({ kind: "value", ...fields }, solution, more);
const outcomeOf = async (returns, right, answer, more) =>
  outcome(await (await value({ returns }, right, more)).mark(answer));

test.each([
  [21.25, [21.2, 21.3], [21.19, 21.31]],
  [0.1 - 1e-16, [0.1004, 0.0996], [0.1006]],
  [4.39e-42, [4.39e-42], [0, Number.NaN, Infinity]],
])("%d is met within half a unit of its third figure, ties included", async (right, passing, failing) => {
  for (const x of passing) expect(await outcomeOf(real, right, x)).toBe("pass");
  for (const x of failing) expect(await outcomeOf(real, right, x)).toBe("fail");
});

describe("names", () => {
  const doors = [record(["stay", "stick"], "change"), [1 / 3, 2 / 3]];
  const normal = [record("mean", "variance"), [10, 4]];
  const summary = [record("mean", "sd"), [0.4, 0.6]];
  const line = [record(["m", "slope"], ["b", "intercept"], "log_f"), [-1, 4.5, -0.79]];
  const errors = [record("m", "b", "m_sd", "b_sd"), [-1.1, 5.44, 0.0162, 0.0909]];
  const pair = [record(["intercept", "theta1"], ["slope", "theta2"]), [3, 7]];
  const interval = [record("lower", "upper"), [0.3, 0.7]];
  const named = [{ type: "vector", entries: ["A", ["B", "second"]] }, [0.605, 0.273]];
  const unnamed = [{ type: "vector", length: 2 }, [0.605, 0.273]];

  test.each([
    ["{switch: 2/3, stick: 1/3}", "pass", ...doors],
    ["{switch: 1/3, stick: 2/3}", "fail", ...doors],
    ["{swap: 1/3, keep: 2/3}", "unreadable", ...doors],
    ["{swap: 2/3, keep: 1/3}", "unreadable", ...doors],
    ["{swap: 1/2, keep: 1/2}", "fail", ...doors],
    ["{p1: 1/3, p2: 2/3}", "pass", ...doors],
    ["{mean: 10, sd: 4}", "unreadable", ...normal],
    ["{mu: 10, sigma: 4}", "unreadable", ...normal],
    ["{mean: 10, precision: 4}", "unreadable", ...normal],
    ["{median: 10, var: 4}", "unreadable", ...normal],
    ["{sigma2: 4, mu: 10}", "pass", ...normal],
    [{ "σ²": 4, μ: 10 }, "pass", ...normal],
    ["{sd: 2, post_var: 4, post_mean: 10}", "pass", ...normal],
    ["{sigma: 0.4, spread: 0.6}", "pass", ...summary],
    ["{sigma_sd: 0.6, sigma_mean: 0.4}", "pass", ...summary],
    ["{mu2: 0.4, sigma2: 0.6}", "pass", ...summary],
    ["{centre: 0.4, width: 0.6}", "pass", ...summary],
    ["{mean: 0.4, sqrt_var: 0.6}", "pass", ...summary],
    ["{mu1: 10, sigma2_1: 4}", "pass", ...normal],
    ["{scale: 0.6, loc: 0.4}", "pass", ...summary],
    ["{mean: 0.4, sigma2: 0.6}", "unreadable", ...summary],
    ["{intercept: 4.5, slope: -1, lnf: -0.79}", "pass", ...line],
    ["{m: -1, b: 4.5, f: -0.79}", "unreadable", ...line],
    ["{m: -1, b: 4.5, log10_f: -0.79}", "unreadable", ...line],
    ["{offset: 4.5, tilt: -1, log_f: -0.79}", "unreadable", ...line],
    ["{m: -1.1, m_err: 0.0162, b: 5.44, b_err: 0.0909}", "pass", ...errors],
    ["m = -1.1 ± 0.0162, b = 5.44 +/- 0.0909", "pass", ...errors],
    ["{theta0: 3, theta1: 7}", "pass", ...pair],
    ["{theta_2: 7, theta_1: 3}", "pass", ...pair],
    ["{beta2: 3, beta1: 7}", "unreadable", ...pair],
    ["{from: 0.3, until: 0.7}", "pass", ...interval],
    ["{mean: 0.3, sd: 0.7}", "unreadable", ...interval],
    ["{B: 0.273, A: 0.605}", "pass", ...named],
    ["{B: 0.605, A: 0.273}", "fail", ...named],
    ["{A: 0.605, B: 0.273}", "pass", ...unnamed],
    ["{B: 0.605, A: 0.273}", "unreadable", ...unnamed],
  ])("%j is %s", async (answer, expected, returns, right) => {
    expect(await outcomeOf(returns, right, answer)).toBe(expected);
  });

  test("unknown names go by order, and say so, unless a swap is a named mistake", async () => {
    const [returns, answer] = [record("a", "b"), { wins: 24, losses: 18 }];
    expect(await (await value({ returns }, [24, 18])).mark(answer)).toMatchObject({
      status: "pass",
      notes: ['Read by order: "wins" as a and "losses" as b.'],
    });
    expect(
      await (await value({ returns }, [24, 18], { mistakes: { swapped: [18, 24] } })).mark(answer),
    ).toMatchObject({
      cause: "unreadable",
      message: expect.stringContaining("Name them a and b"),
    });
  });

  test("one name cannot be listed for two fields", async () => {
    await expect(value({ returns: record(["a", "x"], ["b", "X"]) }, [1, 2])).rejects.toThrow(/x is listed/);
  });
});

describe("forms", () => {
  const summary = [record("mean", "sd"), [1.047, 0.48]];
  const beta = [record("a", "b"), [24.2, 18.8]];
  const gamma = [record("shape", "rate"), [3, 4]];

  test.each([
    ["1.047 ± 0.480", "pass", ...summary],
    ["$\\mu = 1.047 \\pm 0.480$", "pass", ...summary],
    ["(10.47 +- 4.80)e-1", "pass", ...summary],
    ["1.047 ± 0.230", "partial", ...summary],
    ["1.047 ± 0.230", "unreadable", record("mean", "variance"), [1.047, 0.23]],
    ["10.1 ± 0.62", "pass", record("lower", "upper"), [9.48, 10.72]],
    ["0.570 ± 0.01", "pass", real, 0.57],
    ["N(1.047, 0.48^2)", "pass", ...summary],
    ["μ | y ~ Normal(1.047, var = 0.2304)", "pass", ...summary],
    ["N(1.047, 0.480)", "pass", ...summary],
    ["N(1.047, 0.2304)", "unreadable", ...summary],
    ["scipy.stats.norm(loc=1.047, scale=0.48)", "pass", ...summary],
    ["Beta(24.2, 18.8)", "pass", ...beta],
    ["\\mathrm{Beta}(9.2 + 15, 13.8 + 5)", "pass", ...beta],
    ["Beta(b = 18.8, a = 24.2)", "pass", ...beta],
    ["Beta(18.8, 24.2)", "fail", ...beta],
    ["Gamma(24.2, 18.8)", "unreadable", ...beta],
    ["scipy.stats.beta(a=24.2, b=18.8, scale=2)", "unreadable", ...beta],
    ["Beta(24.2, 18.8)", "pass", record("mean", "sd"), [0.56279, 0.074781]],
    ["Beta(24.2, 18.8)", "unreadable", record("lower", "upper"), [24.2, 18.8]],
    ["Beta(24.2, 18.8)", "unreadable", real, 0.56279],
    ["Gamma(3, 4)", "pass", ...gamma],
    ["scipy.stats.gamma(a=3, scale=0.25)", "pass", ...gamma],
    ["scipy.stats.gamma(a=3, scale=4)", "partial", ...gamma],
    ["Gamma(3, 4)", "unreadable", record("mean", "sd"), [0.75, 0.433]],
    ["scipy.stats.pareto(b=5, scale=17)", "pass", record("mean", "variance"), [21.25, 30.104]],
    ["InvGamma(4, 6)", "pass", record("mean", "variance"), [2, 2]],
    ["5*17/4", "pass", real, 21.25],
    ["0.1*sqrt(2)", "pass", real, Math.SQRT2 / 10],
    ["17 × 2^(1/5)", "pass", real, 19.528],
    ["\\frac{1 + 2}{3 + 1}", "pass", real, 0.75],
    ["1 - 0.95", "pass", real, 0.05],
    ["[1 - 0.2, 1/5]", "pass", { type: "vector", length: 2 }, [0.8, 0.2]],
    ["5*17/3", "fail", real, 21.25],
    ["1 1/2", "unreadable", real, 0.5],
    ["0.57(2)", "unreadable", real, 1.14],
    ["0.2-0.3", "unreadable", real, -0.1],
    ["1/2pi", "unreadable", real, Math.PI / 2],
    ["10 kg", "unreadable", real, 10],
  ])("%s is %s", async (answer, expected, returns, right) => {
    expect(await outcomeOf(returns, right, answer)).toBe(expected);
  });
});

test.each([
  ["16.1", 0.161, {}, /percentage/],
  ["2.5", -2.5, {}, /sign/],
  ["-1.826", 0.161, {}, /is the natural log/],
  ["0.161", -1.826, {}, /asks for the natural log/],
  ["-2732", -1186.54, {}, /base e where base 10/],
  ["299", 299.2265, { tolerance: { absolute: 0.1 } }, /too few digits/],
  ["-1190", -1186.54, { tolerance: { absolute: 0.05 } }, /too few digits/],
  [-1190, -1186.54, { tolerance: { absolute: 0.05 } }, /too few digits/],
  ["[1, 5, 3, 9]", [1, 2, 3, 4], { returns: { type: "vector" } }, /Entries 2 and 4 are not right/],
  ["[1, 5]", [1, 2], { returns: { type: "vector", entries: ["A", "B"] } }, /Entry B is not right/],
  [
    "1 2; 9 4",
    [
      [1, 2],
      [3, 4],
    ],
    { returns: { type: "matrix" } },
    /Entry \(2, 1\) is/,
  ],
])("the near miss %s for %j says what kind it is", async (answer, right, fields, words) => {
  const { status, message, notes = [] } = await (await value(fields, right)).mark(answer);
  expect(status).toBe("fail");
  expect([message, ...notes].join(" ")).toMatch(words);
});

describe("a key that is nearly 0", () => {
  const dust = (0.1 + 0.2 - 0.3) / 3;

  test("is 0 where a known answer says so", async () => {
    const task = await value({ returns: record("mean", "sd"), known: [{ answer: { sd: 2, mean: 0 } }] }, [
      dust,
      2,
    ]);
    expect((await task.mark([0, 2])).status).toBe("pass");
    expect(await task.audit()).toEqual([]);
  });

  test("is queried by verify otherwise, and a true tiny value stays", async () => {
    expect(await (await value({}, dust)).audit()).toEqual([expect.stringMatching(/rounding error/)]);
    const tiny = await value({ known: [{ answer: 2e-17 }] }, 2e-17);
    expect([await tiny.audit(), (await tiny.mark(0)).status]).toEqual([[], "fail"]);
  });
});

describe("tolerances", () => {
  const returns = { type: "record", fields: { mean: real, sd: { ...real, tolerance: { absolute: 0.005 } } } };
  const tolerance = { absolute: 0.04 };
  const mistakes = { prior: [0.4, 0.11] };

  test("a field's own outranks the task's", async () => {
    const task = await value({ returns, tolerance }, [0.563, 0.0748], { mistakes });
    expect((await task.mark([0.59, 0.078])).status).toBe("pass");
    expect(await task.mark([0.59, 0.1])).toMatchObject({ status: "partial", share: 0.5 });
    expect(await task.audit()).toEqual([]);
  });

  test("verify finds the guesses and mistakes that a loose one lets through", async () => {
    const loose = await value({ returns: record("mean", "sd"), tolerance }, [0.563, 0.0748], { mistakes });
    expect(await loose.audit()).toEqual([
      expect.stringMatching(/guess of 0.1 passes for sd/),
      expect.stringMatching(/mistake prior passes for sd/),
    ]);
    const swapped = await value({ tolerance, known: [{ answer: 3, data: { "x.csv": "0" } }] }, 0.0748);
    expect(await swapped.audit({ known: [] })).toEqual([]);
    const printed = await value({ tolerance: { absolute: 5 } }, 29, { prompts: ["At least 25 respond."] });
    expect(await printed.audit()).toEqual([expect.stringMatching(/guess of 25 passes/)]);
    expect(await (await value({ tolerance }, 0.001)).audit()).toEqual([]);
  });
});

describe("a Monte Carlo value", () => {
  const meanOf = (count, draw) => (random) => {
    let sum = 0;
    for (let n = 0; n < count; n++) sum += draw(random());
    return sum / count;
  };
  // The mean of 50 exponentials is skewed. Its sd is 0.141.
  const estimate = meanOf(50, (u) => -3 - Math.log(1 - u));

  test("passes right runs and the exact value, and fails a biased one", async () => {
    const task = await value({ monte_carlo: true }, estimate);
    const random = seededRandom(999);
    const statuses = new Set([(await task.mark(-2)).status]);
    for (let run = 0; run < 3000; run++) statuses.add((await task.mark(estimate(random))).status);
    expect([...statuses]).toEqual(["pass"]);
    expect((await task.mark(-3.1)).status).toBe("fail");
  });

  test("is checked against an exact known answer within its scatter", async () => {
    const precise = meanOf(4000, (u) => 0.3 + u);
    expect(await (await value({ monte_carlo: true, known: [{ answer: 0.8 }] }, precise)).audit()).toEqual([]);
    expect(
      await (await value({ monte_carlo: true, known: [{ answer: 0.85 }] }, precise)).audit(),
    ).toHaveLength(1);
  });

  test("is refused if it is not random, or has wild runs", async () => {
    await expect(value({ monte_carlo: true }, () => 0.1)).rejects.toThrow(/same value/);
    await expect(
      value(
        { monte_carlo: true },
        meanOf(10, (u) => u ** -3),
      ),
    ).rejects.toThrow(/far from the others/);
  });
});
