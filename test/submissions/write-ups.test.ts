import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { languageNamed } from "../../grader/languages/registry.ts";
import {
  fingerprintsOf,
  ownWords,
  PLACEHOLDER,
  quotedPrompt,
} from "../../grader/submissions/write-ups/given.ts";
import { addressesIn } from "../../grader/submissions/write-ups/pictures.ts";
import { markdownBlocks, notebookBlocks, writeUpsOf } from "../../grader/submissions/write-ups/sections.ts";
import { codeCell, markdownCell, png } from "../tasks/written/support.ts";

const written = ["coinproof", "coinplot", "reason"];
const names = { written: new Set(written), all: new Set([...written, "coinmean"]) };
const byTask = (writeUps) => Object.fromEntries(writeUps.map((one) => [one.task, one]));
const inMarkdown = (text) => byTask(writeUpsOf(markdownBlocks(text), names));
const inNotebook = (...cells) => byTask(writeUpsOf(notebookBlocks(cells), names, languageNamed("python")));
const proofIn = (text) => inMarkdown(text).coinproof?.markdown;

describe("a task's heading", () => {
  test.each([
    "### `coin_proof` (part a, optional, 2 points)",
    "#coin_proof",
    "  ## Coin Proof:",
    "## 2.3 (b) coin proof ##",
    "# Question 4: COIN_PROOF",
    "### b) coin-proof",
    "### **coin\\_proof** {#anchor}",
    "### My attempt at coin_proof, at last",
    "### `coin_prof`",
    "<h3>coin_proof</h3>",
    "coin_proof\n-----",
    "**coin_proof**",
    "*Answer to coin_proof:*",
    "- `coin_proof`:",
    "###\u00a0coin_proof",
  ])("is found as %j", (heading) => {
    expect(proofIn(`Before.\n\n${heading}\nBy symmetry.\n`)).toBe("By symmetry.");
  });

  test.each(["**coin_proof:** By symmetry.", "coin_proof: By symmetry.", "### coin_proof (a): By symmetry."])(
    "may have the answer on its own line, as %j",
    (line) => expect(proofIn(line)).toBe("By symmetry."),
  );

  test.each([
    "See coin_proof for the reason.",
    "```\n# coin_proof\n```",
    "```{r}\n# coin_proof\n```",
    "<!--\n# coin_proof\n-->",
    "## The reason for it",
  ])("is not found in %j", (text) => expect(inMarkdown(`${text}\nWords.`)).toEqual({}));
});

describe("an answer", () => {
  test.each([
    "### `coin_mean` (1 point)",
    "###### coin_mean",
    "# Exercise 2",
    "### (c) Next",
    "#### Mark your work",
    "### reason",
  ])("ends at %j", (next) => expect(proofIn(`### coin_proof\nMine.\n${next}\nOther.`)).toBe("Mine."));

  test.each([
    "# Proof",
    "### Using symmetry",
    "#### Part 1",
    "#### Coin mean",
    "#### Using coin_mean",
    "Reason: it is even.",
    "coin_mean: a half.",
  ])("goes on through %j", (inner) => {
    const text = `### coin_proof\nMine.\n${inner}\nMore.\n### reason\nOther.`;
    expect(proofIn(text)).toBe(`Mine.\n${inner}\nMore.`);
  });

  test("is joined from cells, around code, and from a heading that comes twice", () => {
    const cells = ["### coin_proof", "One."].map((text) => markdownCell(text));
    const later = ["Two.", "### coin_mean", "No.", "### coin_proof\nThree."].map((text) =>
      markdownCell(text),
    );
    const { coinproof } = inNotebook(...cells, codeCell("x = 1"), ...later);
    expect(coinproof).toMatchObject({ cell: 1, line: 1, markdown: "One.\n\nTwo.\n\nThree." });
  });

  test("under a second, looser heading of its task is found too", () => {
    expect(proofIn(`### \`coin_proof\`\n${PLACEHOLDER}\n### Mark your work\n## Coin proof\nMine.`)).toBe(
      "Mine.",
    );
  });
});

describe("what a starter gave", () => {
  const prompt = "Prove that $a_1 < b$ holds\nfor every coin.\n\n## Part two\n\nThen *say* why.";
  const starter = `### coin_proof\n\n${quotedPrompt(prompt)}\n\n${PLACEHOLDER}\n`;

  test.each([
    ["as it is", starter],
    ["rewrapped by an editor", starter.replace("holds\n> for", "holds for").replaceAll("*", "_")],
    ["with only a heading added", `${starter}\n#### Answer\n\n---\n\\newpage`],
  ])("is no answer %s", (_, text) => expect(proofIn(text)).toBe(""));

  test.each([
    ["in place of the placeholder", starter.replace(PLACEHOLDER, "Mine.")],
    ["after the placeholder", starter.replace(PLACEHOLDER, `${PLACEHOLDER} Mine.`)],
    ["straight below the prompt", starter.replace("why.", "why.\n> Mine.")],
    ["within the prompt", starter.replace("coin.\n", "coin.\n\nMine.\n\n")],
  ])("leaves an answer %s", (_, text) => expect(proofIn(text)).toMatch(/^(> )?Mine\.$/));

  test("an answer with no letter in it counts", () => {
    expect(proofIn(starter.replace(PLACEHOLDER, () => "$$\n∞\n$$"))).toBe("$$\n∞\n$$");
  });

  test("is known from any prompt, and takes nothing else with it", () => {
    const lines = fc.array(fc.stringMatching(/^[a-z$*#>\- ]{0,12}$/), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(lines, (parts) => {
        const text = `Show ${parts.join("\n")}`;
        const quoted = quotedPrompt(text).replace(/.*/, "");
        expect(ownWords(quoted, fingerprintsOf(text))).toBe("");
        expect(ownWords(`${quoted}\n\nMine:\n$$\nx\n$$`, fingerprintsOf(text))).toBe("Mine:\n$$\nx\n$$");
      }),
    );
  });
});

describe("saved plots", () => {
  const labels = ({ outputs }) =>
    outputs.map((content) => String(Buffer.from(content, "base64").subarray(png().length)));

  test("are those under the heading, and none from the cells around", () => {
    const cells = [
      codeCell("a", "before"),
      markdownCell("## coin_plot"),
      codeCell("b", "1", "2"),
      codeCell("c", "3"),
    ];
    const { coinplot } = inNotebook(...cells, markdownCell("## Scratch"), codeCell("d", "after"));
    expect(labels(coinplot)).toEqual(["1", "2", "3"]);
  });

  test("are else those of the last cell that sets the name", () => {
    const { coinplot } = inNotebook(
      codeCell("coin_plot = f", "old"),
      codeCell("coin_plot = g", "new"),
      codeCell("h", "other"),
    );
    expect(labels(coinplot)).toEqual(["new"]);
  });
});

test("pictures are found in Markdown and HTML, but not in TeX", () => {
  const text = '![a](my%20plot.png "t") $n![x](y)$ <img width=9 src="b (1).svg"> ![](c(2).jpg){width=50%}';
  expect(addressesIn(text)).toEqual(["my plot.png", "b (1).svg", "c(2).jpg"]);
  expect(addressesIn(proofIn('# coin_proof\n```{r}\nknitr::include_graphics("d.png")\n```'))).toEqual([
    "d.png",
  ]);
});

test("a large photograph that is pasted into the text is found whole", () => {
  const address = `data:image/jpeg;base64,${"A".repeat(2e7)}`;
  expect(addressesIn(proofIn(`# coin_proof\n![](${address})`)).map(({ length }) => length)).toEqual([
    address.length,
  ]);
});
