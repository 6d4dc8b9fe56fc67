import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { has } from "../../support/needs.ts";
import { available, call, inEach, lines, onEach, open, read, real } from "./support.ts";

const vector = { type: "vector" };
const matrix = { type: "matrix" };
const integer = { type: "integer" };
const once = (parameters, ...args) => ({ parameters, calls: [{ args }] });

const ECHO = { py: "def echo(x): return x", R: "echo <- function(x) x", ts: "const echo = <T>(x: T) => x" };

describe.each(inEach(ECHO))("%s", (ending, code) => {
  test("every double comes back as it went", async () => {
    const edges = [Number.NaN, Infinity, -Infinity, -0, 5e-324, Number.MAX_VALUE, 2 ** 53, 1e21, 0.1 + 0.2];
    const doubles = [...edges, ...fc.sample(fc.double(), 20_000)];
    const program = open(ending, code);
    expect(await call(program, "echo", once([vector], doubles))).toEqual([doubles]);
    expect(await call(program, "echo", onEach(edges))).toEqual(edges);
  });

  test("a matrix is its rows", async () => {
    const shapes = [
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
      [[1], [2]],
      [[1, 2]],
      [[1]],
    ];
    const request = { parameters: [matrix], calls: shapes.map((rows) => ({ args: [rows] })) };
    expect(await call(open(ending, code), "echo", request)).toEqual(shapes);
  });

  test("an empty batch and an empty vector", async () => {
    const program = open(ending, code);
    expect(await call(program, "echo", onEach([]))).toEqual([]);
    expect(await call(program, "echo", once([vector], []))).toEqual([[]]);
  });

  test("the launch for Windows gives the same replies", async () => {
    const program = open(ending, code, { platform: "win32", interpreters: { python: "python3" } });
    expect(await call(program, "echo", onEach([1.5, Number.NaN]))).toEqual([1.5, Number.NaN]);
  });
});

test.each(
  inEach({
    py: "def f(xs):\n    xs[0] += 1\n    return xs[0]",
    R: "f <- function(xs) { xs[1] <- xs[1] + 1; xs[1] }",
    js: "const f = (xs) => ++xs[0]",
  }),
)("%s: no call sees another's change to its arguments", async (ending, code) => {
  const args = [[1, 2]];
  expect(await call(open(ending, code), "f", { parameters: [vector], calls: [{ args }, { args }] })).toEqual([
    2, 2,
  ]);
});

test.each(
  inEach({
    py: "abs = 3\ndef f(g, x): return g([x, 0])",
    R: "abs <- function(x) 3\nf <- function(g, x) g(c(x, 0))",
    js: "const Math = 3\nconst f = (g, x) => g([x, 0])",
  }),
)("%s: a function argument is a real function, out of the student's reach", async (ending, code) => {
  const source = {
    python: "lambda x: abs(x[0])",
    r: "function(x) abs(x[1])",
    javascript: "(x) => Math.abs(x[0])",
  };
  expect(await call(open(ending, code), "f", once([{ type: "function" }, real], { source }, -2))).toEqual([
    2,
  ]);
});

test.each(
  inEach({
    py: lines("def answer(): return 4", "number = 3", String.raw`text = 'é "θ" \\ NaN\n\tInf'`),
    R: lines("answer <- function() 4", "number <- 3", String.raw`text <- 'é "θ" \\ NaN\n\tInf'`),
    js: lines("const answer = () => 4", "const number = 3", String.raw`const text = 'é "θ" \\ NaN\n\tInf'`),
  }),
)("%s: reading calls a function, and calling refuses a number", async (ending, code) => {
  const program = open(ending, code);
  expect(await read(program, "answer")).toBe(4);
  expect(await read(program, "text")).toBe('é "θ" \\ NaN\n\tInf');
  expect(await call(program, "number", onEach([1]))).toMatchObject([{ failure: { kind: "not-a-function" } }]);
});

/** Checks a table of `[expression, the data that it gives]`. */
async function expectForms(ending, preamble, forms, options) {
  const program = open(
    ending,
    lines(preamble, ...forms.map(([code], index) => `v${index} = ${code}`)),
    options,
  );
  expect((await program.load()).problems).toEqual([]);
  for (const [index, [code, data]] of forms.entries())
    expect.soft(await read(program, `v${index}`), code).toEqual(data);
}

const interval = { lower: 1, upper: 2 };

