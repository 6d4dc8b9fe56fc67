import { expect, test } from "vitest";
import { compiled, outcome } from "../support.ts";

const options = {
  a: { text: "Profiling", why_not: "It takes no average." },
  b: { text: "Marginalisation", also: ["Integrating out"] },
  c: { text: "Modelling its behaviour" },
  d: { text: "Normalisation", why_not: "It removes nothing." },
};

test.each([
  ["marginalization", "b", "pass"],
  ["B) Integrating out.", "b", "pass"],
  ["modeling its behavior", "c", "pass"],
  ["normalization", "b", "fail"],
  ["summing", "b", "unreadable"],
  ["b, c", "b", "unreadable"],
])("%j for the option %s is %s", async (answer, right, expected) => {
  expect(outcome(await (await compiled({ kind: "choice", options }, right)).mark(answer))).toBe(expected);
});

test("a wrong choice shows its text", async () => {
  expect(await (await compiled({ kind: "choice", options }, "b")).mark("a")).toMatchObject({
    answer: "a: Profiling",
    message: "It takes no average.",
  });
});

test.each([
  [["c", "B"], "pass"],
  ["[b, c]", "pass"],
  ["(b) and (c)", "pass"],
  ['c("b", "c")', "pass"],
  ["bc", "pass"],
  ["Marginalization; Modelling its behaviour", "pass"],
  ["b", "fail"],
  ["a, b, c", "fail"],
  [[], "fail"],
  ["b, e", "unreadable"],
  ["bad", "unreadable"],
  [{ b: true, c: true, a: false, d: false }, "unreadable"],
])("%j for several options is %s", async (answer, expected) => {
  const task = await compiled({ kind: "choice", options, several: true, known: [{ answer: ["c", "b"] }] }, [
    "b",
    "c",
  ]);
  expect(outcome(await task.mark(answer))).toBe(expected);
  expect(await task.audit()).toEqual([]);
});
