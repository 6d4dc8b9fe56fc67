import { describe, expect, test } from "vitest";
import { compiled } from "../support.ts";
import { judgeWith, regression, regressionWith, total } from "./support.ts";

const right = regressionWith();
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const mistakes = {
  "precision-for-sd": regressionWith({ sd: 0.25 }),
  "scale-for-rate": regressionWith({ rate: 2 }),
};
const mark = judgeWith(regression, right, { mistakes });
const adding = (extra) => regressionWith({ extra });

describe("on every seed", () => {
  const judges = SEEDS.map((seed) => judgeWith(regression, right, { seed }));

  test.each([
    ["a constant that depends on the data", adding(({ y }) => 1000 * total(y)), "pass"],
    ["a constant rounded to three figures", regressionWith({ sd: 2.001 }), "pass"],
    ["a density that underflows", (...args) => Math.log(Math.exp(right(...args))), "pass"],
    ["a Jacobian", adding(({ tau }) => Math.log(tau)), "fail"],
    ["a prior that is a tenth too wide", regressionWith({ sd: 2.2 }), "fail"],
    ["a bound that cuts off small precisions", adding(({ tau }) => (tau < 0.01 ? -Infinity : 0)), "fail"],
    ["a huge constant alone", () => 1e300, "fail"],
    ["a density of 0 everywhere", () => -Infinity, "fail"],
    ["NaN", () => Number.NaN, "fail"],
  ])("%s", async (_, answer, status) => {
    for (const judge of judges) expect((await judge(answer)).status).toBe(status);
  });
});

describe("a wrong model", () => {
  test("is shrunk to one observation, and told which unknown and which part is at fault", async () => {
    const prior = await mark(adding(({ beta }) => beta ** 2 / 8));
    expect(prior.message).toMatch(/terms in beta differ.*prior/);
    expect(prior.counterexample.args).toMatchObject({ N: 1, x: [0], y: [0] });
    expect(prior.counterexample.actual).not.toBeCloseTo(prior.counterexample.expected, 1);
    const likelihood = await mark(regressionWith({ precision: (tau) => tau ** -2 }));
    expect(likelihood.message).toMatch(/alpha, beta and tau.*likelihood/);
  });

  test.each(Object.keys(mistakes))("is known as %s, whatever its constant", async (name) => {
    expect((await mark((...args) => mistakes[name](...args) + args[0])).mistake).toBe(name);
  });

  test("is shown a point that it rules out", async () => {
    const { message, counterexample } = await mark(adding(({ beta }) => (beta < 0 ? -Infinity : 0)));
    expect(message).toContain("bounds of beta");
    expect(counterexample).toMatchObject({ args: { beta: -1 }, actual: "-Infinity" });
  });

  test("that raises inside the support has that cause", async () => {
    const raising = adding(({ N }) => (N > 1 ? undefined.length : 0));
    expect(await mark(raising)).toMatchObject({ cause: "raised", counterexample: { args: { N: 2 } } });
  });

  test.each([[() => "high"], [() => [1, 2]], ["soon"]])("%s is an error", async (answer) => {
    expect((await mark(answer)).status).toBe("error");
  });
});

describe("a range that reaches beyond the support", () => {
  const task = {
    kind: "model",
    parameters: { y: { type: "real", min: 0, max: 2 }, scale: { type: "real", min: 1, max: 3 } },
    prior_data: ["scale"],
    unknowns: { mu: { type: "real", min: -2, max: 3 } },
  };
  const unbounded = (y, scale, mu) => -((mu / scale) ** 2 + (y - mu) ** 2) / 2;
  const bounded = (outside) => (y, scale, mu) => (mu < 0 ? outside() : unbounded(y, scale, mu));
  const markHalf = judgeWith(
    task,
    bounded(() => -Infinity),
  );

  test("takes NaN or an error for a density of 0, and no finite value", async () => {
    expect((await markHalf(bounded(() => Number.NaN))).status).toBe("pass");
    expect((await markHalf(bounded(() => undefined.length))).status).toBe("pass");
    expect(await markHalf(unbounded)).toMatchObject({ status: "fail", counterexample: { args: { mu: -1 } } });
  });

  test("blames the prior for a misuse of its own data", async () => {
    const { message } = await markHalf((y, scale, mu) => bounded(() => -Infinity)(y, 2 * scale, mu));
    expect(message).toContain("prior");
  });
});

test("an unknown may be a vector of a generated length", async () => {
  const task = {
    kind: "model",
    sizes: { J: { min: 1, max: 8 } },
    parameters: { y: { type: "vector", length: "J", of: { type: "real", min: -5, max: 5 } } },
    unknowns: {
      tau: { type: "real", min: 0, max: 5 },
      theta: { type: "vector", length: "J", of: { type: "real", min: -5, max: 5 } },
    },
  };
  const schools = (scale) => (y, tau, theta) =>
    total(theta.map((each, j) => -((each / tau) ** 2 + (y[j] - each) ** 2) / 2 - Math.log(tau))) -
    Math.log1p((tau / scale) ** 2);
  for (const seed of SEEDS) {
    const markSchools = judgeWith(task, schools(5), { seed });
    expect((await markSchools(schools(5))).status).toBe("pass");
    expect((await markSchools(schools(4))).message).toMatch(/terms in tau differ/);
  }
});

describe("an author is told of", () => {
  const at = (tau, answer) => ({ args: { N: 1, x: [0], y: [0], alpha: 0, beta: 0, tau }, answer });
  const audit = async (known) => (await compiled({ ...regression, known }, right)).audit();

  test("a known answer that the solution misses, up to a constant", async () => {
    expect(await audit([at(1, 7), at(2, 6.5 + 1.5 * Math.LN2)])).toEqual([]);
    expect(await audit([at(1, 7), at(2, 7)])).toHaveLength(1);
    await expect(audit([at(1, 7)])).rejects.toThrow("two or more points");
  });

  test("a discrete unknown, a flat solution and one that gives NaN", async () => {
    const unknowns = { k: { type: "integer", min: 0, max: 3 } };
    await expect(compiled({ ...regression, unknowns }, right)).rejects.toThrow("must be real");
    expect(await (await compiled(regression, () => 0)).audit()).toHaveLength(1);
    await expect(judgeWith(regression, () => Number.NaN)(right)).rejects.toThrow("no log density");
  });
});
