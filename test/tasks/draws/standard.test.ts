import { describe, expect, it } from "vitest";
import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import { shuffled } from "../../../grader/tasks/draws/sample.ts";
import {
  beta,
  mixture,
  normal,
  normalVariate,
  randomWalkMetropolis,
  range,
  seededRandom,
  tabulate,
  transpose,
} from "../../../reference/index.ts";
import { csv, judge, markerOf, rightChains } from "./fixtures.ts";

const random = seededRandom(1);
const normals = (count, mean = 0, sd = 1) => range(count).map(() => normalVariate(random, mean, sd));
const standard = { x: tabulate(normal(0, 1)) };

describe("one standard of accuracy", async () => {
  const mark = await markerOf(["x"], standard);

  it.each([400, 4000, 100000])("passes a slight error and fails a large one, in %i draws", async (count) => {
    expect((await mark(normals(count, 0.06))).status).toBe("pass");
    expect((await mark(normals(count, 0.4))).status).toBe("fail");
  });

  it("is tighter towards a named mistake that lies near", async () => {
    const near = await markerOf(["x"], standard, { near: { x: tabulate(normal(0.14, 1)) } });
    expect(await near(normals(4000, 0.14))).toMatchObject({ status: "fail", mistake: "near" });
    expect((await near(normals(4000, -0.14))).status).toBe("pass");
    expect((await near(normals(100000, 0.05))).status).toBe("pass");
  });

  it("passes a slow chain whose rows were shuffled", async () => {
    const near = await markerOf(["x"], standard, { near: { x: tabulate(normal(0.1, 1)) } });
    for (const _ of range(5)) {
      const chain = transpose(randomWalkMetropolis(random, ([x]) => (-x * x) / 2, [0], 20000, 0.4));
      expect((await near(shuffled(chain, random)[0])).status).toBe("pass");
    }
  });

  it("fails one normal for two peaks, however few its draws", async () => {
    const target = mixture([beta(24.2, 18.8), beta(105, 25)], [0.65, 0.35]);
    const peaks = await markerOf(["x"], { x: tabulate(target) });
    expect((await peaks(normals(400, target.mean, target.sd))).status).toBe("fail");
  });

  it("fails draws beyond a bound, but not a start there", async () => {
    const target = beta(2, 9);
    const bounded = await markerOf(["x"], { x: tabulate(target) });
    const draws = range(1000).map(() => target.quantile(random()));
    expect((await bounded(draws.with(0, -0.01))).status).toBe("pass");
    expect((await bounded(draws.map((x) => x - 0.012))).message).toMatch(/no mass/);
  });
});

describe("the joint structure", async () => {
  /** b follows a within 0.02, and c stands apart. */
  const ridge = (count, width = 0.02, shift = 0) => {
    const a = normals(count, shift);
    return { a, b: a.map((x) => normalVariate(random, -x, width)), c: normals(count) };
  };
  const tables = { a: standard.x, b: standard.x, c: standard.x };
  const mark = await markerOf(["a", "b", "c"], { ...tables, joint: { draws: ridge(8000) } });

  it("is passed by right draws, also when rounding blurs the ridge", async () => {
    const draws = ridge(1000);
    expect((await mark(draws)).status).toBe("pass");
    expect((await mark({ ...draws, a: draws.a.map((x) => Math.round(10 * x) / 10) })).status).toBe("pass");
  });

  it.each([
    ["no ridge", () => ({ ...ridge(400), b: normals(400) }), /a and b do not vary together/],
    ["a ridge twice as wide", () => ridge(1000, 0.04), /does not follow the others/],
    [
      "a shift, which explains the rest",
      () => ridge(1000, 0.02, 1),
      /draws of (a are too high|b are too low)/,
    ],
  ])("shows %s", async (_, draw, message) => expect((await mark(draw())).message).toMatch(message));
});

