import fc from "fast-check";
import { expect, test } from "vitest";
import { findLoops } from "../../../../grader/execution/runner/loops/find-loops.ts";
import { drifts, progressOf } from "../../../../grader/execution/runner/loops/progress.ts";
import { languageOfScript } from "../../../../grader/languages/registry.ts";
import { lines } from "../support.ts";

const loopsIn = (ending, code) => findLoops([code], languageOfScript(`work.${ending}`));
const inFunction = (...body) => lines("def f(n):", ...body.map((line) => `    ${line}`));

test.each([
  ["py", inFunction("while i < n:", "    tries += 1", "    out.append(x)", "return out, tries")],
  ["R", "f <- function(n) {\n  while (i < n) { tries <- tries + 1; out <- c(out, x) }\n  out / tries\n}"],
  ["R", "f <- function(n) {\n  while (i < n)\n    out[[length(out) + 1]] <- x\n  out\n}"],
  ["R", "f <- function(n) {\n  while (i < n) tries <- tries + log(x)\n  tries\n}"],
  ["ts", "function f(n) { do { tries++; out.push(x); } while (i < n); return [out, tries]; }"],
  [
    "jl",
    lines("function f(n)", "  while i < n", "    tries += 1", "    push!(out, x)", "  end", "  out", "end"),
  ],
])("in .%s, what a loop only adds to is not watched", (ending, code) => {
  const [{ names }, ...others] = loopsIn(ending, code);
  expect(others).toEqual([]);
  expect(names).toEqual(expect.arrayContaining(["i", "n", "x"]));
  expect(names.filter((name) => name === "out" || name === "tries")).toEqual([]);
});

test.each([
  ["py", inFunction("while True:", "    k += 1", "", "    # far enough?", "    done = k > 9")],
  ["py", inFunction("while (", "    going", "):", "    k += 1", "    going = k < 9")],
  ["py", lines("def full():", "    return len(k) > 9", inFunction("while not full():", "    k.append(1)"))],
  ["R", "f <- function() {\nrepeat\n{\nk <- k + 1\nif (k > 9) break\n}\n}"],
  ["ts", "function f() { while (true) { if (k++ > 9) break; } }"],
  ["ts", "function f() { while (true) if (k.push(1) > 9) break; }"],
  ["ts", "function f() { do {} while (k--); }"],
  ["ts", "function f() { for (; k--; ) {} }"],
  ["jl", lines("function f()", "while true", "k += 1", "x = 1", "k > 9 && break", "end", "end")],
])("in .%s, a count that anything reads is watched: %j", (ending, code) => {
  expect(loopsIn(ending, code)[0].names).toContain("k");
});

test.each([
  ["a clock", "py", inFunction("while time.process_time() < end: pass")],
  ["a generator", "py", inFunction("while True:", "    yield random()")],
  ["an iterator", "py", inFunction("while next(steps) < n: pass")],
  ["a stack of work", "py", inFunction("while stack:", "    stack.extend(split(stack.pop()))")],
  ["a class's count", "py", inFunction("while Chain.steps < n:", "    Chain.steps += 1")],
  ["a thread", "py", lines("import threading", inFunction("while not done: sleep(1)"))],
  [
    "a helper's count",
    "py",
    lines("def step():", "    global k", "    k += 1", inFunction("while step(): pass")),
  ],
  [
    "a closure",
    "R",
    "make <- function(k) function() k <<- k + 1\ng <- make(0)\nf <- function() while (g()) {}",
  ],
  ["a closure", "ts", "const make = (k) => () => k++;\nconst g = make(0);\nfunction f() { while (g()) {} }"],
  ["a collection", "ts", "function f(xs) { for (const x of xs) g(x); h(); }"],
  ["nothing but a comment", "py", inFunction('"""Loops', 'while True: pass"""', "# while True:")],
])("a loop that goes by %s is left alone in .%s", (_what, ending, code) => {
  expect(loopsIn(ending, code)).toEqual([]);
});

test("a count drifts, wherever and however rarely it rises", () => {
  const rises = fc.array(fc.nat(2), { minLength: 5, maxLength: 80 }).filter((steps) => steps.some(Boolean));
  fc.assert(
    fc.property(rises, fc.constantFrom(1, -1), (steps, sign) => {
      let count = 0;
      expect(drifts([0, ...steps.map((step) => (count += sign * step))])).toBe(true);
    }),
    { seed: 1 },
  );
});

const notes = (count, entryAt, measureAt) =>
  Array.from({ length: count }, (_, at) => ({
    entry: entryAt(at),
    seconds: at / 10,
    measures: [measureAt(at)],
  }));

test.each([
  ["values with no trend", notes(30, () => 1, Math.sin), "stuck"],
  ["too short a time", notes(15, () => 1, Math.sin), "unknown"],
  ["a loop that was left and entered again", notes(30, (at) => Number(at > 14), Math.sin), "unknown"],
  [
    "a first turn that compiles",
    notes(10, () => 1, Math.sin).map((note, at) => ({ ...note, seconds: at && 9 + note.seconds })),
    "unknown",
  ],
  ["a value that converges", notes(40, () => 1, Math.sqrt), "moving"],
])("%s", (_what, taken, progress) => expect(progressOf(taken, 2)).toBe(progress));
