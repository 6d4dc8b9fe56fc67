/** Answers on each side of the line between right and wrong, which only an edge case or a tolerance can draw. */
import { describe, expect, test } from "vitest";
import { marked } from "../support/grade.ts";
import { hasPython } from "../support/needs.ts";

async function statusOf(exercise, task, code) {
  const { tasks } = await marked(exercise, { [`exercise-${exercise}.py`]: code });
  return tasks[task].status;
}

describe.skipIf(!hasPython())("near misses", () => {
  test.each([
    ["0.99, 2.5, 5", "fail"],
    ["1.01, 2.5, 5", "fail"],
    ["1, 2.49, 5", "fail"],
    ["1, 2.51, 5", "fail"],
    ["1, 2.5, 4.99", "fail"],
    ["1, 2.5, 5.01", "fail"],
    ["log(2.72), log(12.2), log(148)", "pass"],
  ])("the Jeffreys thresholds %s: %s", async (thresholds, status) => {
    const code = `
from math import log
def jeffreys_scale_grade(log_b):
    return sum(abs(log_b) > t for t in (${thresholds}))
`;
    expect(await statusOf("5.4", "jeffreys_scale_grade", code)).toBe(status);
  });

  test.each([
    ["abs(k) < 1e-4", "pass"],
    ["-1e-4 < k < 0.008", "fail"],
    ["-0.008 < k < 1e-4", "fail"],
  ])("a universe taken as flat when %s: %s", async (isFlat, status) => {
    const code = `
from math import log10, sin, sinh
def distance_modulus(z, omega_m, omega_lambda):
    k = 1 - omega_m - omega_lambda
    points = [1 + z * (i + 0.5) / 2000 for i in range(2000)]
    chi = z / 2000 * sum((omega_m * x**3 + k * x**2 + omega_lambda) ** -0.5 for x in points)
    if not (${isFlat}):
        chi = (sinh if k > 0 else sin)(abs(k) ** 0.5 * chi) / abs(k) ** 0.5
    return 5 * log10(299792.458 / 72 * (1 + z) * chi) + 25
`;
    expect(await statusOf("1.7", "distance_modulus", code)).toBe(status);
  });

  test.each([
    [0.0297, "pass"],
    [0.7 / 23.5, "pass"],
    [0.03, "fail"],
  ])("the break-even standard deviation %d: %s", async (sd, status) => {
    expect(await statusOf("1.11", "vacuum_break_even_sd", `vacuum_break_even_sd = ${sd}`)).toBe(status);
  });
});
