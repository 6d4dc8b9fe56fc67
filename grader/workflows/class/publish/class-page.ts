import { countOf } from "../../../core/words.ts";
import { formatMark } from "../../../reports/feedback.ts";
import { type Html, html } from "../../../reports/html/html.ts";
import { page } from "../../../reports/html/page.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { labelOf } from "../identity.ts";
import { type ClassSummary, isHeld, needsLook, type StudentRow } from "../standings/class-summary.ts";
import { asksForLook } from "../standings/flags.ts";

const BANDS = 10;
const MOST_MISTAKES = 15;

const style = `
.sheet { overflow-x: auto; }
.sheet table { width: 100%; }
.sheet code { overflow-wrap: normal; }
.sheet .figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.sheet .gauge { width: 45%; vertical-align: middle; }
.sheet tr:has(.gauge) { white-space: nowrap; }
.gauge div { height: .7rem; border-radius: .2rem; background: var(--true); }
@media (max-width: 30rem) {
  .sheet, .sheet th { font-size: .8rem; }
  .sheet th, .sheet td { padding-inline: .25rem; }
}`;

const gauge = (share: number): Html =>
  html`<td class="gauge"><div style="width: ${Math.round(100 * share)}%"></div></td>`;
const figure = (text: string | number | undefined): Html => html`<td class="figure">${text}</td>`;

/** Headings that start with `#` stand over figures. */
function table(headings: string[], rows: Html[]): Html {
  const cells = headings.map((text) =>
    text.startsWith("#") ? html`<th class="figure">${text.slice(1)}</th>` : html`<th>${text}</th>`,
  );
  return html`<div class="sheet"><table><thead><tr>${cells}</tr></thead><tbody>${rows.map((row) => html`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

const studentLink = ({ student }: StudentRow): Html =>
  html`<a href="feedback/${encodeURIComponent(student.key)}.html"><bdi>${labelOf(student)}</bdi></a>`;

function attention({ rows }: ClassSummary, strays: string[]): Html {
  const flagged = rows
    .filter(needsLook)
    .sort((a, b) => Number(a.total !== undefined) - Number(b.total !== undefined));
  const reasons = ({ flags }: StudentRow): Html[] =>
    flags.filter(asksForLook).map(({ name, detail }) => html`<div><b>${name}</b>: ${detail}</div>`);
  const lines = flagged.map(
    (row) =>
      html`<td>${studentLink(row)}</td>${figure(row.total === undefined ? "held" : formatMark(row.total))}<td>${reasons(row)}</td>`,
  );
  return html`<h2>Needs a human look</h2>
${flagged.length === 0 ? html`<p>No student.</p>` : table(["Student", "#Total", "Why"], lines)}
${strays.length > 0 && html`<h3>Files that belong to no one</h3><ul>${strays.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>`}`;
}

function distribution({ rows, maxScore }: ClassSummary): Html {
  const totals = rows.flatMap(({ total }) => total ?? []).sort((a, b) => a - b);
  if (totals.length === 0 || maxScore === 0) return html``;
  const counts = new Array<number>(BANDS).fill(0);
  for (const total of totals) counts[Math.min(BANDS - 1, Math.floor((BANDS * total) / maxScore))]++;
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  const median = (totals[(totals.length - 1) >> 1] + totals[totals.length >> 1]) / 2;
  const bands = counts.map((count, band) => {
    const label = band === BANDS - 1 ? "90% or more" : `${10 * band}% to under ${10 * band + 10}%`;
    return html`<td>${label}</td>${figure(count)}${gauge(count / Math.max(...counts))}`;
  });
  return html`<h2>Distribution of marks</h2><p>Mean ${formatMark(mean)}, median ${formatMark(median)}, out of ${formatMark(maxScore)}.</p>
${table(["Total", "#Students", ""], bands.reverse())}`;
}

function passRates({ exercises, passes, counted }: ClassSummary): Html {
  const rates = exercises.flatMap(({ id, tasks }) =>
    tasks
      .filter((task) => !isManual(task))
      .map(({ name }) => {
        const rate = (passes.get(name) ?? 0) / (counted || 1);
        return html`<td>${id}</td><td><code>${name}</code></td>${figure(`${Math.round(100 * rate)}%`)}${gauge(rate)}`;
      }),
  );
  return html`<h2>Pass rate per task</h2>${table(["Exercise", "Task", "#Passed", ""], rates)}`;
}

function commonMistakes({ mistakes }: ClassSummary): Html {
  const commonest = [...mistakes.values()]
    .sort((a, b) => b.count - a.count || a.name.localeCompare(b.name))
    .slice(0, MOST_MISTAKES);
  const rows = commonest.map(
    ({ count, task, name, explanation }) =>
      html`${figure(count)}<td><code>${task}</code><br><b>${name}</b>: ${explanation}</td>`,
  );
  return html`<h2>Commonest named mistakes</h2>${rows.length === 0 ? html`<p>None was made.</p>` : table(["#Students", "Task and mistake"], rows)}`;
}

function classList({ rows, exercises }: ClassSummary): Html {
  const lines = rows.map((row) => {
    const scores = exercises.map((_, index) =>
      figure(row.scores.length > 0 ? formatMark(row.scores[index]) : ""),
    );
    const total = figure(isHeld(row) ? "held" : row.total === undefined ? "" : formatMark(row.total));
    return html`<td>${studentLink(row)}</td>${total}${scores}<td>${row.flags.map(({ name }) => name).join(", ")}</td>`;
  });
  return html`<h2>Students</h2>${table(["Student", "#Total", ...exercises.map(({ id }) => `#${id}`), "Flags"], lines)}`;
}

export function classPage(title: string, summary: ClassSummary, strays: string[]): string {
  const { rows, exercises } = summary;
  const held = rows.filter(isHeld).length;
  const body = html`<h1>${title}: class marks</h1>
<p>${countOf(rows.length, "student")}, ${held} held. Exercises ${exercises.map(({ id }) => id).join(", ")}.
<a href="marks.csv">marks.csv</a> · <a href="tasks.csv">tasks.csv</a> · <a href="changes.csv">changes.csv</a> · <a href="text-answers.html">written answers</a>
· <a href="similar.html">similar work (${summary.similar})</a></p>
${attention(summary, strays)}${distribution(summary)}${passRates(summary)}${commonMistakes(summary)}${classList(summary)}`;
  return page(`${title}: class marks`, body, style);
}

/** The written answers, task by task, for reading in one sitting. */
export function textAnswersPage({ rows, exercises }: ClassSummary): string {
  const sections = exercises.flatMap(({ id, tasks }) =>
    tasks.filter(isManual).map(({ name, points }) => {
      const answers = rows.flatMap((row) =>
        row.texts
          .filter(({ task }) => task === name)
          .map(
            ({ answer, score }) =>
              html`<h3>${studentLink(row)}: ${score === undefined ? "not marked yet" : formatMark(score)}</h3><p class="written">${answer}</p>`,
          ),
      );
      return html`<h2>${id} <code>${name}</code>, out of ${points}</h2>${answers.length > 0 ? answers : html`<p>No one answered.</p>`}`;
    }),
  );
  const body = html`<h1>Written answers</h1>
<p>Mark them with <code>grade review</code>. Or give each mark as a row of adjustments.csv (student, task, points, comment), then run the same command again.</p>
${sections.length > 0 ? sections : html`<p>These exercises have no written tasks.</p>`}`;
  return page("Written answers", body, style);
}
