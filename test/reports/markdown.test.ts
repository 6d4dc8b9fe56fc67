import { expect, test } from "vitest";
import { loadCourse } from "../../grader/course/load.ts";
import { typeset } from "../../grader/reports/html/markdown.ts";

const texOf = (markdown) =>
  [...typeset(markdown).markup.matchAll(/<annotation[^>]*>(.*?)<\/annotation>/gs)].map((match) => match[1]);

test.each([
  ["$a*b*c$ and $x_1 + y_1$", ["a*b*c", "x_1 + y_1"]],
  ["$\\{1\\}\\,\\$$", ["\\{1\\}\\,\\$"]],
  ["1. So\n\n   $$\n   a^2\n   + b^2\n   $$", ["\na^2\n+ b^2\n"]],
  ["$$\na\n=\nb\n$$", ["\na\n=\nb\n"]],
  ["Since $$x$$ holds", ["x"]],
  ["It costs $5 or $6.", []],
  ["`$a$` and \\$b\\$", []],
])("finds the TeX of %j", (markdown, tex) => {
  expect(texOf(markdown)).toEqual(tex);
});

test("raw HTML and script links stay text, inside TeX too", () => {
  const { markup } = typeset("<b>bold</b> [a](javascript:alert(1)) $\\href{javascript:1}{x}$ $\\frac{<b>$");
  expect(markup).not.toMatch(/<b>|href=/);
  expect(markup).toContain("&lt;b&gt;bold");
});

const FAULT = /katex-error|mathcolor="#cc0000"|\$/;
const shown = (markdown) => typeset(markdown).markup.replace(/<(annotation|code)\b.*?<\/\1>/gs, "");

test.each(["$\\frac{1}$", "$\\nosuch$", "$x"])("the fault in %s shows on the page", (markdown) => {
  expect(shown(markdown)).toMatch(FAULT);
});

test("every text of the built-in course is typeset without a fault", async () => {
  const course = await loadCourse(undefined, {});
  const texts = course.exercises.flatMap(({ id }) => {
    const { statement, hints = [], workedSolution = "", tasks } = course.exercise(id);
    const options = tasks.flatMap((task) => Object.values(task.options ?? {}).map(({ text }) => text));
    return [statement, ...hints, workedSolution, ...tasks.map(({ prompt }) => prompt), ...options];
  });
  expect(texts.length).toBeGreaterThan(course.exercises.length);
  expect(texts.filter((text) => FAULT.test(shown(text)))).toEqual([]);
});
