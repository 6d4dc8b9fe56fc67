import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UnreadableSubmission } from "../../grader/core/errors.ts";
import { python } from "../../grader/languages/python/language.ts";
import { plainCell } from "../../grader/languages/python/magics.ts";
import { r } from "../../grader/languages/r/language.ts";
import { parametersCode } from "../../grader/languages/r/parameters.ts";
import { markdownCells } from "../../grader/submissions/markdown/cells.ts";
import { jupyterCells } from "../../grader/submissions/notebooks.ts";
import { notebookOf } from "./support.ts";

describe("IPython's additions", () => {
  test.each([
    ["%matplotlib inline\nx = 1", "pass\nx = 1"],
    ["if a:\n    !pip install it's\nx = 1\n!ls", "if a:\n    pass\nx = 1\npass"],
    ["pip install emcee", "pass"],
    ["%time y = f(1,\n % 2)", "y = f(1,\n % 2)"],
    ["y = %time f()", "y = f()"],
    ["files = !ls", "files = []"],
    ["!echo a \\\n  b (\n%who", "pass\n\npass"],
    ["np.mean?\n??f", "pass\npass"],
    ["%%time\nx = 1", "\nx = 1"],
    [">>> def f():\n...     return 1", "def f():\n    return 1"],
    ["In [3]: if a:\n   ...:     b", "if a:\n    b"],
    ["  x = 1\n  if x:\n    y", "x = 1\nif x:\n  y"],
  ])("%j is rewritten", (source, code) => expect(plainCell(source)).toEqual({ language: "python", code }));

  test.each([
    "x = (7\n% 3\n!= 0)",
    "x = 7 \\\n% 3",
    's = """\n%d\n!important\nwhy?\n"""',
    "s = 'a\\\n%b'",
    "x = 1 # really?",
    "a = b != c",
  ])("%j is Python already", (code) => expect(plainCell(`${code}\n!ls`).code).toBe(`${code}\npass`));

  test("other languages' cells are left out, and R's are R", () => {
    expect(plainCell("%%bash\nx=1")).toBeUndefined();
    expect(plainCell("%%R -o x\nx <- 1")).toEqual({ language: "r", code: "\nx <- 1" });
  });
});

describe("Jupyter", () => {
  test("cells are numbered as they appear", () => {
    expect(jupyterCells(notebookOf([["a = 1\r\n", "b = 2"], "", "c = 3"]))).toEqual([
      { language: python, code: "a = 1\nb = 2", number: 2, firstLine: 1 },
      { language: python, code: "c = 3", number: 4, firstLine: 1 },
    ]);
  });

  test.each([{ kernelspec: { name: "ir" } }, { language_info: { name: "R" } }, {}])(
    "R is left alone: %j",
    (metadata) => {
      const code = "x <- a\n!b";
      expect(jupyterCells(notebookOf([code], metadata))).toMatchObject([{ language: r, code }]);
    },
  );

  test("format 3", () => {
    const old = { worksheets: [{ cells: [{ cell_type: "code", input: ["x = 1"] }] }] };
    expect(jupyterCells(JSON.stringify(old))).toMatchObject([{ language: python, code: "x = 1" }]);
  });

  test.each([
    ['{"cells": [', /not valid JSON/],
    ["null", /no list of cells/],
    [notebookOf(["x = 1"], { kernelspec: { language: "octave" } }), /kernel is octave/],
  ])("%s is refused", (text, message) => expect(() => jupyterCells(text)).toThrow(message));
});

test("chunks of R Markdown and Quarto", () => {
  const lines = [
    ...["```{r setup, echo=FALSE}", "a <- 1", "```"],
    ...["```{r, eval = FALSE}", "a <- 2", "```"],
    ...["```{python}", "#| eval: false", "a = 3", "```"],
    ...["```r", "a <- 4", "```"],
    ...["````{verbatim}", "```{r}", "a <- 5", "```", "````"],
    ...["  ```{python}", "  b = 6", "  ```"],
    ...["```{R}", "left <- 'open'", "```{r}", "c <- 7", "```"],
  ];
  expect(markdownCells(lines.join("\r\n"))).toEqual([
    { language: r, code: "a <- 1", number: 1, firstLine: 2 },
    { language: python, code: "b = 6", number: 4, firstLine: 20 },
    { language: r, code: "left <- 'open'", number: 5, firstLine: 23 },
    { language: r, code: "c <- 7", number: 6, firstLine: 25 },
  ]);
});

describe("no text crashes or hangs the readers", () => {
  const pieces = [..."x=%!?\\'\"()#\n \t", '"""', "%time ", "%run ", "%%time\n", ">>> ", "```", "```{r}\n"];
  const source = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 });
  const lineCount = (text) => text.split("\n").length;

  test("rewriting keeps the line count", () => {
    fc.assert(
      fc.property(source, (text) => {
        expect(lineCount(plainCell(text)?.code ?? text)).toBe(lineCount(text));
        for (const { firstLine } of markdownCells(text))
          expect(firstLine).toBeLessThanOrEqual(lineCount(text) + 1);
      }),
      { numRuns: 2000 },
    );
  });

  test("JSON of any shape is read or refused", () => {
    const any = fc.jsonValue({ maxDepth: 2 });
    const cell = fc.oneof(any, fc.record({ cell_type: fc.constant("code"), source: fc.oneof(any, source) }));
    const notebook = fc.record(
      { cells: fc.array(cell), metadata: any, worksheets: any },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.oneof(any, notebook), (json) => {
        try {
          for (const { code } of jupyterCells(JSON.stringify(json))) expect(code).toBeTypeOf("string");
        } catch (error) {
          expect(error).toBeInstanceOf(UnreadableSubmission);
        }
      }),
      { numRuns: 500 },
    );
  });

  test("long and repetitive", () => {
    for (const piece of pieces) {
      const text = `a = 1\n${piece.repeat(60_000 / piece.length)}!`;
      expect(jupyterCells(notebookOf([text]))[0].code).toMatch(/^a = 1/);
      expect(markdownCells(`\`\`\`{python}\n${text}`)[0].code).toMatch(/^a = 1/);
    }
  });
});

test.each(["params: &a [*a]", "params:\n  a: &a [*a]", "params:\n  a: *nowhere", "params: [", "params: 3"])(
  "front matter of %j defines nothing, and throws nothing",
  (frontMatter) => expect(parametersCode(frontMatter)).toBeUndefined(),
);
