import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { collectReplies } from "../../grader/core/program.ts";
import { readAnswers } from "../../grader/languages/yaml/answers.ts";
import { openAnswers } from "../../grader/languages/yaml/program.ts";
import { readShape } from "../../grader/tasks/values/read-shape.ts";

const valuesOf = (text) =>
  Object.fromEntries(readAnswers(text).answers.map(({ name, value }) => [name, value]));
const open = (text) => openAnswers({ path: "answers.yaml", text }, ".");

describe("a value stays as it was typed", () => {
  test.each([
    "0.50",
    "0,161",
    "no",
    "null",
    "[9,48, 10,72]",
    "[a + n] * m^a / theta",
    "(a + n) * m",
    "{a + b}^2",
    "- x^2 / 2",
    "*x",
    "a if x: b",
    "'a' + 'b'",
    "16.1 %",
  ])("%s", (typed) => {
    expect(valuesOf(`x: ${typed}  # why\ny: 1`)).toMatchObject({ x: typed, y: "1" });
  });

  test.each([
    ['x: "0.50" # why', "0.50"],
    ["x: 'it''s #1'", "it's #1"],
    ['x: "\\theta^2 \\sigma"', "\\theta^2 \\sigma"],
    ['x: "\\u03b8"', "θ"],
    ["x: “0.5”", "0.5"],
    ["x: [a.csv, 'run 2/b.csv']", ["a.csv", "run 2/b.csv"]],
    ["x: Step one.\n  Then: two", "Step one. Then: two"],
    ["x:\n  Let n = 3.\n  Then: two", "Let n = 3. Then: two"],
    ["x = 0.5", "0.5"],
    ["x <- c(1, 2)", "c(1, 2)"],
    ["x:0.5", "0.5"],
    ["x :\t0.5\r", "0.5"],
    ["x\t0.5", "0.5"],
    ["x:\n\t0.5", "0.5"],
    ["x: a *\n  b", "a * b"],
    ["x: [1,\n2\n]", "[1, 2 ]"],
    ["x:\n  1 2\n  3 4", "1 2\n3 4"],
    ["x:\n- 1\n- -2", ["1", "-2"]],
    ["x:\n  - - 1\n    - 2\n  - [3, 4]", [["1", "2"], "[3, 4]"]],
    ["x:\n\tlower: 1\n\tupper: 2", { lower: "1", upper: "2" }],
    ["x: |\n  Note: one\n\n    # two\n# next", "Note: one\n\n  # two"],
    ["x: >-\n  one\n  two", "one two"],
    ["x: It is known that\n  therefore: a = b", "It is known that therefore: a = b"],
    ["x:\n  Proof: let it be so\n  and so it is.", "Proof: let it be so and so it is."],
    ["a: &same\n- 1\nx: *same", ["1"]],
  ])("%j", (text, value) => {
    expect(valuesOf(`${text}\ny: 1`)).toMatchObject({ x: value, y: "1" });
    expect(readAnswers(text).broken).toEqual([]);
  });
});

