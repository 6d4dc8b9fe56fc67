import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readShape } from "../../../grader/tasks/values/read-shape.ts";

const real = { type: "real" };
const integer = { type: "integer" };
const vector = (length) => ({ type: "vector", length });
const matrix = (rows, columns) => ({ type: "matrix", rows, columns });
const interval = { type: "record", fields: { lower: real, upper: real } };
const gaussian = { type: "record", fields: { mean: vector(), covariance: matrix() } };
const read = (raw, shape) => {
  const reading = readShape(raw, shape);
  return reading.problem ?? reading.value;
};

describe("numbers", () => {
  test.each([
    ["0,161", 0.161, 0.001],
    ["16.1 %", 0.161, 0.001],
    ["16,1%", 0.161, 0.001],
    ["4/7", 4 / 7, undefined],
    ["4 / 7 ≈ 0.57", 4 / 7, undefined],
    ["$\\frac{4}{7}$", 4 / 7, undefined],
    ["½", 0.5, undefined],
    ["1.5e-3", 0.0015, 0.0001],
    ["1,500E-03", 0.0015, 0.000001],
    ["1.5 × 10^-3", 0.0015, 0.0001],
    ["1.5 x 10⁻³", 0.0015, 0.0001],
    ["1.5*10**-3", 0.0015, 0.0001],
    ["1.5 \\times 10^{-3}", 0.0015, 0.0001],
    ["10^(-3)", 0.001, undefined],
    ["−0.50", -0.5, 0.01],
    ["- 2", -2, 1],
    ["≈ 0.27", 0.27, 0.01],
    ["B01 = 0.27.", 0.27, 0.01],
    ["'.27'", 0.27, 0.01],
    ["[1,5]", 1.5, 0.1],
    ["1,234.5", 1234.5, 0.1],
    ["1.234,5", 1234.5, 0.1],
    ["1\u202f234\u00a0567", 1234567, 1],
    ["-inf", -Infinity, undefined],
  ])("%s", (text, value, lastPlace) => {
    expect(readShape(text, real)).toEqual({ value, lastPlaces: [lastPlace] });
  });

  test("a comma before three digits is ambiguous, unless a count is wanted", () => {
    expect(read("1,234", real)).toMatch(/decimals or thousands. Write 1.234 or 1234/);
    expect(read("1,234", integer)).toBe(1234);
  });

  test.each([
    [null, /returned nothing/],
    [true, /truth value/],
    ["", /the text ""/],
    ["high", /the text "high"/],
    ["10 kg", /without words or units/],
    ["1 1/2", /Write a number/],
    ["1½", /Write a number/],
    ["1/2*10^3", /Write a number/],
    ["2²", /Write a number/],
    ["0x10", /Write a number/],
    ["0.2 = 0.5", /differ/],
    ["<function>", /got <function>\.$/],
    [[1, 2], /a list of 2 values/],
    [[], /an empty list/],
  ])("%j is a problem", (raw, message) => expect(read(raw, real)).toMatch(message));

  test("containers of one number are that number", () => {
    for (const raw of [3, [3], [[3]], { x: 3 }, { x: [3] }]) expect(read(raw, real)).toBe(3);
    expect(read(Number.NaN, real)).toBeNaN();
  });

  test("any double reads back from its text, with a point or a comma", () => {
    fc.assert(
      fc.property(fc.double({ noNaN: true }), (x) => {
        expect(read(String(x), real)).toBe(x + 0);
        expect(read(x.toExponential().replace(".", ","), real)).toBe(x + 0);
      }),
    );
  });
});