describe.skipIf(!available.py)("Python", () => {
  test("arguments have their declared types", async () => {
    const program = open("py", "def f(*args): return [repr(arg) for arg in args]");
    const request = once([real, integer, vector, { ...vector, of: integer }, matrix], 1, 2, [3], [4], [[5]]);
    expect(await call(program, "f", request)).toEqual([
      ["1.0", "2", "array([3.])", "array([4])", "array([[5.]])"],
    ]);
    expect(await call(program, "f", { ...request, asLists: true })).toEqual([
      ["1.0", "2", "[3.0]", "[4]", "[[5.0]]"],
    ]);
  });

  test("NumPy is imported only for an array, and lists stand in where it is absent", async () => {
    const program = open("py", "import sys\ndef f(x): return ['numpy' in sys.modules, x]");
    expect(await call(program, "f", onEach([1]))).toEqual([[false, 1]]);
    const without = open("py", "import sys\nsys.modules['numpy'] = None\ndef f(x): return repr(x)");
    expect(await call(without, "f", once([vector], [1]))).toEqual(["[1.0]"]);
  });

  test("return forms", () =>
    expectForms(
      "py",
      lines(
        "import collections, dataclasses, decimal, fractions, itertools, types, numpy as np",
        "@dataclasses.dataclass\nclass Data:\n    lower: float\n    upper: float",
        "class Simple:\n    def __init__(self): self.lower, self.upper = 1, 2",
      ),
      [
        [
          "np.float32(0.5), np.int64(3), np.bool_(True), np.longdouble(2), np.array(4.0)",
          [0.5, 3, true, 2, 4],
        ],
        ["np.array([np.nan, -np.inf])", [Number.NaN, -Infinity]],
        ["np.matrix([[1, 2]])", [[1, 2]]],
        ["np.array([fractions.Fraction(1, 4), None])", [0.25, null]],
        ["decimal.Decimal('0.5'), 10**30, -10**5000, 2 + 0j", [0.5, 1e30, -Infinity, 2]],
        ["collections.namedtuple('T', 'lower upper')(1, 2)", interval],
        ["Data(1, 2), Simple(), types.SimpleNamespace(lower=1, upper=2)", [interval, interval, interval]],
        ["range(2), (x / 2 for x in (1, 2)), map(abs, [-1]), {1: 2}.values()", [[0, 1], [0.5, 1], [1], [2]]],
        ["{1: np.float64(2)}", { 1: 2 }],
        ["[len, {1}, 1j]", ["<function>", "<set>", "<complex number 1j>"]],
      ],
    ));

  test.skipIf(!has("SymPy", "python3", "-c", "import sympy"))("SymPy and mpmath", () =>
    expectForms("py", "import mpmath, sympy as sp\nn = sp.Symbol('n')", [
      [
        "sp.Rational(1, 4), sp.sqrt(2), sp.oo, sp.nan, mpmath.mpf('0.5')",
        [0.25, Math.SQRT2, Infinity, Number.NaN, 0.5],
      ],
      ["(n + 1) / (n + 2)", "(n + 1)/(n + 2)"],
      ["n", "n"],
      [
        "sp.Matrix([[1, 2]]), sp.ImmutableMatrix([[1, 2]]), mpmath.matrix([[1, 2]])",
        [[[1, 2]], [[1, 2]], [[1, 2]]],
      ],
    ]),
  );

  test("NumPy's structured arrays keep their names", () =>
    expectForms("py", "import numpy as np", [
      ["np.array([(2, 1)], dtype=[('upper', float), ('lower', float)])[0]", interval],
      ["np.array([(2, 1)], dtype=[('upper', float), ('lower', float)])", { lower: [1], upper: [2] }],
    ]));

  test.skipIf(!has("pandas", "/usr/bin/python3", "-c", "import pandas"))("pandas", () =>
    expectForms(
      "py",
      "import pandas as pd",
      [
        ["pd.Series([1, 2])", [1, 2]],
        ["pd.Series({'lower': 1, 'upper': 2})", interval],
        ["pd.DataFrame({'lower': [1], 'upper': [2.0]})", { lower: [1], upper: [2] }],
        ["pd.DataFrame({'value': [2, 1]}, index=['upper', 'lower'])", interval],
        ["pd.DataFrame({'value': [2, 1]})", { value: [2, 1] }],
      ],
      { interpreters: { python: "/usr/bin/python3" } },
    ),
  );
});

