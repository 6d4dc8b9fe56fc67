import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadCourse } from "../../grader/course/load.ts";
import { feedbackPages } from "../../grader/reports/html/feedback-page.ts";
import { typeset, typesetPhrase } from "../../grader/reports/html/markdown.ts";
import { folderWith, grade, projectFile } from "../support/grade.ts";
import { resultOf } from "./support.ts";

const course = await loadCourse(undefined, {});
const yields = course.exercise("2.3");
const solution = typeset(yields.workedSolution).markup;
const bodyOf = (page) => page.slice(page.indexOf("<body>"));

async function written(file, args, files) {
  const cwd = folderWith(files);
  const run = await grade(args, { cwd });
  return { ...run, page: readFileSync(join(cwd, file), "utf8") };
}

describe("the feedback page", () => {
  test("shows the statement, the mistake, its evidence, the plot and the credit", async () => {
    const args = ["2.3", projectFile("examples/with-a-mistake"), "--html", "out/page.html"];
    const { status, page } = await written("out/page.html", args);
    expect(status).toBe(1);
    expect(page).toContain(typeset(yields.statement).markup);
    for (const text of [
      "scale-ignores-prior",
      "<dt>expected</dt>",
      "your mean: 21.25",
      "Max Planck Institute",
    ])
      expect(page).toContain(text);
  });

  test("gives away no value, option, formula or worked solution", async () => {
    const choice = yields.tasks.find(({ kind }) => kind === "choice");
    const formula = yields.tasks.find(({ kind }) => kind === "formula");
    const right = yields.prepared[choice.name];
    const wrong = Object.keys(choice.options).find((key) => key !== right);
    const answers = `yield_posterior_mean: 30\nyield_posterior_median: 31\n${choice.name}: ${wrong}\n${formula.name}: a\n`;
    const { page } = await written("page.html", ["2.3", "--html", "page.html"], {
      "exercise-2.3.yaml": answers,
    });
    expect(page).toContain(typesetPhrase(choice.options[wrong].text).markup);
    expect(page).not.toContain(typesetPhrase(choice.options[right].text).markup);
    expect(page).not.toContain(solution);
    expect(bodyOf(page).replace(/<[^>]*>/g, " ")).not.toMatch(/21\.2|19\.5|a ?\+ ?n/);
  });

  test("never replaces the student's work", async () => {
    const work = "yield_posterior_mean: 30\n";
    const args = ["2.3", "--html", "exercise-2.3.yaml"];
    const { status, stderr, page } = await written("exercise-2.3.yaml", args, { "exercise-2.3.yaml": work });
    expect([status, page]).toEqual([2, work]);
    expect(stderr).toContain("which grade did not write");
  });

  test("carries an instructor's remarks, and no total while it is provisional", () => {
    const remarks = { general: ["Late by a day."], byTask: { pareto_posterior: "Nearly there." } };
    const pageOf = (provisional) =>
      bodyOf(feedbackPages(course)(resultOf([{}]), { ...remarks, provisional }));
    expect(pageOf(false)).toMatch(/3\.25.*Late by a day\..*Nearly there\./s);
    expect(pageOf(true)).toMatch(/Provisional.*Late by a day\./s);
    expect(pageOf(true)).not.toContain("3.25");
  });

  test("names a notice's file once", () => {
    const notices = [
      { kind: "unreadable", message: "work.pdf cannot be read.", place: { file: "work.pdf" } },
    ];
    expect(feedbackPages(course)(resultOf([], {}, { notices }))).toContain(">work.pdf cannot be read.<");
  });

  test("shows a written answer, with open marks until an instructor gives them", () => {
    const task = { kind: "text", status: "manual", answer: "By symmetry.", maxScore: 0, manualPoints: 2 };
    expect(feedbackPages(course)(resultOf([task]))).toMatch(/\?\/2.*By symmetry\./s);
  });
});

describe("grade handout", () => {
  test("writes a sheet with its tasks, options and credit, and no solution", async () => {
    const { status, stdout, page } = await written("handout-sheet-2.html", ["handout", "sheet-2"]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("handout-sheet-2.html")]);
    for (const text of [
      "pareto_posterior(a, x0, data)",
      "from 0.5 to 10",
      "Tolerance",
      "3 points",
      "Max Planck",
    ])
      expect(page).toContain(text);
    for (const { text, why_not } of yields.tasks.flatMap((task) => Object.values(task.options ?? {}))) {
      expect(page).toContain(typesetPhrase(text).markup);
      if (why_not) expect(page).not.toContain(why_not.slice(0, 30));
    }
    expect(page).not.toContain(solution);
  });

  test("adds the worked solutions on request, under another name", async () => {
    expect((await written("solutions-2.3.html", ["handout", "2.3", "--solutions"])).page).toContain(solution);
  });

  test("takes a sheet by its bare number, and a file name", async () => {
    expect((await written("two.html", ["handout", "2", "--out", "two.html"])).page).toContain("Sheet 2: ");
  });
});
