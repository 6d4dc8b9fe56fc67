import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  acceptanceProbability,
  autoregressiveProposal,
  beta,
  equalTailedInterval,
  gibbs,
  hpdInterval,
  metropolisHastings,
  metropolisHastingsKernel,
  normal,
  normalVariate,
  pareto,
  randomWalkMetropolis,
  runChain,
  sampleByInversion,
  sampleByRejection,
  seededRandom,
  stretchFactor,
  stretchMove,
  survivalPosterior,
  twoAgeSurvivalPosterior,
} from "../../reference/index.ts";

/** Gives exactly these uniform numbers, so that each decision of an algorithm can be worked out on paper. */
function scripted(...uniforms) {
  return () => {
    if (uniforms.length === 0) throw new Error("It drew more numbers than the script holds.");
    return uniforms.shift();
  };
}

const near = (value) =>
  Array.isArray(value)
    ? value.map(near)
    : expect.closeTo(value, 9 - Math.ceil(Math.log10(Math.abs(value) || 1)));
const ONE_SD_UP = normal(0, 1).cdf(1);

describe("independent draws", () => {
  test.each([
    [2, 0.1, [0.105409255339, 0.141421356237, 0.316227766017, 1]],
    [5, 17, [17.3620266892, 19.5278720349, 26.9431842718, 42.7020693357]],
  ])("inversion maps uniforms to Pareto(%d, %d) quantiles", (a, x0, known) => {
    expect(sampleByInversion(scripted(0.1, 0.5, 0.9, 0.99), pareto(a, x0).quantile, 4)).toEqual(near(known));
  });

  const triangle = { propose: (random) => random(), ratio: (x) => 2 * x, bound: 4 };

  test("rejection keeps a proposal with probability ratio / bound, until it has n", () => {
    expect(sampleByRejection(scripted(0.5, 0.25, 0.5, 0.24, 0.8, 0.39), triangle, 2)).toEqual([0.5, 0.8]);
  });

  test("rejection allows a bound at the peak, and refuses one below it", () => {
    expect(sampleByRejection(scripted(0.5, 0.9), { ...triangle, bound: 1 - 1e-12 }, 1)).toEqual([0.5]);
    expect(() => sampleByRejection(scripted(0.5), { ...triangle, bound: 0.9 }, 1)).toThrow(
      /at least the ratio/,
    );
  });
});

describe("chains", () => {
  test("a chain has one state for each step, without its start", () => {
    expect(runChain(1, 3, (x) => 2 * x)).toEqual([2, 4, 8]);
    expect(runChain(1, 0, (x) => 2 * x)).toEqual([]);
  });

  test("Gibbs updates in order, with the newest values, and keeps earlier states", () => {
    const conditionals = [(random, [, y]) => y + random(), (_, [x]) => 10 * x];
    expect(gibbs(scripted(0.5, 0.25), conditionals, [0, 1], 2)).toEqual([
      [1.5, 15],
      [15.25, 152.5],
    ]);
  });

  test.each([
    [0.5, 1.5, 0.5, 1, 1, 0.778800783071],
    [1.5, 0.5, 0.5, 1, 1, 1],
    [2, -1, -0.8, 4, 0.5, 0.494108574256],
    [0.3, 2, 0, 1, 4, 0.230789324442],
    [0.5, 3, 0.6, 4, 2.56, 1],
  ])("an autoregressive move from %d to %d", (x, y, a, targetVariance, proposalVariance, known) => {
    const proposal = autoregressiveProposal(a, Math.sqrt(proposalVariance));
    expect(acceptanceProbability(normal(0, Math.sqrt(targetVariance)).logPdf, proposal, x, y)).toEqual(
      near(known),
    );
  });

  test("Metropolis-Hastings accepts with just that probability", () => {
    const uniform = fc.integer({ min: 1, max: 999 }).map((k) => k / 1000);
    const [logTarget, proposal] = [normal(0, 2).logPdf, autoregressiveProposal(0.5, 3)];
    fc.assert(
      fc.property(fc.array(fc.tuple(uniform, uniform), { maxLength: 6 }), (steps) => {
        let x = 1;
        const expected = steps.map(([forProposal, forDecision]) => {
          const y = normalVariate(() => forProposal, 0.5 * x, 3);
          if (forDecision < acceptanceProbability(logTarget, proposal, x, y)) x = y;
          return x;
        });
        expect(metropolisHastings(scripted(...steps.flat()), logTarget, proposal, 1, steps.length)).toEqual(
          expected,
        );
      }),
    );
  });

  test("a random walk moves each coordinate by its own draw, and never leaves the support", () => {
    const logTarget = ([x]) => (x < 4 ? 0 : -Infinity);
    const random = scripted(ONE_SD_UP, 1 - ONE_SD_UP, 0.9, ONE_SD_UP, 0.5, 1e-300);
    expect(randomWalkMetropolis(random, logTarget, [1, 5], 2, 2)).toEqual(
      near([
        [3, 3],
        [3, 3],
      ]),
    );
  });
});

