import { describe, expect, test } from "vitest";
import { has } from "../../support/needs.ts";
import { available, call, definedNames, inEach, lines, onEach, open, read } from "./support.ts";

/** Each is a top-level statement and the failure that it is reported with, if any. */
const HAZARDS = {
  py: [
    ["lost = 1 / 0", { kind: "exception", message: "ZeroDivisionError: division by zero" }],
    ["__import__('sys').exit(3)", { message: expect.stringContaining("exit") }],
    ["__import__('os')._exit(3)", { kind: "crash" }],
    ["__import__('ctypes').string_at(0)", { kind: "crash" }],
    ["input('n? ')", { message: expect.stringContaining("input()") }],
    ["__import__('sys').stdin.read()"],
    ["import math, not_installed", { missingPackage: "not_installed" }],
    ["while True: pass", { kind: "timeout" }],
    ["display(get_ipython().run_line_magic('matplotlib', 'inline'))"],
    ["__import__('argparse').ArgumentParser().parse_args()"],
    ["breakpoint()"],
  ],
  R: [
    ["lost <- stop('no')", { kind: "exception", message: "Error: no" }],
    ["quit(status = 3)", { message: expect.stringContaining("quit") }],
    ["tools::pskill(Sys.getpid(), tools::SIGKILL)", { kind: "crash" }],
    ["readline('n? '); readLines('stdin'); readLines(stdin()); scan(file('stdin'))"],
    ["library(notInstalled)", { missingPackage: "notInstalled" }],
    ["repeat {}", { kind: "timeout" }],
    ["install.packages('coda'); View(cars)"],
    ["source('C:/home/absent.R')", { kind: "exception" }],
    ["rm(list = ls())"],
    ["x11(); plot(1:3); dev.new(); hist(1:3); locator(1)"],
    ["invokeRestart('abort')", { kind: "crash" }],
  ],
  ts: [
    ["const lost = JSON.parse('')", { kind: "exception" }],
    ["process.exit(3)", { message: expect.stringContaining("exit") }],
    ["process.kill(process.pid, 'SIGKILL')", { kind: "crash" }],
    ["require('fs').readFileSync(0, 'utf8'); for await (const _ of process.stdin) {}"],
    ["import '@not/installed/deep'", { missingPackage: "@not/installed" }],
    ["while (true) {}", { kind: "timeout" }],
    ["(async () => { for (;;) await 0; })()", { kind: "timeout" }],
    ["await new Promise(() => {})", { message: expect.stringContaining("never settles") }],
    ["Promise.reject(new Error('unheard')); setTimeout(() => { throw 1; })"],
  ],
};

test.each(inEach(HAZARDS))("%s: a statement that fails costs only itself", async (ending, hazards) => {
  const code = lines("before = 1", ...hazards.map(([statement]) => statement), "after = before + 1");
  const program = open(ending, code, { loadSeconds: 2 });
  const { problems } = await program.load();
  const expected = hazards.flatMap(([statement, failure], index) =>
    failure ? [{ failure, place: { file: `work.${ending}`, line: index + 2, code: statement } }] : [],
  );
  expect(problems).toMatchObject(expected);
  expect(problems[0].names).toEqual(["lost"]);
  expect(await definedNames(program)).toEqual(["before", "after"]);
  expect(await read(program, "after")).toBe(2);
});

test.each(
  inEach({
    py: "lost = nope()\ndef f(x): return x * lost",
    R: "lost <- nope()\nf <- function(x) x * lost",
    ts: "const lost = nope();\nconst f = (x) => x * lost;",
  }),
)("%s: what depends on a failed statement names what it lacks", async (ending, code) => {
  const [{ failure }] = await call(open(ending, code), "f", onEach([1]));
  expect(failure.message).toMatch(/\blost\b/);
});

test("definitions outlast any number of runaway statements", async () => {
  const code = lines("first = 1", "for (;;) {}\n".repeat(12), "function last() { return first; }");
  const program = open("js", code, { loadSeconds: 0.5 });
  expect((await program.load()).problems.map(({ failure }) => failure.kind)).toEqual(
    Array(12).fill("timeout"),
  );
  expect(await read(program, "last")).toBe(1);
});

test("an honest statement may use half of the time for loading", async () => {
  const code = "while (process.cpuUsage().user + process.cpuUsage().system < 1.5e6) {}\nconst done = 1";
  expect((await open("js", code, { loadSeconds: 3 }).load()).problems).toEqual([]);
});

