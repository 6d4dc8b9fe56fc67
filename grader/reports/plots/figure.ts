import type { Figure, Layer } from "../../../schemas/figure.ts";
import { type Html, html } from "../html/html.ts";
import { axisOf } from "./axis.ts";
import { type Axes, cssPercent, drawLayer, SIDE } from "./marks.ts";
import { penOf } from "./pens.ts";

/** Text and markers are placed by percentages, so a chart takes any width and its labels keep their size. */
export const FIGURE_STYLE = `
.plots { display: grid; grid-template-columns: minmax(0, 1fr); gap: .75rem; margin: .75rem 0; }
.plot { display: flex; flex-direction: column; min-width: 0; margin: 0; padding: .7rem .8rem; border: 1px solid var(--rule);
  border-radius: .5rem; font-size: .8rem; break-inside: avoid; }
.plot figcaption { margin-bottom: .2rem; font-size: .9rem; font-weight: 600; }
.plot .label { color: var(--soft); }
.chart { position: relative; flex: 1 0 10rem; margin: .6rem .8rem 1.4rem 0; }
.chart + .label { text-align: center; }
.plot:only-child .chart { flex-basis: min(14rem, 50vw); }
.joint .chart { min-height: 14rem; }
.chart > svg { position: absolute; width: 100%; height: 100%; }
.plot svg { overflow: visible; }
.plot .clipped { overflow: hidden; }
.plot text { fill: var(--soft); font-size: .75rem; }
.plot line { stroke: var(--rule); stroke-opacity: .6; }
.plot .edge { stroke: var(--soft); stroke-opacity: 1; }
.plot path { fill: currentColor; vector-effect: non-scaling-stroke; }
.plot .stroke { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.plot .student { stroke-width: 2.6; }
.plot .context, .plot .upright { stroke-width: 1.5; }
.plot .thin { stroke-width: 1; }
.plot .dots { stroke-width: 4.5; stroke-linecap: round; stroke-opacity: .6; }
.plot .region { fill: currentColor; fill-opacity: .14; fill-rule: evenodd; stroke-width: 1.2; }
.plot .band { fill-opacity: .08; }
.plot .symbol { stroke: var(--paper); }
.plot ul { display: flex; flex-wrap: wrap; gap: .1rem 1rem; margin: .3rem 0 0; padding: 0; list-style: none; }
.plot li { display: flex; gap: .4rem; overflow-wrap: anywhere; }
.plot li svg { flex: none; width: 28px; height: 1.55em; }
@media (min-width: 44rem), print {
  .pairs { grid-template-columns: 1fr 1fr; }
  .pairs > :first-child:nth-last-child(odd):not(.joint) { grid-column: 1 / -1; }
  .pairs:has(> .joint:first-child) > :last-child:nth-child(odd) { grid-column: 1 / -1; }
  .corner { grid-template-columns: 4fr 3fr; }
  .corner .joint { grid-row: span 2; }
  .corner .chart { flex-basis: 7rem; }
}`;

/** Areas go under lines, and the student's marks over the true ones. */
const depthOf = ({ type, role }: Layer): number =>
  (type === "bars" ? 0 : 3) + ["context", "true", "student"].indexOf(role);

function grid({ x, y }: Axes): Html {
  const columns = x.ticks.map(({ share, label }) => {
    const at = cssPercent(share);
    return html`<line x1="${at}" x2="${at}" y2="100%"/><text x="${at}" y="100%" dy="1.35em" text-anchor="middle">${label}</text>`;
  });
  const rows = y.ticks.map(({ share, label }) => {
    const at = cssPercent(1 - share);
    return html`<line y1="${at}" y2="${at}" x2="100%"/><text x="-6" y="${at}" dy=".35em" text-anchor="end">${label}</text>`;
  });
  return html`${columns}${rows}<line class="edge" y1="100%" y2="100%" x2="100%"/>`;
}

const axisTitle = ({ label, scale }: Figure["x"]): string =>
  scale === "log" ? `${label} (log scale)` : label;

const isJoint = ({ layers }: Figure): boolean => layers.some(({ type }) => type === "contours");

export function drawFigure(figure: Figure): Html {
  const axes = { x: axisOf(figure, "x"), y: axisOf(figure, "y") };
  const layers = figure.layers.toSorted((a, b) => depthOf(a) - depthOf(b));
  const drawn = layers.map((layer) => {
    const pen = penOf(layer, layers);
    const { paths, markers, key, detail = "" } = drawLayer(layer, axes, pen);
    const inked = (marks?: Html | Html[]) => marks && html`<g color="${pen.colour}">${marks}</g>`;
    return { paths: inked(paths), markers: inked(markers), key: inked(key), label: layer.label + detail };
  });
  const [xTitle, yTitle] = [figure.x, figure.y].map(axisTitle);
  const summary = `${figure.title}: ${yTitle} against ${xTitle}, showing ${drawn.map(({ label }) => label).join("; ")}`;
  const gutter = Math.max(1, ...axes.y.ticks.map(({ label }) => label.length)) + 1;
  return html`<figure class="plot${isJoint(figure) && " joint"}"><figcaption>${figure.title}</figcaption>
<div class="label">${yTitle}</div><div class="chart" style="margin-left: ${gutter}ch">
<svg role="img" aria-label="${summary}">${grid(axes)}
<svg class="clipped" viewBox="0 0 ${SIDE} ${SIDE}" preserveAspectRatio="none">${drawn.map(({ paths }) => paths)}</svg>
${drawn.map(({ markers }) => markers)}</svg></div><div class="label">${xTitle}</div>
<ul>${drawn.map(({ key, label }) => html`<li><svg viewBox="-14 -6 28 12" aria-hidden="true">${key}</svg>${label}</li>`)}</ul></figure>`;
}

/** Contours and the densities of their two parameters, or else the two figures that alone follow them. */
function cornerOf(figures: Figure[]): Figure[] {
  const corners = figures
    .filter(isJoint)
    .map((joint) => [
      joint,
      ...[joint.x, joint.y].flatMap(
        ({ label }) => figures.find((other) => !isJoint(other) && other.x.label === label) ?? [],
      ),
    ]);
  const isTrio = figures.length === 3 && figures.findLastIndex(isJoint) === 0;
  return corners.find((corner) => new Set(corner).size === 3) ?? (isTrio ? figures : []);
}

/** The figures side by side where there is room, with contours beside their marginals. */
export function drawFigures(figures: Figure[] = []): Html {
  const corner = cornerOf(figures);
  const others = figures.filter((figure) => !corner.includes(figure));
  const start = corner.length > 0 ? figures.findIndex((figure) => corner.includes(figure)) : 0;
  const block = (members: Figure[], kind = "pairs") =>
    members.length > 0 && html`<div class="plots ${kind}">${members.map(drawFigure)}</div>`;
  return html`${block(others.slice(0, start))}${block(corner, "corner")}${block(others.slice(start))}`;
}
