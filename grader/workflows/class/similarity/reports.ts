import { countOf } from "../../../core/words.ts";
import { type Html, html } from "../../../reports/html/html.ts";
import { page } from "../../../reports/html/page.ts";
import { plainLine, plainText } from "../../../reports/plain-text.ts";
import { toCsv } from "../spreadsheet.ts";
import type { Excerpt, SimilarPair } from "./find-copying.ts";

const STYLE = `
body { max-width: 80rem; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)); gap: 1.5rem; }
.sides h3 { margin-top: .25rem; }
.sides pre { margin-top: .2rem; overflow-wrap: anywhere; }`;

export const similarCsv = (pairs: SimilarPair[]): string =>
  toCsv([
    ["student", "other", "reason"],
    ...pairs.map(({ student, other, reason }) => [student, other, reason]),
  ]);

/** The evidence on each pair, side by side. It is for instructors alone. */
export function similarPage(pairs: SimilarPair[], nameOf: (id: string) => string): string {
  const side = (id: string, excerpts: Excerpt[]): Html =>
    html`<div><h3><bdi>${nameOf(id)}</bdi></h3>${excerpts.map(({ place, text }) => html`<span class="soft">${plainLine(place)}</span><pre>${plainText(text)}</pre>`)}</div>`;
  const sections = pairs.map(
    ({ student, other, reason, evidence }, index) =>
      html`<section><h2>${index + 1}. ${reason.replace(/^./, (letter) => letter.toUpperCase())}</h2><div class="sides">${side(student, evidence[0])}${side(other, evidence[1])}</div></section>`,
  );
  return page(
    "Similar work",
    html`<h1>Similar work</h1>
<p>${countOf(pairs.length, "finding")}. None has changed a mark, and no student sees this page. Likeness is no proof: two students may
have used the same source, or the same seed with the same library.</p>${sections}`,
    STYLE,
  );
}
