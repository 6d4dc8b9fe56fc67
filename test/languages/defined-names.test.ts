import fc from "fast-check";
import { expect, test } from "vitest";
import { languageNamed } from "../../grader/languages/registry.ts";
import { definedNames } from "../../grader/submissions/defined-names.ts";

const scan = (language, code) =>
  definedNames({ language: languageNamed(language), path: "work", cells: [{ code, firstLine: 1 }] });
const stateOf = async (language, code) => (await scan(language, code)).get("myf");

test.each([
  ["python", "def my_f(a,\n  b) -> dict[str, float]:\n  '''Doc.'''\n  return a"],
  ["python", "@cache\nasync def MyF(a): return a"],
  ["python", "my_f: float = 1"],
  ["python", "a = my_f = lambda x=1: x"],
  ["python", "(a, my_f), *b = g()"],
  ["python", "a = 1; my_f = 2"],
  ["python", "def g():\n  pass\nif __name__ == '__main__':\n  my_f = 1"],
  ["python", "try: my_f = g()\nexcept E: pass"],
  ["python", "def g():\n  global a, my_f\n  my_f = 1"],
  ["python", "from lib import solve as my_f"],
  ["python", "my_f = None\nmy_f = 'a + b'"],
  ["python", "my_f = '4/7'"],
  ["python", "print((1)\ndef my_f(): return 1"],
  ["r", "my.f <- function(a = 1)\n{\n  if (a) stop('no way')\n  a\n}"],
  ["r", "my_f = \\(a) a"],
  ["r", "`my_f` <- 'a + b' # it's fine"],
  ["r", "g(1) -> my_f"],
  ["r", "if (TRUE) {\n  my_f = 1\n}"],
  ["r", "assign('my_f', 1)"],
  ["r", "a <- 1; my_f <-\n  2"],
  ["javascript", "export function myF(a: number): { b: number } {\n  return { b: a };\n}"],
  ["javascript", "const a = 1,\n  myF: Fn = (b) => b;"],
  ["javascript", "export const { a, b: myF } = g();"],
  ["javascript", "let [a, myF] = g()"],
  ["javascript", "export const myF = `a + b`;"],
  ["javascript", "exports.myF = 1"],
  ["javascript", "module.exports = { a, myF(b) { return b; } };"],
  ["javascript", "export { g as myF };"],
  ["julia", "function my_f(a; b = 1)\n    for i in a\n        b += i\n    end\n    b\nend"],
  ["julia", "my_f(a::T, b = g(1)) where T = a"],
  ["julia", "q = '\"'; const my_f = A' * raw\"a\""],
  ["julia", "a, my_f = g()"],
  ["julia", "begin\n    my_f::Float64 =\n        1\nend"],
  ["julia", "let\n    global my_f = 1\nend"],
])("%s answers: %j", async (language, code) => expect(await stateOf(language, code)).toBe(true));

test.each([
  ["python", "my_f = None  # yours"],
  ["python", "def my_f(a):\n  '''Two\n  lines.'''\n  raise NotImplementedError('to do')\n\nb = 1"],
  ["python", "def my_f(a): ..."],
  ["r", "my_f <- NA_real_"],
  ["r", "my_f <- function(a) {\n  # yours\n  stop('not implemented')\n}"],
  ["javascript", "export const myF: number | undefined = undefined;"],
  ["javascript", "export function myF(a): { b: number } {\n  throw new Error('not implemented');\n}"],
  ["julia", "my_f = nothing # yours"],
  ["julia", 'function my_f(\n    a,\n    b,\n)\n    error("not implemented")\nend'],
])("%s placeholder: %j", async (language, code) => expect(await stateOf(language, code)).toBe(false));

test.each([
  ["python", "# my_f = 1\nprint('my_f = ', my_f(1), my_f == 2, g(my_f=3))\n'''\nmy_f = 1\n'''"],
  ["python", "def g():\n  my_f = 1\nclass A:\n  def my_f(): return 1\na.my_f = b[my_f] = 1"],
  ["python", "from work import my_f"],
  ["r", "# my_f <- 1\ncat('my_f <- ', my_f(1))\nlist(\n  my_f = 1\n)\na$my_f <- 1"],
  ["r", "g <- function() {\n  my_f <- 1\n}"],
  ["javascript", "/* const myF = 1 */ console.log(myF(1));\nfunction g() {\n  const myF = 1;\n}"],
  ["javascript", "const { myF } = require('./work.cjs');"],
  ["julia", "#=\nmy_f = 1\n=#\nprintln(my_f(1) == 2)\ng(a, my_f = 1)\nx = (a = 1,\nmy_f = 2)\na.my_f = 1"],
  ["julia", "function g()\n    my_f = 1\nend"],
])("%s only mentions: %j", async (language, code) => expect(await stateOf(language, code)).toBeUndefined());

const languages = ["python", "r", "javascript", "julia"];
const pieces = [..."a=:;,.()[]{}'\"`#\\\n ", "<-", "/*", "def ", "const ", "function", "export {", "a=\n"];
const first = { julia: "ok = 1\n", python: "ok = 1\n", r: "ok <- 1\n", javascript: "const ok = 1;\n" };

test("broken code hides nothing above it", async () => {
  const broken = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...languages), broken, async (language, code) => {
      expect((await scan(language, `${first[language]}b${code}`)).get("ok")).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("long and repetitive code is scanned", async () => {
  for (const language of languages) {
    for (const piece of pieces) {
      const code = `${first[language]}b${piece.repeat(30_000 / piece.length)}!`;
      expect((await scan(language, code)).get("ok")).toBe(true);
    }
  }
});
