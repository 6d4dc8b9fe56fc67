import { describe, expect, it } from "vitest";
import { range, seededRandom } from "../../../reference/index.ts";
import { autoregressive, markOnce, rightSettings } from "../../../scripts/draws/settings.ts";

describe("a short calibration", () => {
  it.each(Object.entries(rightSettings()))("passes right files: %s", (_, setting) => {
    const random = seededRandom(1);
    expect(range(8).map(() => markOnce(setting, random))).toEqual(Array(8).fill("right"));
  });

  it.each([(x) => x + 0.3, (x) => 1.4 * x])("catches %s at an effective sample size of 2,000", (spoil) => {
    const [setting, random] = [autoregressive(0.5, 4, 1500), seededRandom(1)];
    expect(range(8).map(() => markOnce(setting, random, spoil))).toEqual(Array(8).fill("wrong"));
  });
});