test.skipIf(!available.R)("R's return forms", () =>
  expectForms("R", "", [
    ["c(lower = 1, upper = 2)", interval],
    ["list(lower = 1L, upper = 2)", interval],
    ["c(x = 1, x = 2)", [1, 2]],
    ["data.frame(lower = 1, upper = 2)", { lower: [1], upper: [2] }],
    [
      "list(mean = 1:2, covariance = diag(2))",
      {
        mean: [1, 2],
        covariance: [
          [1, 0],
          [0, 1],
        ],
      },
    ],
    ["array(1:4, c(2, 1, 2))", [[[1, 3]], [[2, 4]]]],
    ["factor(c('b', 'a'))", ["b", "a"]],
    ["table(c('a', 'b', 'a'))", { a: 2, b: 1 }],
    ["c(NA, NaN, -Inf)", [null, Number.NaN, -Infinity]],
    ["list(TRUE, NULL, NA_character_, character(), list(), sum)", [true, null, null, [], [], "<function>"]],
    ["ts(c(1, 2))", [1, 2]],
    ["quote((n + 1) / 2)", "(n + 1)/2"],
    ["expression(exp(n))", "exp(n)"],
    ["~ n^2", "n^2"],
  ]),
);

test("JavaScript's return forms", () =>
  expectForms("js", "class Interval { lower = 1; upper = 2 }", [
    ["[Float64Array.of(0.5, NaN), 3n, undefined, new Set([1])]", [[0.5, Number.NaN], 3, null, [1]]],
    ["new Map([['lower', 1], ['upper', 2]])", interval],
    ["new Interval()", interval],
    ["new Promise((resolve) => setTimeout(resolve, 1, 5))", 5],
    ["(function* () { yield 1; })()", [1]],
    ["[Math.abs]", ["<function>"]],
  ]));

describe("seeds", () => {
  const DRAWS = {
    py: lines(
      "import random, numpy as np",
      "at_load = [random.random(), np.random.rand(), np.random.default_rng().random()]",
      "def f(x):",
      "    bare = np.random.default_rng, np.random.default_rng, random.Random, random.Random, np.random.RandomState",
      "    return [random.random(), np.random.rand()] + [make().random() for make in bare]",
    ),
    R: "at_load <- runif(2)\nf <- function(x) c(runif(1), rnorm(1))",
    js: "const { random } = Math\nconst at_load = [random(), random()]\nconst f = () => [random(), Math.random()]",
  };
  const seeded = (seeds) => ({ parameters: [real], calls: seeds.map((seed) => ({ args: [0], seed })) });

  test.each(inEach(DRAWS))("%s: one seed replays, and no two streams agree", async (ending, code) => {
    const programs = [open(ending, code), open(ending, code), open(ending, code, { seed: 8 })];
    const atLoad = await Promise.all(programs.map((program) => read(program, "at_load")));
    expect(atLoad[1]).toEqual(atLoad[0]);
    const [first, second, again] = await call(programs[0], "f", seeded([0, 2 ** 31 - 1, 0]));
    expect(again).toEqual(first);
    expect(await call(programs[2], "f", seeded([0]))).toEqual([first]);
    const all = [...first, ...second, ...atLoad[0], ...atLoad[2]];
    expect(new Set(all).size).toBe(all.length);
  });

  test.skipIf(!available.py)(
    "a generator that is kept depends on the call's seed alone, and a fresh one on its own",
    async () => {
      const code = lines(
        "import random, helper, numpy as np",
        "from numpy.random import default_rng",
        "kept = default_rng(); same = default_rng(42); too = default_rng(42); old = np.random.RandomState(1)",
        "def f(x, own=random.Random(1)):",
        "    return [one.random() for one in (default_rng(1), kept, same, too, old, own, helper.rng, np.random)]",
      );
      const helpers = { "helper.py": "import numpy\nrng = numpy.random.default_rng()" };
      const [first, second, again] = await call(open("py", code, { helpers }), "f", seeded([1, 2, 1]));
      expect(again).toEqual(first);
      expect([first[0], second[0]]).toEqual([0.5118216247002567, 0.5118216247002567]);
      expect(new Set([...first, ...second]).size).toBe(first.length + second.length - 1);
    },
  );

  test.skipIf(!available.py)("a preloaded Python draws the same numbers as a fresh one", async () => {
    const launcher = createLauncher({ hidden: [], reuse: true });
    onTestFinished(() => launcher.close());
    const code = lines("from scipy import stats", DRAWS.py);
    const [fresh, preloaded] = [open("py", code), open("py", code, { launcher })];
    expect(await read(preloaded, "at_load")).toEqual(await read(fresh, "at_load"));
    expect(await call(preloaded, "f", seeded([5]))).toEqual(await call(fresh, "f", seeded([5])));
  });

  test.skipIf(!available.py || process.platform !== "linux")(
    "forked workers draw different numbers",
    async () => {
      const code = lines(
        "import multiprocessing, numpy as np",
        "def draw(_): return np.random.default_rng().random()",
        "with multiprocessing.get_context('fork').Pool(2, maxtasksperchild=1) as pool: draws = pool.map(draw, range(4))",
      );
      expect(new Set(await read(open("py", code), "draws")).size).toBe(4);
    },
  );
});
