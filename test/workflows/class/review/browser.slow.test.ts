/** The whole path in Chromium. `SCREENSHOTS=DIR` saves each view that is checked. The answers are model-written. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { HOSTILE, hasChromium, launchChromium } from "../../../reports/support.ts";
import { zipOf } from "../support.ts";
import { answers, markedClass, startReview } from "./support.ts";

const THOROUGH = String.raw`By Bayes' theorem, with $y = 7$ heads in $n = 10$ tosses,
$$p(\theta \mid y) = \frac{\binom{10}{7}\,\theta^{7}(1-\theta)^{3}}{\int_0^1 \binom{10}{7}\, t^{7}(1-t)^{3}\,dt} = \frac{\theta^{7}(1-\theta)^{3}}{B(8, 4)},$$
so $\theta \mid y \sim \mathrm{Beta}(8, 4)$ and
$$\mathbb{E}[\theta \mid y] = \frac{8}{8 + 4} = \frac{2}{3}.$$
This is not $7/10$ because the distribution is **skewed** to the left.`;
const SHORT = "It is a beta distribution.";
const SCRIPT = "<script>console.log('ran'); alert(1)</script>";
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="120" onload="alert(1)">${SCRIPT}<path d="M10 110Q200 -90 290 110" fill="none" stroke="black"/></svg>`;
const NOTEBOOK = {
  cells: [
    { cell_type: "markdown", source: [`A sketch of $x^2$. ${HOSTILE}`] },
    {
      cell_type: "code",
      source: ["draw()"],
      outputs: [{ data: { "image/svg+xml": [SVG], "text/html": SCRIPT } }],
    },
  ],
};
const PDF =
  "%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n" +
  "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n" +
  "4 0 obj<</Length 46>>stream\nBT /F 14 Tf 20 50 Td (It is Beta 8, 4.) Tj ET\nendstream endobj\ntrailer<</Root 1 0 R>>";

describe.skipIf(!hasChromium())("grade review in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** A tab in which nothing may be logged, open a dialog, or be fetched from elsewhere. */
  async function open(server) {
    const tab = await browser.newPage({ viewport: { width: 1400, height: 860 } });
    onTestFinished(() => tab.close());
    const events = [];
    for (const event of ["console", "pageerror", "dialog"])
      tab.on(event, (detail) => events.push(`${event} ${detail.text?.() ?? detail.message}`));
    tab.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(server.address))
        events.push(request.url());
    });
    const idle = () => tab.locator('body[aria-busy="false"]').waitFor();
    await tab.goto(server.address);
    await idle();
    return {
      tab,
      events,
      async press(...keys) {
        for (const key of keys)
          await (key === "Escape" || key === "Enter"
            ? idle().then(() => tab.keyboard.press(key))
            : tab.keyboard.type(key));
        await idle();
      },
      async click(name, role = "button") {
        const before = tab.url();
        await tab.getByRole(role, { name }).first().click();
        if (role === "link") await tab.waitForURL((url) => url.href !== before);
        await tab.evaluate(() => new Promise(requestAnimationFrame));
        await idle();
      },
      async goTo(id, place = "task=derivation") {
        const hash = `#${place}&ref=${await server.refOf(id)}`;
        await tab.evaluate(
          (hash) =>
            location.hash === hash ||
            new Promise((resolve) => {
              addEventListener("hashchange", () => resolve(true));
              location.hash = hash;
            }),
          hash,
        );
        await idle();
      },
      text: (selector) => tab.locator(selector).first().innerText(),
      mark: () => tab.locator("#mark").inputValue(),
      async check(name) {
        await tab.evaluate(axe.source);
        const { violations } = await tab.evaluate("axe.run({ iframes: false })");
        if (process.env.SCREENSHOTS) {
          // A PDF's viewer gives no sign that it has drawn.
          if (await tab.locator("iframe").count()) await tab.waitForTimeout(5000);
          await tab.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
        }
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            name,
          )
          .toEqual([]);
      },
    };
  }

  test("a class is marked by keyboard, and the next batch publishes it", async () => {
    const at = await markedClass({
      "s1/work.yaml": answers(THOROUGH),
      "s2/work.yaml": answers(SHORT),
      "s3/work.yaml": answers(SHORT, 0.7),
      "s4/work.yaml": answers("The mean is the most likely value, $0.7$.", 0.7),
    });
    const server = await startReview(at, "marker-a");
    const { tab, events, press, click, goTo, text, mark, check } = await open(server);
    expect(await text("body")).not.toMatch(/\bs[1-4]\b/);
    expect(await text("#progress")).toBe("0 marked, 3 to go");

    const shares = [];
    for (const share of ["0/2", "1/2", "0/1"]) {
      await tab.getByLabel("My share").selectOption(share);
      await press();
      shares.push(Number(/(\d+) to go/.exec(await text("#progress"))[1]));
    }
    expect([shares[0] + shares[1], shares[2]]).toEqual([3, 3]);

    await goTo("s2");
    expect(await text(".writers")).toContain("2 students");
    await press("2");
    expect([await mark(), await text("#status")]).toEqual(["2", "Saved"]);

    await goTo("s1");
    // No pause: the comment's letters are commands too, and come while the marks are still being saved.
    await press(
      "12cSkewness is not the cause: compare the prior mean.",
      "Escape",
      "pAsk about this one.",
      "Escape",
    );
    expect(await mark()).toBe("3");
    await check("marking");
    await press("n");
    expect(await text("#answer")).toContain("most likely");
    await press("f", "k", "u");
    expect([await text("#answer"), await mark()]).toEqual([expect.stringContaining("most likely"), ""]);
    await press("m9", "Enter");
    expect(await text("[role=alert]")).toContain("from 0 to 4");
    await press("m0,5", "Enter");
    expect(await text("#progress")).toBe("3 marked, 0 to go");

    await click("Edit item 2");
    await tab.getByLabel("Points").fill("1.5");
    await click("Save item");
    await click("Add a rubric item");
    await tab.getByLabel("What the student reads").fill("Clearly written");
    await tab.getByLabel("Points").fill("0.25");
    await press("Enter");
    await press("5");
    expect(await mark()).toBe("0.75");

    await click("The class", "link");
    await check("class");
    await tab.getByRole("region", { name: "posterior_mean" }).getByRole("link", { name: "No marks" }).click();
    await tab.getByText("Answer 1 of 2").waitFor();
    expect(await text("#answer")).toContain("0.7");
    await tab.emulateMedia({ colorScheme: "dark" });
    await check("automatic-dark");
    expect(events).toEqual([]);

    expect((await at.batch()).status).toBe(0);
    expect(at.totals()).toEqual({ s1: "4.5", s2: "3.5", s3: "1.5", s4: "0.75" });
    expect(at.read("feedback/s1.html")).toMatch(
      /binomial likelihood[\s\S]*Skewness is not the cause: compare/,
    );
    const published = readdirSync(join(at.cwd, "marks"), { recursive: true }).filter((path) =>
      /\.(?:html|csv|json)$/.test(path),
    );
    expect(published.filter((path) => at.read(path).includes("Ask about"))).toEqual([]);

    await server.kill();
    await press("f");
    expect(await text("[role=alert]")).toContain("Not saved");
  });

  test("a disagreement and the queue are settled, and nothing of a student's runs", async () => {
    const at = await markedClass({
      "s1/work.yaml": `${answers(`${HOSTILE} [link](javascript:alert(3))`)}density_plot: plot.svg\n`,
      "s1/plot.svg": SVG,
      "s1/more.zip": await zipOf({ "report.html": `<p>A report</p>${SCRIPT}` }),
      "s2/work.yaml": "posterior_mean: 0.667\n",
      "s2/scan.pdf": PDF,
      "s2/notes.ipynb": JSON.stringify(NOTEBOOK),
      "s3/work.yaml": answers(SHORT),
    });
    const excerpts = [{ place: "work.yaml, line 2", text: HOSTILE }];
    const pair = { student: "s1", other: "s3", reason: "the same prose", evidence: [excerpts, excerpts] };
    at.write({
      "marks/similar.json": JSON.stringify([pair]),
      "marks/adjustments.csv": "student,task,points,comment\ns3,derivation,1,\n",
    });
    const [server, other] = await Promise.all([startReview(at, "marker-a"), startReview(at, "marker-b")]);
    await other.mark("s1", { extra: 1 });
    const { tab, events, press, click, goTo, text, check } = await open(server);

    await goTo("s1");
    expect(await text("#answer")).toContain("<script>");
    await press("f");
    expect(await text(".given .badge")).toBe("Markers disagree");
    await check("disagreement");
    await at.batch();
    expect(at.row("s1")).toMatchObject({ total: "", flags: expect.stringContaining("markers-disagree") });
    await click("Keep marker-b’s");

    await goTo("s1", "task=density_plot");
    await press("s");
    expect(await tab.frameLocator("iframe").locator("p").innerText()).toBe("A report");
    expect(await tab.locator("#answer img").evaluate((image) => image.naturalWidth)).toBe(300);
    await check("plot");

    await goTo("s3");
    await press("2");
    await click("Keep marker-a’s");

    await click("Needs a person", "link");
    expect(await text(".queue .notice")).toMatch(/text-not-found.*file-2\.pdf/);
    expect(await tab.locator(".files .katex, .files img").count()).toBe(2);
    const pdf = await tab.request.get(
      new URL(await tab.locator("iframe").getAttribute("src"), tab.url()).href,
    );
    expect([pdf.headers()["content-type"], await pdf.text()]).toEqual(["application/pdf", PDF]);
    await check("queue");
    await press("m5", "Enter");
    expect(await text("#total")).toBe("5 / 6");
    await press("n");
    await check("pair");
    await click("No concern");
    expect(await text(".queue nav")).toBe("Nothing is waiting.");
    expect(events.filter((event) => !event.includes("Blocked script execution"))).toEqual([]);

    await at.batch();
    expect(at.totals()).toEqual({ s1: "3", s2: "5", s3: "4" });
  });
});