describe("records", () => {
  test.each([
    [{ upper: 10.72, Lower: 9.48, width: 1 }],
    [{ lo: 9.48, hi: 10.72 }],
    [{ hi: 10.72, lo: 9.48 }],
    [{ "2.5%": 9.48, "97.5%": 10.72 }],
    [{ lower: [9.48], upper: [10.72] }],
    [[9.48, 10.72]],
    [[[9.48, 10.72]]],
    [[[9.48], [10.72]]],
    [[{ upper: "10.72" }, { lower: "9,48" }]],
    ["(9.48, 10.72)"],
    ["[9.48,10.72]"],
    ["≈ [9.48, 10.72]."],
    ["HPD = (9.48, 10.72)"],
    ['["9.48", "10.72"]'],
    ["['9,48', '10,72']"],
    ['["9,48", "10,72"]'],
    ["9.48 to 10.72"],
    ["between 9,48 and 10,72"],
    ["9.48–10.72"],
    ["9.48 < μ < 10.72"],
    ["[9,48; 10,72]"],
    ["[9,480; 10,720]"],
    ["9,48 10,72"],
    ["c(9.48, 10.72)"],
    ["list(upper = 10.72, lower = 9.48)"],
    ["{upper: 10,72, lower: 9,48}"],
    ['{"upper": 10.72, "lower": 9.48}'],
    ["(np.float64(9.48), np.float64(10.72))"],
    [{ ci_upper: 10.72, ci_lower: 9.48 }],
    [{ hpdHigh: 10.72, hpdLow: 9.48 }],
    [{ mean: 10.1, lower_bound: 9.48, upper_bound: 10.72 }],
  ])("%j", (raw) => expect(read(raw, interval)).toEqual({ lower: 9.48, upper: 10.72 }));

  test.each([
    ["[9,48, 10,72]", /ambiguous.*decimal comma/],
    ["[9,48,10,72]", /ambiguous.*decimal comma/],
    ["10.1 ± 5%", /Expected/],
    [{ upper: 1, width: 2 }, /"width" is another quantity/],
    [{ ci_upper: 1, width: 2 }, /"width" is another quantity/],
    [{ lower_68: 1, upper_68: 2, lower_95: 0, upper_95: 3 }, /values named/],
    [[1, 2, 3], /Expected \{lower, upper\}, but got 3 values/],
    [{ lower: 1, upper: null }, /a number for upper, but got nothing/],
  ])("%j is a problem", (raw, message) => expect(read(raw, interval)).toMatch(message));

  test("precision is listed in the stated order", () => {
    const raw = { cov: "[[1.0]]", mean: [1, "2.50"] };
    expect(readShape(raw, gaussian)).toEqual({
      value: { mean: [1, 2.5], covariance: [[1]] },
      lastPlaces: [undefined, 0.01, 0.1],
    });
  });
});

describe("vectors and matrices", () => {
  test.each([
    [[[1, 2, 3]]],
    [[[1], [2], [3]]],
    [{ a: 1, b: 2, c: 3 }],
    [{ p: [1, 2, 3] }],
    ["1 2 3"],
    ["{4: 1, 5: 2, 6: 3}"],
    ["[1,2,3]"],
    ["[1, 2,\n 3,]"],
    ["np.array([1., 2., 3.])"],
    ["100 % 4 / 2 0.3 × 10^1"],
  ])("%j is a vector", (raw) => expect(read(raw, vector())).toEqual([1, 2, 3]));

  test("the wanted length settles a comma", () => {
    expect(read("[1,5]", vector(2))).toEqual([1, 5]);
    expect(read("[1,5]", vector(1))).toEqual([1.5]);
    expect(read("[1,5]", vector())).toMatch(/ambiguous/);
    expect(read("[[1,0],[0,1]]", matrix()).flat()).toEqual([1, 0, 0, 1]);
  });

  test("a scalar is the smallest vector or matrix", () => {
    expect(read(3, vector("n"))).toEqual([3]);
    expect(read(3, matrix("n", "n"))).toEqual([[3]]);
    expect(read([3], matrix())).toEqual([[3]]);
  });

  test.each([
    [{ a: [1, 3], b: [2, 4] }],
    ["[[1,2],[3,4]]"],
    ["[[1 2]\n [3 4]]"],
    ["1 2; 3 4"],
    ["1, 2\n3, 4"],
    [["[1, 2]", "3 4"]],
  ])("%j is a matrix", (raw) => {
    expect(read(raw, matrix(2, 2))).toEqual([
      [1, 2],
      [3, 4],
    ]);
  });

  test.each([
    [[1, 2], vector(3), /a list of 3 numbers, but got 2 numbers/],
    [[1, null], vector(), /missing value/],
    ["[1,, 2]", vector(), /in place of a number/],
    [[[1, 2], [3]], matrix(), /different lengths/],
    [[1, 2, 3, 4], matrix(2, 2), /flat list/],
    [[[1, 2]], matrix(2, 2), /1 row/],
  ])("%j is a problem", (raw, shape, message) => expect(read(raw, shape)).toMatch(message));
});

describe("any input gives a value or a problem", () => {
  const shapes = [real, integer, vector(), vector(2), matrix(), matrix(2, 2), interval, gaussian];
  const pieces = [..."019.,;:=()[]{}-−+e%/*^×⁻³ \n'\"x<", "10", "c(", " to ", "lower", "\\frac{"];
  const typed = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });
  const settles = (raw, shape) => {
    const reading = readShape(raw, shape);
    const numbers = (value) => (typeof value === "object" ? Object.values(value).flatMap(numbers) : [value]);
    if (reading.problem) expect(reading.problem.length).toBeLessThan(600);
    else expect(numbers(reading.value).filter((x) => typeof x !== "number")).toEqual([]);
  };

  test("generated", () => {
    const raw = fc.oneof(typed, fc.array(typed), fc.jsonValue(), fc.string({ unit: "binary" }));
    fc.assert(fc.property(raw, fc.constantFrom(...shapes), settles), { numRuns: 3000 });
  });

  test("long and repetitive", () => {
    for (const piece of [...pieces, "1,", "1 ", "a=", "[1"]) {
      const text = `${piece.repeat(30_000 / piece.length)}1!`;
      for (const shape of [real, interval, matrix()]) settles(text, shape);
    }
  });
});
