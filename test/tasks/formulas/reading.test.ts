import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { comparerOn } from "../../../grader/tasks/formulas/equivalence.ts";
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
    ["log1p(-x) + expm1(x)", Math.log(0.75) + Math.exp(0.25) - 1],
    ["log1p(1e-20)", 1e-20],
    ["exp(special.betaln(a, b)) + exp(lbeta(a, b)) + exp(lchoose(N, H))", 210 + 1 / 6],
    ["logit(x) + expit(0) + sign(a - b)", -Math.log(3) - 0.5],
    [String.raw`{N \choose H} x + {N \choose {H + 1}} + {a \over a + b}`, 52.5 + 252 + 0.4],
    [String.raw`\lvert a - b \rvert + \left| a - \left| -N \right| \right| + \vert -a \vert`, 11],
    [String.raw`\sqrt H N + \sqrt\sigma^2 + \sqrt 16 + \sqrt[3]{8} + \sqrt\frac{H}{16}`, 28.5],
    [String.raw`\frac\tau\sigma + \frac1{x_0}`, 1.7],
    [String.raw`a\ln x^2 - \log_{10} N + ln a ln b`, 2 * Math.log(1 / 16) - 1 + Math.log(2) * Math.log(3)],
    ["\ufeffa\u200b + 1\u00ad0\u2060\u00a0+ a\u2062b", 18],
    ["P(theta > x, N = 3) = a", 2],
    ["a, b = b", 3],
    ["p(x | a = b", 3],
    ["<x^2> = b", 3],
    ["b, H = 0, 1, ..., N", 3],
    [String.raw`p = b \text{ for } H = 1, 2, \ldots`, 3],
    ["a + (b for n = 0, …, H)", 2],
    ["b if H == 4", 3],
  ])("reads %s", (text, value) => expect(valueFrom(text) / value).toBeCloseTo(1, 12));

  it.each([
    "a if x < 1 else b",
    "p(x) = a if not x >= 1 else b",
    "ifelse(x < 1, a, b)",
    "2 * np.where((x > 0) & (x < 1), a, b) / 2",
    "if (x < 1) a else b",
    "if (x < 0) 7 else if (x < 1) a else b",
    "7 if x < 0 else a if x < 1 else b",
    "x < 1 ? a : b",
    "a for 0 < x < 1; b for x ≥ 1; 0 otherwise",
    "a for x < 1 and b for x > 1",
    "a, x < 1\nb, x >= 1",
    "a if x = 0.25 else b",
    "b if x < 0 or x > 1 and N > 0 else a",
    "a (x < 1) + b (x >= 1)",
    "a 1[x < 1] + b I(x >= 1)",
    "a if x ∈ [0, 1] else b",
    String.raw`a \mathbb{1}_{x \le 1} + b 1_{\{x > 1\}}`,
    String.raw`\begin{cases} a & \text{if } x \leq 1 \\ b, & \text{otherwise} \end{cases}`,
    String.raw`\left\{ \begin{array}{ll} a & x \lt 1 \\[2pt] b & x \in [1, \infty) \end{array} \right.`,
    "\begin{cases} a & x < 1 \\ b & x > 1 \\end{cases}",
  ])("reads the cases of %s, and prints them so that they read the same", (text) => {
    const formula = parseFormula(text, symbols.toSpliced(symbols.indexOf("in"), 1));
    for (const read of [formula, parseFormula(printFormula(formula), symbols)])
      expect([0.25, 4].map((x) => toNumber(evaluate(read, { ...point, x })))).toEqual([2, 3]);
  });

  it.each([
    "a + b for x <= 1",
    "a + b for x < 1 (0 otherwise)",
    "a + b, 0 < x < 1, N > 0.",
    "f(x) = a + b where x < 1, and 0 elsewhere",
    "f(x) = a + b for x = 0.25",
    String.raw`a + b \quad (x < 1)`,
    String.raw`a + b \qquad x \le 1`,
    String.raw`a + b, \quad \text{for } x \le 1`,
  ])("takes %s to be 0 outside its range", (text) => {
    const formula = parseFormula(text, symbols);
    expect([0.25, 4].map((x) => toNumber(evaluate(formula, { ...point, x })))).toEqual([5, 0]);
  });

  it("reads a symbol's other spellings", () => {
    const also = { B: ["B_{01}"], p: [String.raw`\pi(x)`], q: [String.raw`q(y \mid x)`], r: ["q(x|y)"] };
    const read = (text) => printFormula(parseReadings(text, Object.keys(also), also)[0]);
    expect(read("pB01 + B_{0,1} + B₀₁")).toBe("p * B + B + B");
    expect(read("π(x)q(y|x) + pi q( x | y )")).toBe("p * q + pi * r");
    expect(() => read("B_{10}")).toThrow(FormulaError);
  });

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
    ["1:1e9", /Give one expression/],
    ["a, b", /Give one expression/],
    ["a if b", /Give one expression/],
    ["a for x < 1 b for x > 1", /Give one expression/],
    ["a > b", /is a condition/],
    ["a\u0001", /U\+0001/],
    ['import("fs")', /not a function/],
    ["a.constructor", /cannot contain/],
    ["ln 2 a", /needs brackets/],
    ["(a + b", /never closed/],
    ["a +", /lacks something/],
    ["0,5 a", /decimals with a point/],
    ["exp(a, b)", /one argument/],
    ["a+".repeat(501), /at most 1000/],
    [`${"(".repeat(60)}a${")".repeat(60)}`, /at most 50 deep/],
  ])("refuses %.30s", (text, message) => expect(() => valueFrom(text)).toThrow(message));

  it("meets any text with a formula or a message, and reads back what it prints", () => {
    const pieces = [
      ..."ab1 2.()[]{}+-*/^!,|=θ²√\\",
      "**",
      "exp",
      "Gamma(",
      "\\frac",
      "pi",
      "1e308",
      "max(",
      ..."<>?:;&",
      " if ",
      " else ",
      " or ",
      "\\choose ",
      "\\sqrt ",
    ];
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
    comparerOn(groups, upToConstant).compare(parseFormula(given, symbols), parseFormula(wanted, symbols))
      .equal;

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

  it.each([
    ["0.289 x", "x / sqrt(12)", true],
    ["0.28868 x", "x / sqrt(12)", true],
    ["2.89e-1 x", "x / sqrt(12)", true],
    ["0.399 * 2.72^(-a x)", "exp(-a x) / sqrt(2 pi)", true],
    ["x / 1.41 / 1.77 + 0.333", "x / sqrt(2 pi) + 1/3", true],
    ["3.14^a x^0.333", "pi^a x^(1/3)", true],
    ["0.29 x", "x / sqrt(12)", false],
    ["0.288 x", "x / sqrt(12)", false],
    ["0.2890 x", "x / sqrt(12)", false],
    ["x / 121", "x / 120.6", false],
    ["0.289 x^1.01", "x / sqrt(12)", false],
    ["1.00 (a + 100)", "a + 100.4", false],
    ["(1.00e3 - 999) x", "x / sqrt(12)", false],
  ])("takes %s for %s with rounded constants: %s", (given, wanted, expected) => {
    const [actual, right] = [given, wanted].map((text) => parseFormula(text, symbols));
    expect(comparerOn(groups, false).isRoundingOf(actual, right, 3)).toBe(expected);
  });

  it("allows a positive factor that is free of the varying symbol, and no other", () => {
    expect(equal("(a + 1) x^a", "x^a", true)).toBe(true);
    for (const wrong of ["-x^a", "0", "x^(a + 1)", "x^a + 1"]) expect(equal(wrong, "x^a", true)).toBe(false);
  });
});
