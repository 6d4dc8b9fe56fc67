import { chmodSync, readdirSync } from "node:fs";
import { Chalk } from "chalk";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInCourse } from "../../../grader/course/load.ts";
import { proseLines } from "../../../grader/reports/terminal/prose.ts";
import { exerciseText } from "../../../grader/reports/terminal/question.ts";
import { texToText } from "../../../grader/reports/terminal/tex.ts";
import { folderWith, grade } from "../../support/grade.ts";

describe("TeX as text", () => {
  test.each([
    [String.raw`\frac{a \, x_0^a}{\theta^{a+1}}`, "a x₀^a / θ^(a+1)"],
    [String.raw`\frac{a + b}{2 c} x`, "((a + b) / (2 c)) x"],
    [String.raw`\frac{1}{(a + b)(a - b)}`, "1 / ((a + b)(a - b))"],
    [String.raw`\frac{1}{ab}`, "1 / (ab)"],
    [String.raw`\frac{1}{n(n - 1)}`, "1 / (n(n - 1))"],
    [String.raw`\frac12 \sigma^{-2}`, "(1/2) σ⁻²"],
    [String.raw`\frac{\frac{a}{b}}{c} \le 1`, "(a / b) / c ≤ 1"],
    [String.raw`\sum_{i=1}^n x_iy_i`, "∑_(i=1)^n x_i y_i"],
    [String.raw`\sqrt{2\pi}\,\bar x`, "√(2π) x̄"],
    [String.raw`\left( \ln\theta \right)^2 \text{ if } A^T`, "(ln θ)² if Aᵀ"],
    [String.raw`\binom{n}{k} \Omega_\Lambda`, "C(n, k) Ω_Λ"],
    [String.raw`\begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix}`, "[[1, ρ], [ρ, 1]]"],
    [
      String.raw`f = \begin{cases} 1 & x > 0 \\ 0 & \text{otherwise} \end{cases}`,
      "f =\n  1  if x > 0\n  0  otherwise",
    ],
  ])("%s", (tex, text) => expect(texToText(tex)).toBe(text));

  test("broken TeX still gives text", () => {
    const pieces = String.raw`\frac \sqrt [ { } ^ _ & \\ \begin{cases} \end{cases} \text \left x`.split(" ");
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
        expect(texToText(parts.join(" "))).not.toContain("undefined");
      }),
    );
  });

  test("prices, code and tables are no formulas, and lists hang", () => {
    const markdown =
      "It costs $5 or $6, see `a$b$`.\n\n1. one two three four five six seven\n2. $x^2$\n\n| a | b |\n| 1 | 2 |";
    expect(proseLines(markdown, 32)).toEqual([
      "It costs $5 or $6, see `a$b$`.",
      "",
      "1. one two three four five six",
      "   seven",
      "2. x²",
      "",
      "| a | b |",
      "| 1 | 2 |",
    ]);
  });
});

describe("grade show", () => {
  const course = builtInCourse();
  const style = { paint: new Chalk({ level: 0 }), width: 80 };

  test.each(course.exercises.map(({ id }) => id))("leaves no TeX in %s", (id) => {
    const exercise = course.exercise(id);
    const hints = (exercise.hints ?? []).flatMap((hint) => proseLines(hint, 80));
    expect([exerciseText(course, exercise, style), ...hints].join("\n")).not.toMatch(/\\|\$|[_^]\{/);
    const prose = JSON.stringify([exercise.statement, exercise.hints, exercise.tasks]);
    const spelt = /^(?:a?(?:sin|cos|tan)h?|arc\w+|exp|ln|log|det|min|max|lim|arg|Pr)$/;
    for (const [, name] of prose.matchAll(/\\\\([A-Za-z]{2,})/g)) {
      if (!spelt.test(name) && !/^(?:begin|end)$/.test(name))
        expect(texToText(`\\${name}{x}{y}`), `\\${name} is unknown`).not.toContain(name);
    }
  });

  test("says that an ensemble sampler returns whole ensembles", () => {
    expect(exerciseText(course, course.exercise("5.5"), style)).toContain(
      "Returns a list of states, each shaped like x0.",
    );
  });

  test("gives the tasks, points, options and credit, but no explanation of an option", async () => {
    const { status, stdout } = await grade(["show", "exercise-2.3"]);
    expect(status).toBe(0);
    for (const text of [
      "pareto_posterior(a, x0, data)  (part a, 3 points)",
      "a: It puts all",
      "Making sense of data",
    ])
      expect(stdout).toContain(text);
    expect(stdout).not.toContain("Work out the likelihood");
  });
});

describe("grade hint", () => {
  const hintsIn = async (options, ...more) =>
    (await grade(["hint", "2.3", ...more], options)).stdout.match(/^Hint \d/gm).length;

  test("gives one more each time, and stops at the last", async () => {
    const cwd = folderWith({ ".bayes-grader/hints.json": "{broken" });
    expect(await hintsIn({ cwd }, "--all")).toBe(3);
    for (const count of [1, 2, 3, 3]) expect(await hintsIn({ cwd })).toBe(count);
  });

  test("still counts in a folder that cannot be written", async () => {
    // Root may write anywhere, but not inside a file.
    const cwd = folderWith(process.getuid?.() === 0 ? { ".bayes-grader": "" } : {});
    const [before, env] = [readdirSync(cwd), { XDG_CACHE_HOME: folderWith() }];
    chmodSync(cwd, 0o555);
    for (const count of [1, 2]) expect(await hintsIn({ cwd, env })).toBe(count);
    chmodSync(cwd, 0o755);
    expect(readdirSync(cwd)).toEqual(before);
  });
});
