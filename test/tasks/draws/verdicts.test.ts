import { describe, expect, it } from "vitest";
import { range, seededRandom } from "../../../reference/index.ts";
import { csv, interleaved, judge, labelled, rightChains } from "./fixtures.ts";

const chains = rightChains({ draws: 1000 });
const rows = chains.flat();
const changed = (change) => labelled(chains.map((draws) => draws.map(change)));
const withBurnIn = (draws) => draws.map(([a, b, s], step) => [a - 8 * 0.97 ** step, b, s]);
const short = rightChains({ chains: 1, draws: 150 })[0];

describe("right draws", () => {
  it.each(
    [
      ["independent", csv(rightChains({ chains: 1, draws: 1000, rho: 0 })[0])],
      ["one slow chain", csv(rightChains({ chains: 1, draws: 15000, rho: 0.9 })[0])],
      ["stacked without labels", csv(rightChains({ draws: 2000, rho: 0.8 }).flat())],
      ["of unequal length", labelled(chains.map((draws, i) => draws.slice(0, [1000, 30, 700, 333][i])))],
      ["repeated in place, as after rejections", csv(rows.flatMap((row) => [row, row, row]))],
      ["listed twice", [csv(rows), csv(rows)]],
      ["rounded to a fifth of an sd", changed(([a, b, s]) => [a.toFixed(2), b.toFixed(4), s.toFixed(2)])],
      ["one from each walker", labelled(rows.map((row) => [row]))],
      [
        "long and rounded",
        csv(
          rightChains({ chains: 1, draws: 120000, rho: 0 })[0].map((row) => row.map((x) => x.toPrecision(4))),
        ),
      ],
    ].map(([name, texts]) => ({ name, texts })),
  )("pass: $name", async ({ texts }) => {
    const verdict = await judge(texts);
    expect(verdict.message).toBeUndefined();
    expect(verdict.status).toBe("pass");
  });

  it("pass from a flattened ensemble, with the advice to label it", async () => {
    const verdict = await judge(csv(interleaved(rightChains({ chains: 24, draws: 1000, rho: 0.93 }))));
    expect(verdict).toMatchObject({ status: "pass", answer: expect.stringMatching(/in 24 chains/) });
    expect(verdict.notes.join()).toMatch(/Label the walkers/);
  });
});

describe("draws that cannot be trusted", () => {
  const random = seededRandom(3);
  const slow = rightChains({ draws: 1000, rho: 0.97 });

  it.each(
    [
      ["too few", csv(rows.slice(0, 20)), /^Run longer.*only 20 draws/],
      ["short", csv(short), /^Run longer.*task needs 400/],
      ["slow", labelled(slow), /^Run longer/],
      [
        "one chain elsewhere",
        labelled(
          chains.with(
            0,
            chains[0].map(([a, b, s]) => [a + 0.1, b, s]),
          ),
        ),
        /^Run longer.*disagree about beta0/,
      ],
      ["with burn-in", labelled(chains.map(withBurnIn)), /^Remove the burn-in.*beta0.*would pass/],
      ["with burn-in, stacked", csv(chains.flatMap(withBurnIn)), /^Remove the burn-in/],
      [
        "with burn-in, flattened",
        csv(interleaved(rightChains({ chains: 10, draws: 1500, rho: 0.8 }).map(withBurnIn))),
        /^Remove the burn-in.*Label the walkers/,
      ],
      [
        "with a long, mild burn-in",
        csv(rows.map(([a, b, s], i) => [i < 1000 ? a + 0.15 : a, b, s])),
        /^Remove the burn-in/,
      ],
      ["with burn-in, and short", labelled(slow.map(withBurnIn)), /^Remove the burn-in.*also run longer/],
      [
        "a short flattened ensemble",
        csv(interleaved(rightChains({ chains: 32, draws: 200, rho: 0.95 }))),
        /^Run longer.*Label the walkers.*32/,
      ],
      ["sorted", csv(rows.toSorted((a, b) => b[1] - a[1])), /sorted by beta1/],
      ["pasted again and again", csv(range(30).flatMap(() => short)), /^4,350 rows are copies/],
      ["from one seed", labelled(range(8).map(() => short)), /own seed/],
      [
        "resampled from a few",
        csv(range(5000).map(() => short[Math.floor(150 * random())])),
        /Resampling adds nothing/,
      ],
      ["stuck", csv(rows.map(([a, b]) => [a, b, 0.26])), /sigma never moves/],
      ["rounded away", changed(([a, b, s]) => [a, b.toFixed(2), s]), /beta1 takes values 0.01 apart/],
    ].map(([name, text, message]) => ({ name, text, message })),
  )("are not called wrong: $name", async ({ text, message }) => {
    const verdict = await judge(text);
    expect(verdict.status).toBe("fail");
    expect(verdict.message).toMatch(message);
    expect(verdict.mistake).toBeUndefined();
  });
});

describe("a wrong posterior", () => {
  it.each(
    [
      ["shifted", changed(([a, b, s]) => [a + 0.025, b, s]), /of beta0 are too high, by [a-z ]+\.$/],
      ["narrow", changed(([a, b, s]) => [a, 0.014 + 0.7 * (b - 0.014), s]), /beta1.*too narrow/],
      ["in other units", changed(([a, b, s]) => [a, b, s ** -2]), /of sigma .*too high/],
      ["overflowing", changed(([a, b, s]) => [a, b, s * 1e300]), /of sigma .*too high/],
      [
        "unpaired",
        csv(rows.map(([a, , s], i) => [a, rows.at(-i)[1], s])),
        /beta0 and beta1 do not vary together/,
      ],
      [
        "with burn-in too",
        labelled(chains.map((draws) => withBurnIn(draws.map(([a, b, s]) => [a, b, 2 * s])))),
        /even without the burn-in.*sigma/,
      ],
      ["short, but far off", csv(rows.slice(0, 250).map(([a, b, s]) => [a - 27, b, s])), /beta0 .*too low/],
    ].map(([name, text, message]) => ({ name, text, message })),
  )("is told how it is off: $name", async ({ text, message }) => {
    const verdict = await judge(text);
    expect(verdict).toMatchObject({ status: "fail", mistake: undefined });
    expect(verdict.message).toMatch(/^Wrong posterior/);
    expect(verdict.message).toMatch(message);
  });

  it("is given the mistake that it agrees with", async () => {
    const verdict = await judge(changed(([a, b, s]) => [a, b, (s * 150) / 170]));
    expect(verdict.mistake).toBe("low-sigma");
    expect(verdict.message).toMatch(/too low.*The prior is on the wrong scale\.$/);
  });
});
