import {
  requireCount,
  requireFinite,
  requireNonNegative,
  requireSameLength,
  requireThat,
} from "../domain.ts";
import { logSumExp } from "./special/logarithms.ts";

/** Σ xᵢ. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** The running totals x₁, x₁ + x₂, … */
export function cumulativeSum(values: readonly number[]): number[] {
  let total = 0;
  return values.map((x) => {
    total += x;
    return total;
  });
}

/** Σ xᵢ / n, for n ≥ 1. */
export function mean(values: ArrayLike<number>): number {
  requireCount("the number of values", values.length, 1);
  return sum(values) / values.length;
}

/** Σ (xᵢ − centre)², about the mean unless a centre is given. */
export function sumOfSquares(values: ArrayLike<number>, centre: number = mean(values)): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += (values[i] - centre) ** 2;
  return total;
}

/** Σ (xᵢ − x̄)² / (n − 1), for n ≥ 2. */
export function sampleVariance(values: ArrayLike<number>): number {
  requireCount("the number of values", values.length, 2);
  return sumOfSquares(values) / (values.length - 1);
}

/** The largest value, or −∞ of none. Unlike a spread into Math.max, it takes lists of any length. */
export function maximum(values: readonly number[]): number {
  return values.reduce((a, b) => Math.max(a, b), -Infinity);
}

/** Σ aᵢ bᵢ, for lists of one length. */
export function dot(a: readonly number[], b: readonly number[]): number {
  requireSameLength("the vectors", a, b);
  return a.reduce((total, x, i) => total + x * b[i], 0);
}

/** 0, 1, …, count − 1. */
export function range(count: number): number[] {
  requireCount("count", count);
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(i);
  return numbers;
}

/** `count` ≥ 2 evenly spaced points, from exactly `first` to exactly `last`. */
export function linspace(first: number, last: number, count: number): number[] {
  requireFinite("the ends", [first, last]);
  requireCount("count", count, 2);
  return range(count).map((i) => (i === count - 1 ? last : first + ((last - first) * i) / (count - 1)));
}

/** wᵢ / Σ w, for wᵢ ≥ 0 and not all zero. */
export function normalise(weights: readonly number[]): number[] {
  requireNonNegative("weights", weights);
  const total = sum(weights);
  requireThat(total > 0, "at least one weight must be positive");
  return weights.map((weight) => weight / total);
}

/** `normalise` for weights given as logarithms, however large or small. */
export function normaliseLogs(logWeights: readonly number[]): number[] {
  const logTotal = logSumExp(logWeights);
  requireThat(Number.isFinite(logTotal), "at least one weight must be positive, and none infinite");
  return logWeights.map((logWeight) => Math.exp(logWeight - logTotal));
}

/** How many of the ascending values are less than x, by bisection. */
export function countBelow(sorted: ArrayLike<number>, x: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < x) low = middle + 1;
    else high = middle;
  }
  return low;
}
