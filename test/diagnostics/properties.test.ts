import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  autocorrelation,
  autocovariance,
  autocovarianceUpTo,
  bulkEss,
  gelmanRubin,
  mapDraws,
  meanEss,
  monteCarloError,
  neverMoves,
  quantileOfSorted,
  rankNormalise,
  rankRHat,
  splitChains,
  tailEss,
} from "../../reference/diagnostics/index.ts";
import { mean, range, sum } from "../../reference/numerics/arrays.ts";
import { normalVariate, seededRandom } from "../../reference/random.ts";

/** Stationary chains of unit variance whose autocorrelation at lag k is rho^k. */
function autoregressive(seed, rho, chains, draws) {
  const random = seededRandom(seed);
  return range(chains).map(() => {
    let x = normalVariate(random);
    return range(draws).map(() => {
      x = normalVariate(random, rho * x, Math.sqrt(1 - rho ** 2));
      return x;
    });
  });
}

describe("autocorrelation", () => {
  it("equals the direct sum at every lag", () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 1, maxLength: 70, size: "max" }),
        (x) => {
          const d = x.map((value) => value - mean(x));
          autocovariance(x).forEach((covariance, lag) => {
            expect(covariance).toBeCloseTo(sum(d.slice(lag).map((later, t) => later * d[t])) / x.length, 8);
          });
        },
      ),
    );
  });

  it("is the same up to any lag", () => {
    const [chain] = autoregressive(1, 0.5, 1, 61);
    for (const lastLag of range(61)) {
      const wanted = autocovariance(chain).slice(0, lastLag + 1);
      expect(autocovarianceUpTo(chain, lastLag)).toEqual(wanted.map((x) => expect.closeTo(x, 12)));
    }
    expect(() => autocovarianceUpTo(chain, 61)).toThrow("the number of draws");
    expect(() => autocovarianceUpTo(chain, -1)).toThrow("the last lag");
    expect(() => autocovarianceUpTo(Float64Array.of(1, Infinity), 1)).toThrow("finite, not Infinity");
  });

  it("gives R's acf(1:5)", () => {
    expect(autocorrelation([1, 2, 3, 4, 5])).toEqual(
      [1, 0.4, -0.1, -0.4, -0.4].map((x) => expect.closeTo(x, 12)),
    );
  });
});

describe("effective sample size", () => {
  it.each([-0.3, 0, 0.5, 0.9])("is near S (1 - rho) / (1 + rho) at rho = %d", (rho) => {
    const chains = autoregressive(1, rho, 4, 10000);
    const exact = (40000 * (1 - rho)) / (1 + rho);
    expect(Math.abs(meanEss(chains) / exact - 1)).toBeLessThan(0.15);
    expect(Math.abs(bulkEss(chains) / exact - 1)).toBeLessThan(0.15);
    expect(Math.abs(monteCarloError(chains) * Math.sqrt(exact) - 1)).toBeLessThan(0.1);
  });

  it("of ranks and tails ignores an increasing transformation and the order of the chains", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 12, max: 80 }), (seed, draws) => {
        const chains = autoregressive(seed, 0.5, 3, draws);
        const changed = mapDraws(chains, Math.exp).reverse();
        expect(bulkEss(changed)).toBeCloseTo(bulkEss(chains), 8);
        expect(tailEss(changed)).toBeCloseTo(tailEss(chains), 8);
      }),
    );
  });
});

describe("R-hat", () => {
  const [a, b] = autoregressive(2, 0, 2, 1000);

  it("follows Gelman and Rubin's formula", () => {
    // W = 1 and B / n = 2.
    const chains = [range(3), [2, 3, 4]];
    expect(gelmanRubin(chains)).toBeCloseTo(Math.sqrt(2 / 3 + 2), 14);
  });

  it("is near 1 for chains that agree", () => expect(rankRHat([a, b])).toBeLessThan(1.01));

  it.each([
    ["widths", [a, b.map((x) => 4 * x)]],
    ["drift", [a, b].map((chain) => chain.map((x, t) => x + t / 300))],
  ])("sees the %s that the classic statistic misses", (_, chains) => {
    expect(gelmanRubin(chains)).toBeLessThan(1.01);
    expect(rankRHat(chains)).toBeGreaterThan(1.1);
  });
});

describe("ranks and quantiles", () => {
  it("gives ties their mean rank", () => {
    const [[low, tied, alsoTied, high]] = rankNormalise([[1, 5, 5, 9]]);
    expect([tied, alsoTied, low + high]).toEqual([0, 0, 0].map((x) => expect.closeTo(x, 12)));
    expect(high).toBeCloseTo(1.0491314, 6);
  });

  it("interpolates quantiles", () => {
    expect([0, 0.25, 1].map((p) => quantileOfSorted([1, 2, 4, 8], p))).toEqual([1, 1.75, 8]);
  });
});

describe.each([bulkEss, tailEss, meanEss, rankRHat, gelmanRubin, monteCarloError])("%o", (diagnostic) => {
  const stuck = Array(20).fill(0.1);

  it("is NaN for chains that never move", () => expect(diagnostic([stuck, stuck])).toBeNaN());

  it("refuses unequal, empty and non-finite chains", () => {
    expect(() => diagnostic([range(20), range(21)])).toThrow(/same length/);
    expect(() => diagnostic([])).toThrow(/number of chains/);
    expect(() => diagnostic([range(20), [...range(19), Number.NaN]])).toThrow(/finite/);
  });
});

describe("chains", () => {
  it("split into halves, without an odd middle draw", () => {
    expect(splitChains([range(5), range(4)]).map(String)).toEqual(["0,1", "3,4", "0,1", "2,3"]);
  });

  it("never move only if every draw of every chain is the same", () => {
    const samples = [
      ["77", "77"],
      ["77", "78"],
      ["77", "88"],
    ];
    const chainsOf = (sample) => sample.map((digits) => [...digits].map(Number));
    expect(samples.map(chainsOf).map(neverMoves)).toEqual([true, false, false]);
  });
});