describe("the stretch move", () => {
  test("its factor runs from 1 / a to a, uniformly in its square root", () => {
    expect([0, 0.5, 1].map((u) => stretchFactor(u))).toEqual([0.5, 1.125, 2]);
    expect([0, 0.5, 1].map((u) => stretchFactor(u, 4))).toEqual([0.25, 1.5625, 4]);
  });

  const start = [
    [1, 1, 1],
    [3, 5, 7],
    [9, 9, 9],
  ];

  test("it accepts with z^(d-1), and stretches from the partner's newest place", () => {
    // Each walker draws its partner, its factor (0 gives z = 1/2) and its decision.
    const random = scripted(0.1, 0, 0.24, 0.9, 0, 0.24, 0.1, 0, 0.26);
    expect(stretchMove(random, () => 0, start, 1)).toEqual([
      [
        [2, 3, 4],
        [2.5, 4, 5.5],
        [9, 9, 9],
      ],
    ]);
  });

  test("it compares with the density of where a walker now is", () => {
    // The first walker goes from 4 to 2, a gain of 2. Going back to 4 then has probability exp(-2) = 0.135.
    const steps = (decision) => scripted(0.5, 0, 0.99, 0.5, 0, 0.99, 0.5, 1, decision, 0.5, 0, 0.99);
    const last = (decision) => stretchMove(steps(decision), ([x]) => -x, [[4], [0]], 2)[1];
    expect(last(0.14)).toEqual([[2], [0]]);
    expect(last(0.13)).toEqual([[4], [0]]);
  });
});

test("the finite kernel matches a known one", () => {
  const proposal = [
    [0, 0.7, 0.3],
    [0.4, 0, 0.6],
    [0.9, 0.1, 0],
  ];
  const known = [
    [0.1, 0.6, 0.3],
    [0.4, 0.433333333333, 0.166666666667],
    [0.12, 0.1, 0.78],
  ];
  expect(metropolisHastingsKernel([0.2, 0.3, 0.5], proposal)).toEqual(near(known));
});

describe("survival of tagged animals", () => {
  test("one rate: the prior gains the years survived and the deaths", () => {
    expect(survivalPosterior(2, 0.5, [3, 1, 4])).toMatchObject({ a: 11, b: 4.5 });
  });

  test("two rates", () => {
    const { firstYear, adult } = twoAgeSurvivalPosterior([30, 12, 9, 7, 42]);
    expect([firstYear, adult].map(({ a, b, mean, sd }) => [a, b, mean, sd])).toEqual(
      near([
        [71, 31, 0.696078431373, 0.045320139413],
        [150, 29, 0.837988826816, 0.0274634659288],
      ]),
    );
  });

  test("the summaries of Beta(91, 9)", () => {
    const deer = beta(91, 9);
    const intervals = [equalTailedInterval, hpdInterval].flatMap((interval) =>
      Object.values(interval(deer, 0.95)),
    );
    expect(intervals).toEqual(near([0.84697302002, 0.957583529881, 0.853344425856, 0.961850736477]));
    expect([deer.mean, deer.sd, deer.quantile(0.5), deer.mode]).toEqual(
      near([0.91, 0.0284761494783, 0.912730049655, 0.918367346939]),
    );
    expect([deer.pdf(deer.mode), 1 / deer.pdf(deer.mode), deer.cdf(0.949) - deer.cdf(0.832)]).toEqual(
      near([14.4190839007, 0.0693525335512, 0.924134259077]),
    );
  });
});

const random = seededRandom(1);
const flat = () => 0;
const pair = [[0], [1]];

test.each([
  ["n must", () => sampleByInversion(random, flat, -1)],
  ["n must", () => sampleByRejection(random, { propose: flat, ratio: flat, bound: 1 }, 0.5)],
  ["bound must be positive", () => sampleByRejection(random, { propose: flat, ratio: flat, bound: 0 }, 1)],
  ["steps must", () => runChain(0, 1.5, flat)],
  ["conditionals and start", () => gibbs(random, [flat], [0, 0], 1)],
  ["stepSize must", () => randomWalkMetropolis(random, flat, [0], 1, 0)],
  ["a must be finite", () => autoregressiveProposal(Number.NaN, 1)],
  ["sd must", () => autoregressiveProposal(0, 0)],
  ["above 1", () => stretchMove(random, flat, pair, 1, 1)],
  ["above 1", () => stretchMove(random, flat, pair, 1, Infinity)],
  ["at least 2 walkers", () => stretchMove(random, flat, [[0]], 1)],
  ["weights must", () => metropolisHastingsKernel([0], [[1]])],
  ["weights and proposal", () => metropolisHastingsKernel([1, 1], [[1, 0]])],
  ["weights and each row", () => metropolisHastingsKernel([1], [[1, 0]])],
  ["each row of proposal must add up", () => metropolisHastingsKernel([1], [[0.5]])],
  ["a must", () => survivalPosterior(0, 1, [1, 1])],
  ["b must", () => survivalPosterior(1, 0, [1, 1])],
  ["counts must", () => survivalPosterior(1, 1, [0.5, 1])],
  ["number of counts", () => twoAgeSurvivalPosterior([1])],
])("it refuses: %s", (message, call) => {
  expect(call).toThrow(message);
});
