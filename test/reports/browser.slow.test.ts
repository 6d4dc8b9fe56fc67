import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { loadCourse } from "../../grader/course/load.ts";
import { feedbackPages } from "../../grader/reports/html/feedback-page.ts";
import { handoutPage } from "../../grader/reports/html/handout-page.ts";
import { folderWith, grade } from "../support/grade.ts";
import { figureOf, HOSTILE, hasChromium, launchChromium, resultOf, TRUE_LINE } from "./support.ts";

const course = await loadCourse(undefined, {});

describe.skipIf(!hasChromium())("on a phone", { timeout: 120_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  }, 120_000);
  afterAll(() => browser?.close());

  /** Opens a page, which must log nothing, fetch nothing and not scroll sideways. */
  async function open(content) {
    const tab = await browser.newPage({ viewport: { width: 360, height: 740 } });
    onTestFinished(() => tab.close());
    const events = [];
    for (const event of ["console", "pageerror", "request", "dialog"])
      tab.on(event, (detail) => events.push(`${event} ${detail.text?.() ?? ""}`));
    await tab.setContent(content);
    expect(await tab.evaluate("document.documentElement.scrollWidth")).toBe(360);
    expect(await tab.locator("script, img:not(.answer > img)").count()).toBe(0);
    expect(events).toEqual([]);
    return tab;
  }

  test("the whole course's handout fits, and its fractions are stacked in the page's own fonts", async () => {
    const tab = await open(
      handoutPage(
        course,
        course.exercises.map(({ id }) => course.exercise(id)),
        true,
      ),
    );
    const parts = tab.locator(".katex-display .mfrac").first().locator(".vlist > span > .mord");
    const [below, above] = await Promise.all([0, 1].map((index) => parts.nth(index).boundingBox()));
    expect(above.y + above.height / 2).toBeLessThanOrEqual(below.y);
    const loaded = await tab.evaluate(
      `document.fonts.ready.then((fonts) => [...fonts].filter((font) => font.status === "loaded").map((font) => font.family))`,
    );
    expect(loaded).toEqual(expect.arrayContaining(["KaTeX_Main", "KaTeX_Math", "KaTeX_Size2"]));
  });

  test("every figure of the course is drawn, with a name", async () => {
    const exercises = course.exercises.map(({ id }) => ({
      ...resultOf([]).exercises[0],
      id,
      figures: course.exercise(id).figures,
    }));
    const tab = await open(feedbackPages(course)(resultOf([], {}, { exercises })));
    const count = exercises.flatMap(({ figures }) => figures).length;
    expect(count).toBeGreaterThan(0);
    expect(await tab.locator('figure svg[role=img][aria-label*="against"]').count()).toBe(count);
  });

  test("hostile and unbroken text stays text, wherever a student can put it", async () => {
    const text = HOSTILE + "w".repeat(300);
    const place = { file: text, line: 1, code: text };
    const notices = [{ kind: "other", message: text, place }];
    const figures = [figureOf([{ ...TRUE_LINE, label: text }])];
    const counterexample = { args: { a: 1 }, call: text, expected: 1, actual: text };
    const tasks = [
      { message: text, answer: text, notes: [text], trace: [place], source: place, counterexample, figures },
      { kind: "text", status: "manual", answer: text },
    ];
    const result = resultOf(
      tasks,
      { files: [text], notices },
      { notices, student: { id: `1${text}`, name: text } },
    );
    const remarks = { general: [text], byTask: { pareto_posterior: text }, provisional: false };
    const tab = await open(feedbackPages(course)(result, remarks));
    for (const selector of ["title", "h1", ".message", ".answer", "dl", "aside", ".plot li"])
      expect(await tab.locator(selector).first().textContent()).toContain(text);
  });

  test("a written answer is typeset, and neither its Markdown nor its SVG runs or fetches", async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30" onload="alert(1)"/>';
    const picture = `data:image/svg+xml;base64,${btoa(svg)}`;
    const tex = String.raw`$a$, $ b $, \(c\), \[d\] \begin{align} e &= f \end{align} $\href{b.html}{g}$`;
    const answer = `# So\n${tex} [a](${picture}) ![b](b.png) <javascript:alert(2)>`;
    const task = { kind: "figure", status: "manual", answer, pictures: [picture] };
    const shown = (await open(feedbackPages(course)(resultOf([task])))).locator(".answer");
    expect(await shown.locator(".katex").count()).toBe(6);
    expect(await shown.locator("a, h1, [href], .katex-error").count()).toBe(0);
    expect(await shown.locator("img").evaluate((image) => image.naturalWidth)).toBe(40);
  });

  test("the pages of a marked class fit", async () => {
    const cwd = folderWith({ "class/ada/exercise-2.3.yaml": "yield_posterior_mean: 1e30\n" });
    expect((await grade(["batch", "class", "--only", "2.2,2.3", "--out", "out"], { cwd })).status).toBe(0);
    const read = (path) => readFileSync(join(cwd, "out", path), "utf8");
    await open(read("text-answers.html"));
    const link = await (await open(read("index.html")))
      .getByRole("link", { name: "ada" })
      .first()
      .getAttribute("href");
    expect(await (await open(read(link))).locator(".plot ul").last().textContent()).toContain(
      "off the chart",
    );
  });
});
