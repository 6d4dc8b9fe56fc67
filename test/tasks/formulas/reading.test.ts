import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compareFormulas } from "../../../grader/tasks/formulas/equivalence.ts";
import { evaluate } from "../../../grader/tasks/formulas/evaluate.ts";
import { FormulaError } from "../../../grader/tasks/formulas/formula.ts";
import { parseFormula, parseReadings } from "../../../grader/tasks/formulas/parse.ts";
import { printFormula } from "../../../grader/tasks/formulas/print.ts";
import { logOfSize, toNumber } from "../../../grader/tasks/formulas/wide-number.ts";

const point = { a: 2, b: 3, x: 0.25, x0: 5, N: 10, H: 4, n: 7, theta: 1.5, sigma: 2, tau: 3, in: 6, xbar: 9 };
const symbols = Object.keys(point);
const valueFrom = (text) => toNumber(evaluate(parseFormula(text, symbols), point));

describe("students' spellings", () => {
  it.each([
    ["a**b", 8],
    ["a^b^a", 512],
    ["-a^2", -4],
    ["ln(a) + log(b)", Math.log(6)],
    ["2 pi", 2 * Math.PI],
    ["2πσ²", 8 * Math.PI],
    ["Gamma(b) + Γ(5) + gamma(a)", 27],
    ["B(a, b) + beta(a, b)", 1 / 6],
    ["x^a(1-x)^b", 0.25 ** 2 * 0.75 ** 3],
    ["a x_0^a / θ^(a+1)", 50 / 1.5 ** 3],
    ["a x₀", 10],
    ["ax", 0.5],
    ["np.exp(-x) * math.sqrt(4)", 2 * Math.exp(-0.25)],
    ["e^-x", Math.exp(-0.25)],
    ["2e-x", 2 * Math.E - 0.25],
    ["2e-1", 0.2],
    ["3 × a − b ÷ 2", 4.5],
    ["(H+1)/(N+2)", 5 / 12],
    ["(h + 1) / [N + 2]", 5 / 12],
    ["n - N", -3],
    ["N!/(H!(N-H)!)", 210],
    ["choose(N, H)", 210],
    ["√(a+2) + √4", 4],
    ["|a - b| + max(a, b) + pow(a, b)", 12],
    ["theta⁻¹", 1 / 1.5],
    ["½a", 1],
    [String.raw`$\frac{a x_{0}^{a}}{\theta^{a+1}}$`, 50 / 1.5 ** 3],
    [String.raw`\sigma^2 \left(1 - \dfrac{1}{\sqrt{a + 2}}\right) \cdot \pi`, 2 * Math.PI],
    ["p(theta | x) = a + b", 5],
    ["tau^2 = sigma^2 (1 - x^2)", 3.75],
    ["2 in tau", 36],
    ["(H+1)/(N+2).", 5 / 12],
    ["\frac{a \times \tau}{\theta} \\left(\bar{x}\right)", 36],
    [String.raw`\(\frac12 \exp\left\{-x\right\}\)`, Math.exp(-0.25) / 2],
    [String.raw`n\bar x + \overline{x} + ax̄ + x_bar`, 99],
  ])("reads %s", (text, value) => expect(valueFrom(text) / value).toBeCloseTo(1, 12));

  it("gives both readings of a product without a sign after a division, and of nothing else", () => {
    const readings = (text) => parseReadings(text, symbols).map(printFormula);
    expect(readings("a/2b")).toEqual(["(a / 2) * b", "a / (2 * b)"]);
    expect(readings("a/2*b")).toEqual(["(a / 2) * b"]);
    expect(readings("(a/2)b")).toEqual(["(a / 2) * b"]);
  });

  it("works past the range of a double", () => {
    expect(valueFrom("Gamma(200) / Gamma(199)")).toBeCloseTo(199, 8);
    expect(valueFrom("exp(-2000) * exp(2001) + 10^400 / 10^400")).toBeCloseTo(Math.E + 1, 10);
    expect(logOfSize(evaluate(parseFormula("1e9!", []), {})) / 19723265848.226982).toBeCloseTo(1, 12);
  });
});

describe("what is not a formula", () => {
  it.each([
    ["", /empty/],
    ["a + y", /y is not one of this formula's symbols/],
    ["zeros(1e5, 1e5)", /not a function that formulas can use/],
    ["1:1e9", /cannot contain ":"/],
    ['import("fs")', /not a function/],
    ["a.constructor", /cannot contain/],
    ["ln a", /needs brackets/],
    ["(a + b", /never closed/],
    ["a +", /lacks something/],
    ["0,5 a", /decimals with a point/],
    ["exp(a, b)", /one argument/],
    ["a+".repeat(501), /at most 1000/],
    [`${"(".repeat(60)}a${")".repeat(60)}`, /at most 50 deep/],
  ])("refuses %.30s", (text, message) => expect(() => valueFrom(text)).toThrow(message));

  it("meets any text with a formula or a message, and reads back what it prints", () => {
    const pieces = [..."ab1 2.()[]{}+-*/^!,|=θ²√\\", "**", "exp", "Gamma(", "\\frac", "pi", "1e308", "max("];
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...pieces) }));
    fc.assert(
      fc.property(text, (typed) => {
        let formula = null;
        try {
          formula = parseFormula(typed, symbols);
        } catch (error) {
          expect(error).toBeInstanceOf(FormulaError);
          return;
        }
        const value = toNumber(evaluate(formula, point));
        if (Number.isFinite(value) && !printFormula(formula).includes("Infinity")) {
          expect(valueFrom(printFormula(formula))).toBe(value);
        }
      }),
      { numRuns: 5000 },
    );
  });
});

describe("equality", () => {
  const groups = [0, 1, 2, 3, 4, 5].map((a) => [0.1, 0.5, 0.8].map((x) => ({ a, x })));
  const equal = (given, wanted, upToConstant = false) =>
    compareFormulas(parseFormula(given, symbols), parseFormula(wanted, symbols), groups, upToConstant).equal;

  it("accepts rearrangements, a removable gap and a cancelled zero", () => {
    expect(equal("exp(a ln(x))", "x^a")).toBe(true);
    expect(equal("a Gamma(a)", "a!")).toBe(true);
    expect(equal("(a + 0.1) - 0.1 - 3 + 1e-17", "a - 3")).toBe(true);
  });

  it("refuses a near miss, however small the values are", () => {
    expect(equal("x^a * 1.001", "x^a")).toBe(false);
    expect(equal("0", "exp(-900 - x)")).toBe(false);
    expect(equal("sqrt(-1)", "x")).toBe(false);
  });

  it("allows a positive factor that is free of the varying symbol, and no other", () => {
    expect(equal("(a + 1) x^a", "x^a", true)).toBe(true);
    for (const wrong of ["-x^a", "0", "x^(a + 1)", "x^a + 1"]) expect(equal(wrong, "x^a", true)).toBe(false);
  });
});
