import { chiSquared } from "../../../reference/distributions/chi-squared.ts";
import type { ContinuousDistribution, Interval } from "../../../reference/distributions/continuous.ts";
import { equalTailedInterval, hpdInterval } from "../../../reference/distributions/intervals.ts";
import { pairsOf } from "../../core/numbers.ts";
import { percent, thousands } from "../../core/words.ts";
import { type Count, countWhere, signTest } from "./counts.ts";
import type { Point, Target } from "./target.ts";
import { apart, inCoordinate, rounded, type Wording } from "./wording.ts";

const QUANTILES = [0.002, 0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98, 0.998];
const CENTRAL_LEVELS = [0.3, 0.6, 0.9];

/** A set of points, whose share among the student's is counted. */
interface Region {
  holds(point: Point): boolean;
  /** Completes "40% of them …". */
  phrase: string;
  /** A first sentence that says what a wrong share means. */
  lead(points: Point[]): string;
}

export interface ExactRegion extends Region {
  chance: number;
}

export const sortedCoordinate = (points: Point[], index: number): Float64Array =>
  Float64Array.from(points, (point) => point[index]).sort();

export const sampleQuantile = (sorted: Float64Array, p: number): number =>
  sorted[Math.floor(p * sorted.length)];

function below(index: number, p: number, bound: number, words: Wording, truth: () => number): Region {
  return {
    holds: (point) => point[index] <= bound,
    phrase: `are at most ${rounded(bound, 4)}${inCoordinate(words, index)}`,
    lead(points) {
      const [mine, right] = apart(sampleQuantile(sortedCoordinate(points, index), p), truth());
      const name = p === 0.5 ? "median" : `${percent(p)} quantile`;
      return `The ${name} of ${words.points}${inCoordinate(words, index)} is ${mine}, but should be ${right}.`;
    },
  };
}

function between(index: number, { lower, upper }: Interval, words: Wording): Region {
  return {
    holds: (point) => point[index] >= lower && point[index] <= upper,
    phrase: `lie between ${apart(lower, upper).join(" and ")}${inCoordinate(words, index)}`,
    lead: () => `The spread or shape of ${words.points} is off.`,
  };
}

function sameSide([i, j]: number[], medians: number[], words: Wording): Region {
  return {
    holds: (point) => point[i] <= medians[i] === point[j] <= medians[j],
    phrase: `have ${words.coordinates[i]} and ${words.coordinates[j]} on the same side of their medians`,
    lead: () => `The correlation in ${words.points} is off.`,
  };
}

function outsideSupport(index: number, { lower, upper }: Interval, words: Wording): ExactRegion {
  // A bound that was rounded to single precision is still the bound.
  const [least, greatest] = [lower - 1e-6 * Math.abs(lower), upper + 1e-6 * Math.abs(upper)];
  const holds = (point: Point): boolean => point[index] < least || point[index] > greatest;
  return {
    holds,
    chance: 0,
    phrase: `lie outside the range from ${lower} to ${upper}${inCoordinate(words, index)}`,
    lead: (points) => `The value ${rounded(points.find(holds)?.[index] ?? 0, 6)} cannot occur.`,
  };
}

function marginalRegions(marginal: ContinuousDistribution, index: number, words: Wording): ExactRegion[] {
  const tails = QUANTILES.map((p) => {
    const bound = marginal.quantile(p);
    return { ...below(index, p, bound, words, () => bound), chance: marginal.cdf(bound) };
  });
  // A flattened or sharpened peak shows best where the density is highest.
  const centres = CENTRAL_LEVELS.map((level) => {
    const interval = (Number.isNaN(marginal.mode) ? equalTailedInterval : hpdInterval)(marginal, level);
    const chance = marginal.cdf(interval.upper) - marginal.cdf(interval.lower);
    return { ...between(index, interval, words), chance };
  });
  return [outsideSupport(index, marginal.support, words), ...tails, ...centres];
}

/** Regions whose chance under the target is known. */
export function exactRegions(target: Target, words: Wording): ExactRegion[] {
  const { marginals, squaredDistance } = target;
  const dimension = marginals.length;
  const medians = marginals.map((marginal) => marginal.quantile(0.5));
  const contour = (level: number, distanceOf: (point: Point) => number): ExactRegion => {
    const bound = chiSquared(dimension).quantile(level);
    return {
      holds: (point) => distanceOf(point) <= bound,
      phrase: `lie inside the target's ${percent(level)} contour`,
      lead: () => `The joint spread of ${words.points} is off.`,
      chance: level,
    };
  };
  const levels = [0.1, 0.25, 0.5, 0.75, 0.9, 0.98];
  return [
    ...marginals.flatMap((marginal, index) => marginalRegions(marginal, index, words)),
    ...pairsOf(dimension).map(([i, j]) => ({
      ...sameSide([i, j], medians, words),
      chance: target.sameSide(i, j),
    })),
    ...(squaredDistance && dimension > 1 ? levels.map((level) => contour(level, squaredDistance)) : []),
  ];
}

function explainShare(region: Region, points: Point[], due: number): string {
  const hits = countWhere(points, region.holds);
  const seen = `${thousands(hits)} of ${thousands(points.length)} (${percent(hits / points.length)})`;
  return `${region.lead(points)} ${seen} ${region.phrase}, where ${due === 0 ? "none" : percent(due)} should.`;
}

/** For points that are independent draws from the target if the code is right. */
export function exactCounts(points: Point[], regions: ExactRegion[]): Count[] {
  return regions.map((region) => ({
    topic: "distribution",
    hits: countWhere(points, region.holds),
    trials: points.length,
    chance: region.chance,
    explain: () => explainShare(region, points, region.chance),
  }));
}

/**
 * For points that are distributed like the solution's if the code is right: McNemar's exact test.
 * The regions come from both samples pooled, so swapping the two points of a pair does not change them.
 */
export function pairedCounts(points: Point[], twins: Point[], words: Wording): Count[] {
  const pooled = words.coordinates.map((_, index) => sortedCoordinate([...points, ...twins], index));
  // Just above an observed value, so that the same value reached with other rounding falls on the same side.
  const cut = (sorted: Float64Array, p: number): number =>
    sampleQuantile(sorted, p) + 2e-7 * Math.abs(sampleQuantile(sorted, p));
  const medians = pooled.map((sorted) => cut(sorted, 0.5));
  const regions = [
    ...pooled.flatMap((sorted, index) => [
      ...QUANTILES.map((p) =>
        below(index, p, cut(sorted, p), words, () => sampleQuantile(sortedCoordinate(twins, index), p)),
      ),
      between(index, { lower: cut(sorted, 0.2), upper: cut(sorted, 0.8) }, words),
    ]),
    ...pairsOf(pooled.length).map((pair) => sameSide(pair, medians, words)),
  ];
  return regions.map((region) => {
    const inside = (point: Point): number => Number(region.holds(point));
    return {
      topic: "distribution",
      ...signTest(points.map(inside), twins.map(inside)),
      explain: () => explainShare(region, points, countWhere(twins, region.holds) / twins.length),
    };
  });
}