test.each(
  inEach({
    py: ["a = None\nb = 1\nc = ...", "d = 2\nb = 3"],
    R: ["a <- NULL\nb <- 1\nc <- NA", "2 -> d\nb = 3"],
    js: ["let a;\nconst b = 1\nvar c = null", "for (var d of [2]);\nconst b = 3"],
  }),
)("%s: names come in the order of their last definition", async (ending, cells) => {
  const program = open(ending, cells);
  const { definitions } = await program.load();
  expect(definitions.map(({ name, blank, place }) => [name, blank, place.cell, place.line])).toEqual([
    ["a", true, 1, 1],
    ["c", true, 1, 3],
    ["d", undefined, 2, 1],
    ["b", undefined, 2, 2],
  ]);
  expect([await read(program, "d"), await read(program, "b")]).toEqual([2, 3]);
});

test.each(
  inEach({
    py: "if __name__ == '__main__':\n    missing()\n    found = 1\nelse:\n    found = 2",
    R: "if (sys.nframe() == 0) {\n  missing_function()\n  found <- 1\n}",
    js: "if (require.main === module) {\n  missing();\n  const found = 1;\n}",
    ts: "if (import.meta.url === 'file://' + process.argv[1]) {\n  missing();\n  const found = 1;\n}",
  }),
)("%s: the main guard's body runs statement by statement", async (ending, code) => {
  const program = open(ending, code);
  expect((await program.load()).problems).toMatchObject([{ place: { line: 2 } }]);
  expect(await read(program, "found")).toBe(1);
});

describe("syntax errors", () => {
  test.each(inEach({ py: "", R: "", js: "" }))("%s: one costs its own cell", async (ending) => {
    const program = open(ending, ["a = 1", "\nb = 2\nc = )", "d = 4"]);
    expect((await program.load()).problems).toMatchObject([{ place: { cell: 2, line: 3, code: "c = )" } }]);
    expect(await definedNames(program)).toEqual(["a", "d"]);
  });

  const BROKEN_FUNCTIONS = {
    py: [
      "def f(x)\n    half = 1",
      "def f(x):\n    y = g(x\n    return y",
      "def f(x):\n    y = 1\nhalf = 2\n    return y",
      "def f(x):\n    y = 1\nreturn y",
      'def f(x:\n    """Text\nhalf = 1\n"""',
    ],
    R: [
      "f <- function(x) {\n  if (x) {\n  half <- 1\n}",
      "f <- function(x) {\ny <- g(x\nhalf <- 1\n}",
      "f <- function(x)\n{\n  y <- 'text\n}",
      "f <- function(x) {\n  if (x) { 1 }}\n  half <- 1\n}",
    ],
    ts: [
      "function f(x: number) {\n  if (x) {\n  half = 1;\n}",
      "const f = (x) => {\ny = * 2;\nhalf = 1;\n};",
    ],
  };

  test.each(inEach(BROKEN_FUNCTIONS).flatMap(([ending, all]) => all.map((code) => [ending, code])))(
    "%s: a script keeps its other blocks, and no half of %j",
    async (ending, code) => {
      const program = open(ending, lines("a = 1", code, "z = a + 1"));
      expect((await program.load()).problems).toMatchObject([
        {
          names: expect.arrayContaining(["f"]),
          failure: { message: expect.stringMatching(/Syntax|Indentation/) },
        },
      ]);
      expect(await definedNames(program)).toEqual(["a", "z"]);
    },
  );

  test.each(inEach({ R: "f <- function(x) {", js: "function f(x) {" }))(
    "%s: an unindented body that never closes takes the rest with it",
    async (ending, head) => {
      expect(await definedNames(open(ending, lines("a = 1", head, "half = 2")))).toEqual(["a"]);
    },
  );
});

const HELPERS = {
  py: [
    "from tools import invert\nθ = 2\ndef f(x):\n    return invert(x)",
    "tools.py",
    "def invert(x):\n    return [1][int(x)]",
  ],
  R: [
    "source('tools.R')\nθ <- 2\nf <- function(x) {\n  invert(x)\n}",
    "tools.R",
    "invert <- function(x) {\n  list(1)[[x + 1]]\n}",
  ],
  ts: [
    "import { invert } from './tools.js';\nconst θ = 2;\nexport function f(x: number) {\n  return invert(x);\n}",
    "tools.ts",
    "export function invert(x: number): number {\n  return [1][x].valueOf();\n}",
  ],
  js: [
    "const { invert } = require('./tools');\nconst θ = 2;\nfunction f(x) {\n  return invert(x);\n}",
    "tools.js",
    "exports.invert = (x) => {\n  return [1][x].valueOf();\n}",
  ],
};

test.each(inEach(HELPERS))(
  "%s: helpers load, and their frames are the student's",
  async (ending, [code, name, helper]) => {
    const [path, helperPath] = [`Zoë's work/a b (1).${ending}`, `Zoë's work/${name}`];
    const program = open(ending, code, { path, helpers: { [helperPath]: helper } });
    expect(await definedNames(program)).toEqual(["invert", "θ", "f"]);
    expect(await read(program, "θ")).toBe(2);
    const [good, bad] = await call(program, "f", onEach([0, 5]));
    expect(good).toBe(1);
    expect(bad.failure.trace).toEqual([
      { file: path, line: 4, code: code.split("\n")[3].trim() },
      { file: helperPath, line: 2, code: helper.split("\n")[1].trim() },
    ]);
  },
);

