import fc from "fast-check";

// fc.double spends nine samples in ten below 1e-10, so these map whole numbers instead.
const STEPS = 1000;

/** Evenly spread from `min` to `max`, both included. */
export const between = (min, max) =>
  fc.integer({ min: 0, max: STEPS }).map((step) => min + ((max - min) * step) / STEPS);

/** Evenly spread in the logarithm, for scales and shapes. */
export const logBetween = (min, max) => between(Math.log(min), Math.log(max)).map(Math.exp);

/** A list of exactly `length` entries. */
export const listOf = (entry, length) => fc.array(entry, { minLength: length, maxLength: length });

/** A well-conditioned symmetric, positive definite matrix: A Aᵀ + I / 2. */
export const covarianceMatrix = (size) =>
  listOf(listOf(between(-2, 2), size), size).map((a) =>
    a.map((row, i) =>
      a.map((other, j) => row.reduce((total, x, k) => total + x * other[k], i === j ? 0.5 : 0)),
    ),
  );
