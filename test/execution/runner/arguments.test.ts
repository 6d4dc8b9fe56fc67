import { expect, test } from "vitest";
import { languageOfScript } from "../../../grader/languages/registry.ts";
import { call, inEach, lines, open, real } from "./support.ts";

const request = { names: ["a", "x0", "in"], parameters: [real, real, real], calls: [{ args: [1, 2, 3] }] };

test.each(
  inEach({
    py: lines(
      "import functools",
      "def reordered(in_, a=7, x0=8): return [a, x0, in_]",
      "def keywords(*, x0, a, in_): return [a, x0, in_]",
      "def with_extra(x0, /, extra=0, a=7, in_=8): return [a + extra, x0, in_]",
      "def other_names(x0, b, c): return [x0, b, c]",
      "wrapped = functools.wraps(reordered)(lambda *args: reordered(*args))",
    ),
    R: lines(
      "reordered <- function(in_, a = 7, x0 = 8) c(a, x0, in_)",
      "keywords <- function(..., x0, a, in_) c(a, x0, in_)",
      "with_extra <- function(x0, extra = 0, a = 7, in_ = 8) c(a + extra, x0, in_)",
      "other_names <- function(x0, b, c) c(x0, b, c)",
      "wrapped <- function(...) c(...)",
    ),
    ts: lines(
      "export function reordered(in_: number, /* b, */ a = Math.max(7, 8), x0 = 8) { return [a, x0, in_]; }",
      "export const keywords = ({ x0, a, in_ }) => [a, x0, in_];",
      "export const with_extra = (x0, extra = 0, a = 7, in_ = 8) => [a + extra, x0, in_];",
      "export const other_names = (x0, b, c) => [x0, b, c];",
      "export const wrapped = (...args) => args;",
    ),
  }),
)("in .%s, arguments go by name if the function has all the stated names", async (ending, code) => {
  const program = open(ending, code);
  for (const name of ["reordered", "keywords", "with_extra", "other_names", "wrapped"])
    expect(await call(program, name, request), name).toEqual([[1, 2, 3]]);
});

const table = {
  type: "table",
  rows: 2,
  columns: { x: real, k: { type: "integer" }, group: { type: "label", of: ["a", 'b"'] } },
};
const columns = [
  [0.5, 2],
  [3, 4],
  [1, 0],
];

test.each(
  inEach({
    py: [
      "import pandas as pd\ndef f(d): return [d[d.group == 'a'].x.sum(), int(d.k.dtype == 'int64'), d.group[0]]",
      (literal) => `typed = ${literal}`,
    ],
    R: [
      "f <- function(d) list(sum(d[d$group == 'a', 'x']), nrow(d) - 1, d$group[1])",
      (literal) => `typed <- ${literal}`,
    ],
    js: [
      "export const f = (d) => [d.find((row) => row.group === 'a').x, d.length - 1, d[0].group];",
      (literal) => `export const typed = ${literal};`,
    ],
  }),
)(
  "in .%s, a table is a data frame, and the call that is shown makes the same",
  async (ending, [code, define]) => {
    const literal = languageOfScript(`work.${ending}`).literals.argument(columns, table);
    const program = open(ending, lines(code, define(`f(${literal})`)));
    expect(await call(program, "f", { parameters: [table], calls: [{ args: [columns] }] })).toEqual([
      [2, 1, 'b"'],
    ]);
    expect((await program.subject("typed", 10).read()).value).toEqual([2, 1, 'b"']);
  },
);
