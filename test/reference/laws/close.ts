import { expect } from "vitest";

/**
 * Numbers, or lists and records of them, agree to `relative` times the expected size plus `absolute`.
 * There is no absolute part by default, since that would accept zero for any far tail.
 * Of a record, only the expected fields are compared.
 */
export function expectClose(actual, expected, relative = 1e-9, absolute = 0, path = "value") {
  if (typeof expected === "object") {
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
    for (const key of Object.keys(expected)) {
      expectClose(actual[key], expected[key], relative, absolute, `${path}.${key}`);
    }
  } else if (!Number.isFinite(expected)) {
    expect(actual, path).toBe(expected);
  } else {
    const gap = Math.abs(actual - expected);
    const allowed = relative * Math.abs(expected) + absolute;
    expect(gap, `${path} is ${actual}, not ${expected}`).toBeLessThanOrEqual(allowed);
  }
}

/** Logarithms agree when their difference is small: that is the relative error of what they stand for. */
export function expectCloseLogs(actual, expected, tolerance = 1e-9) {
  expectClose(actual, expected, 1e-13, tolerance);
}

/** The call is refused with a RangeError whose message includes `words`. */
export function expectRefusal(call, words) {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(words);
}
