import { requireNumber, requireProbability } from "../../domain.ts";

/** ln Σ exp(xᵢ), without overflow. The empty sum gives −∞. */
export function logSumExp(logs: readonly number[]): number {
  requireNumber("logs", logs);
  const largest = logs.reduce((a, b) => Math.max(a, b), -Infinity);
  if (!Number.isFinite(largest)) return largest;
  return largest + Math.log(logs.reduce((total, x) => total + Math.exp(x - largest), 0));
}

/** x ln y, with 0 ln 0 = 0: the logarithm of y^x. */
export function xLogY(x: number, y: number): number {
  return x === 0 ? 0 : x * Math.log(y);
}

/** x ln(1 + y), with 0 ln 0 = 0, accurate for small y. */
export function xLog1pY(x: number, y: number): number {
  return x === 0 ? 0 : x * Math.log1p(y);
}

/** ln(p / (1 − p)), for 0 ≤ p ≤ 1. */
export function logit(p: number): number {
  requireProbability("p", p);
  return Math.log(p) - Math.log1p(-p);
}

/** 1 / (1 + e^(−x)), the inverse of `logit`. */
export function logistic(x: number): number {
  requireNumber("x", x);
  return 1 / (1 + Math.exp(-x));
}
