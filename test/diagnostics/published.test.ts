import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import {
  bulkEss,
  gelmanRubin,
  meanEss,
  monteCarloError,
  quantileEss,
  rankRHat,
  tailEss,
} from "../../reference/diagnostics/index.ts";
import { outsideFile } from "../support/needs.ts";

const stan = outsideFile("data/draws/stan-bernoulli");
const arviz = outsideFile("data/draws/arviz-blocker");
const rowsOf = (file) =>
  Papa.parse(readFileSync(file, "utf8"), {
    header: true,
    comments: "#",
    skipEmptyLines: true,
    dynamicTyping: true,
  }).data;
const column = (tables, name) => tables.map((rows) => rows.map((row) => row[name]));

describe.skipIf(!stan)("Stan's Bernoulli chains", () => {
  it.each([
    ["lp__", 1512.7684, 1591.9707, 1.00073],
    ["theta", 1407.5124, 1291.7131, 1.006789],
  ])("give Stan's published diagnostics for %s", (name, bulk, tail, rHat) => {
    const chains = column(
      [1, 2, 3, 4].map((chain) => rowsOf(`${stan}/bern${chain}.csv`)),
      name,
    );
    expect(Math.abs(bulkEss(chains) - bulk)).toBeLessThan(1e-4);
    expect(Math.abs(tailEss(chains) - tail)).toBeLessThan(1e-4);
    expect(Math.abs(rankRHat(chains) - rHat)).toBeLessThan(1e-5);
  });
});

const DIAGNOSTICS = [
  ["ess_bulk", bulkEss],
  ["ess_tail", tailEss],
  ["ess_mean", meanEss],
  ["ess_quantile10", (chains) => quantileEss(chains, 0.1)],
  ["rhat_rank", rankRHat],
  ["rhat_raw", gelmanRubin],
  ["mcse_mean", monteCarloError],
];

describe.skipIf(!arviz)("ArviZ's blocker chains", () => {
  it.each(DIAGNOSTICS)("give the %s of R's posterior package for all 48 variables", (name, diagnostic) => {
    const tables = [1, 2].map((chain) => rowsOf(`${arviz}/blocker.${chain}.csv`));
    const published = rowsOf(`${arviz}/reference_posterior.csv`);
    expect(published).toHaveLength(48);
    for (const row of published) expect(diagnostic(column(tables, row[""])) / row[name]).toBeCloseTo(1, 10);
  });
});

describe("seeded chains, well and badly mixed", () => {
  const [draws, pins] = ["draws", "pins"].map((name) =>
    rowsOf(new URL(`seeded/${name}.csv`, import.meta.url)),
  );
  const tables = [1, 2, 3, 4].map((chain) => draws.filter((row) => row.chain === chain));

  it.each(DIAGNOSTICS)("give the %s of R's posterior package for all 10 variables", (name, diagnostic) => {
    expect(pins).toHaveLength(10);
    for (const row of pins)
      expect(diagnostic(column(tables, row[""])) / row[name], row[""]).toBeCloseTo(1, 10);
  });
});