describe("finding names", () => {
  test.each([
    "2.3:\n  x: 1\n  y: 2",
    "answers:\n  exercise-2.3:\n    x: 1\n    y = 2",
    "Exercise 2.3 (b): The yield\n  x: 1\n  y: 2",
    "answers: {x: 1, y: 2}",
    '{\n  "x": 1,\n  "y": "2"\n}',
    "- x: 1\n- y: 2",
    "x: 1\n  y: 2",
    "   x: 1\ny: 2",
    "---\nx: 0\n---\nx: 1\ny: 2\ny:",
    "x: 1\ny: 2\nother:\n  x: 3",
    "x: 0\nanswers:\n  x: 1\n  y: 2",
  ])("%j", (text) => expect(valuesOf(text)).toMatchObject({ x: "1", y: "2" }));

  test("a starter's empty values are blank", async () => {
    const { definitions } = await open("a:\nb: # here\nc: ...\nd:\n  lower:\n  upper:\ne: |\nf: 0").load();
    expect(definitions.filter(({ blank }) => !blank).map(({ name }) => name)).toEqual(["f"]);
  });

  test("whatever a YAML library writes is read back", () => {
    const numbers = fc.array(
      fc.double({ noNaN: true }).map((x) => x + 0),
      { minLength: 1, maxLength: 30 },
    );
    const style = fc.constantFrom("flow", "block");
    fc.assert(
      fc.property(numbers, style, fc.boolean(), (list, collectionStyle, indentSeq) => {
        const answers = { sheet: { list, again: list, rows: [[...list], [...list]] } };
        const options = { collectionStyle, indentSeq, aliasDuplicateObjects: collectionStyle === "block" };
        const { again, rows } = valuesOf(stringify(answers, options));
        expect(readShape(again, { type: "vector" }).value).toEqual(list);
        expect(readShape(rows, { type: "matrix" }).value).toEqual([list, list]);
      }),
    );
  });
});

describe("a broken entry costs only itself", () => {
  test.each([
    ["x: [1, 2", /never closed. Add the closing bracket/],
    ['x: "a + b', /Add the closing "/],
    ["x 0.5", /"name: value"/],
    ["x:\n  - 1\n  2", /line 4 lacks the "- "/],
  ])("%j", async (entry, message) => {
    const { definitions, problems } = await open(`before: 1\n${entry}\nafter: 2`).load();
    expect(definitions.map(({ name }) => name)).toEqual(["before", "after"]);
    expect(problems[0]).toMatchObject({ names: ["x"], place: { file: "answers.yaml", line: 2 } });
    expect(problems[0].failure.message).toMatch(message);
  });

  test("under a heading too", () => {
    const text = "2.3:\n  a: 1\n  b: [1\n  c 3\n  d: 4";
    expect(valuesOf(text)).toMatchObject({ a: "1", d: "4" });
    expect(readAnswers(text).broken.map(({ name }) => name)).toContain("b");
  });
});

test("an answer can be read but not called", async () => {
  const subject = open("f: 0.50").subject("f", 1);
  expect(await subject.read()).toEqual({ value: "0.50" });
  const [reply] = await collectReplies(subject, { parameters: [], calls: [{ args: [] }] });
  expect(reply.failure).toMatchObject({ kind: "not-a-function", message: expect.stringContaining("Python") });
});

describe("no text crashes or hangs the reader", () => {
  const pieces = [..."ab1:=-#&*|>[]{}(),'\"\\ \t\n", ": ", "- ", "\n  ", "\n    ", "&a ", "*a", "__proto__"];

  test("generated", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60 }), async (text) => {
        const { definitions, problems } = await open(text).load();
        for (const { place } of [...definitions, ...problems]) expect(text).toContain(place.code);
      }),
      { numRuns: 2000 },
    );
  });

  test("long and repetitive", () => {
    for (const piece of [...pieces, "a: ", "{a: ", "a:\n ", "[\n", "ab "]) {
      const { answers } = readAnswers(`ok: 1\nx: ${piece.repeat(40_000 / piece.length)}!`);
      expect(answers[0]).toEqual({ name: "ok", line: 1, value: "1" });
    }
    expect(valuesOf(`ok: 1\nx: {${" a: 1".repeat(15_000)}}`).ok).toBe("1");
    const staircase = Array.from({ length: 300 }, (_, depth) => `${" ".repeat(depth)}a: (1)`).join("\n");
    expect(readAnswers(staircase).answers).toHaveLength(1);
  });

  test("aliases cannot multiply", () => {
    const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1}\n${`- *a${n}\n`.repeat(9)}`);
    expect(JSON.stringify(valuesOf(`a0: &a0 1\n${levels.join("")}`)).length).toBeLessThan(20_000);
  });
});