test.each(
  inEach({
    py: "import pathlib\nout = pathlib.Path('draws.csv').resolve()\nout.write_text(open('data.txt').read())",
    R: "out <- file.path(getwd(), 'draws.csv')\nfile.copy('data.txt', out)",
    js: "import fs from 'node:fs'\nconst out = __dirname + '/draws.csv'\nfs.copyFileSync('data.txt', out)",
  }),
)("%s: a file that the code wrote can be read, and none outside", async (ending, code) => {
  const program = open(ending, code, { path: `in/work.${ending}`, helpers: { "in/data.txt": "1,2" } });
  const subject = program.subject("out", 10);
  for (const path of ["draws.csv", await read(program, "out")]) {
    expect(String((await subject.readFile(path, 100)).bytes)).toBe("1,2");
  }
  expect(await subject.readFile("../../draws.csv", 100)).toHaveProperty("problem");
});

describe.skipIf(!available.py)("Python", () => {
  test("runs as a main module", async () => {
    const program = open(
      "py",
      lines(
        "from __future__ import annotations",
        "import dataclasses, os, pickle",
        "@dataclasses.dataclass\nclass Point:\n    x: NotDefined",
        "def f(x: Missing): return x",
        "result = [pickle.loads(pickle.dumps(Point(1))).x, f(2), os.path.basename(__file__)]",
      ),
    );
    expect(await read(program, "result")).toEqual([1, 2, "work.py"]);
  });

  test("a helper named like a library hides it from the student alone", async () => {
    const helpers = {
      "json.py": "raise SystemExit",
      "random.py": "own = 1",
      "numbers/__init__.py": "own = 2",
    };
    const code =
      "import random, numpy as np\nfrom numbers import own\nresult = [random.own, own, np.random.rand() < 1]";
    expect(await read(open("py", code, { helpers }), "result")).toEqual([1, 2, true]);
  });

  test.skipIf(!has("Matplotlib", "/usr/bin/python3", "-c", "import matplotlib"))(
    "plots never wait",
    async () => {
      const code =
        "import matplotlib\nmatplotlib.use('TkAgg')\nimport matplotlib.pyplot as plt\nplt.plot([1])\nplt.show(block=True)\nplt.pause(1000)";
      expect(
        (await open("py", code, { interpreters: { python: "/usr/bin/python3" } }).load()).problems,
      ).toEqual([]);
    },
  );
});

test.skipIf(!available.R)("R has its usual packages", async () => {
  const code = lines(
    "setClass('A', representation(x = 'numeric'))",
    "result <- c(new('A', x = 1)@x, is(1, 'numeric'), head(cars$speed, 1), pnorm(0), nchar(rgb(0, 0, 0)))",
  );
  expect(await read(open("R", code), "result")).toEqual([1, 1, 4, 0.5, 7]);
});

test.each([
  "const inner = 1; module.exports = { answer: inner }",
  "exports.answer = 1",
  "export default { one: 1, answer() { return this.one; } }",
  "export default function answer() { return 1; }",
  "export { inner as answer }; const inner = 1",
  "export * from './tools.mjs'",
  "export { answer } from './tools.mjs'",
  "const { answer } = await import('./tools.mjs')",
  "import data from './data.json' with { type: 'json' }; const answer = data.one",
  "const answer = later(); function later() { return 1; }",
  "let answer; (async () => { answer = await 1; })()",
  "#!/usr/bin/env node\nenum E { A, B }\ninterface I { x: E }\nexport const answer: I['x'] = E.B // one",
  "class A { static b = 1 }\nlet i = 0, answer = 0\nwhile (i++ < 1) { var { b } = A }\nanswer = b",
  "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); const answer = require('os').EOL.length",
])("TypeScript finds the name in %j", async (code) => {
  const program = open("ts", code, {
    helpers: { "tools.mjs": "export const answer = 1", "data.json": '{"one": 1}' },
  });
  expect((await program.load()).problems).toEqual([]);
  expect(await definedNames(program)).toContain("answer");
  expect(await read(program, "answer")).toBe(1);
});

test.each(["ts", "js"])("%s: a helper may export several names in one statement", async (ending) => {
  const helpers = { [`sizes.${ending}`]: "export const a = (1), // first\n  b = a + 1, { c } = { c: 3 };" };
  const program = open(ending, 'import { a, b, c } from "./sizes";\nconst all = [a, b, c];', { helpers });
  expect(await read(program, "all")).toEqual([1, 2, 3]);
});