describe("weights", async () => {
  const mark = await markerOf(["x"], standard);
  const x = normals(4000, 1, 2);
  const logWeights = (mean) => x.map((value) => normal(mean, 1).logPdf(value) - normal(1, 2).logPdf(value));

  it("are applied, as they are or as logarithms, in any order of rows", async () => {
    const passed = { status: "pass", answer: expect.stringMatching(/^4,000 weighted draws/) };
    expect(await mark({ x, weight: logWeights(0).map(Math.exp) })).toMatchObject(passed);
    expect(await mark({ x, ".log_weight": logWeights(0).map((log) => log - 5000) })).toMatchObject(passed);
    const grid = range(4000).map((i) => (i - 2000) / 400);
    expect(await mark({ x: grid, weight: grid.map((value) => normal(0, 1).pdf(value)) })).toMatchObject(
      passed,
    );
    expect((await mark({ x, log_weight: logWeights(0.5) })).message).toMatch(/^Wrong posterior.*too high/);
  });

  it("count for what they leave of the draws", async () => {
    const few = { x: normals(4000), weight: range(4000).map((i) => (i < 100 ? 1 : 0)) };
    expect((await mark({ ...few, x: few.x.map((value, i) => (i < 100 ? value : 9)) })).message).toMatch(
      /^Run longer/,
    );
  });

  it("must not be negative", async () => {
    expect(await mark({ x, weight: x })).toMatchObject({ cause: "unreadable" });
  });

  it("are left aside where the rows are right without them", async () => {
    const rows = rightChains().flat();
    const verdict = await judge(
      csv(
        rows.map((row) => [...row, row[2] ** 10]),
        "beta0,beta1,sigma,weight",
      ),
    );
    expect(verdict).toMatchObject({ status: "pass", notes: [expect.stringMatching(/not applied/)] });
  });
});

describe("a key of draws", async () => {
  /** Four chains of a hierarchy's prior, in which tau stays above `floor`. */
  const hierarchy = (draws, { floor = 0, groups = 3 } = {}) =>
    range(4).map(() => {
      const tau = range(draws).map(() => floor - Math.log(random()));
      return { tau, theta: tau.map((scale) => normals(groups, 0, scale)) };
    });
  const mark = await markerOf(["tau", "theta"], hierarchy(1000));

  it("takes a vector as its elements, counted from 0 or from 1", async () => {
    expect(mark.prepared.names).toEqual(["tau", "theta[1]", "theta[2]", "theta[3]"]);
    const chains = hierarchy(500);
    expect((await mark(chains)).status).toBe("pass");
    const rows = chains.flatMap(({ tau, theta }) => tau.map((scale, i) => [...theta[i], scale]));
    const files = { "fit.csv": csv(rows, "theta.1,theta.2,theta.3,tau") };
    expect((await mark("fit.csv", files)).status).toBe("pass");
  });

  it("tells a fit that misses the funnel so, and reports its divergences", async () => {
    const chains = hierarchy(500, { floor: 0.15 }).map((chain) => ({
      ...chain,
      divergent__: range(500).map((i) => Number(i < 3)),
    }));
    const { message, notes } = await mark(chains);
    expect(message).toMatch(/^The draws seldom reach small values of tau.*non-centred/);
    expect(notes.join()).toMatch(/12 divergent transitions/);
  });

  it("sees a scale that has come apart from its group", async () => {
    const chains = hierarchy(500).map(({ tau, theta }) => ({ tau: tau.toReversed(), theta }));
    expect((await mark(chains)).message).toMatch(/how widely one spreads/);
  });

  it("counts its own error", async () => {
    const short = await markerOf(
      ["x"],
      normals(150).map((x) => x + 0.15),
    );
    expect((await short(normals(20000))).status).toBe("pass");
  });

  it("may have 200 columns, and no more", { timeout: 60_000 }, async () => {
    const wide = (draws, columns) => ({ x: range(draws).map(() => normals(columns)) });
    const many = await markerOf(["x"], wide(2000, 200));
    expect((await many(wide(600, 200))).status).toBe("pass");
    await expect(markerOf(["x"], wide(300, 201))).rejects.toThrow(/limit is 200/);
  });

  it("fails verify if it is short, unmixed or divergent", async () => {
    const problems = async (key, known) => {
      const { task, prepared, subject } = await markerOf(["x"], key);
      return drawsJudge.audit({ task: { ...task, known }, prepared, subject });
    };
    const pins = (mean) => [{ answer: { "x.mean": mean, "x.sd": 1, "x.97.5%": 1.96 } }];
    expect(await problems(normals(4000), pins(0))).toEqual([]);
    expect(await problems(normals(4000), pins(0.2))).toEqual([expect.stringMatching(/x.mean/)]);
    expect(await problems(normals(1000))).toEqual([expect.stringMatching(/too short/)]);
    expect((await problems([{ x: normals(4000) }, { x: normals(4000, 0.5) }])).join()).toMatch(/not mixed/);
    const divergent__ = range(4000).map((i) => Number(i < 40));
    expect(await problems({ x: normals(4000), divergent__ })).toEqual([
      expect.stringMatching(/1% .* diverged/),
    ]);
  });
});
