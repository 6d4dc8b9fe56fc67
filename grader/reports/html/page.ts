import { Html, html } from "./html.ts";
import { mathsStyle } from "./maths-style.ts";

/** No script runs and nothing is fetched, whatever the page came to hold. */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; base-uri 'none'; form-action 'none'";

/** The colours of plots are Okabe and Ito's blue and vermilion, which colour-blind readers can tell apart. */
export const PAGE_STYLE = `
:root { color-scheme: light; --paper: #fff; --ink: #1c2330; --soft: #566070; --rule: #d9dee6; --wash: #f4f6f9;
  --link: #005f99; --good: #0b7048; --bad: #b3300f; --part: #875a00; --true: #0072b2; --student: #d55e00;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #14181f; --ink: #e4e8ee; --soft: #a0aab9; --rule: #343c49; --wash: #1d232d;
    --link: #7cc4f2; --good: #5fd0a0; --bad: #ff967d; --part: #ecc05a; --true: #56b4e9; --student: #f59b42; }
}
* { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; text-size-adjust: 100%; print-color-adjust: exact; }
body { margin: 0 auto; max-width: 54rem; padding: clamp(1rem, 5vw, 3rem) clamp(1rem, 4vw, 2rem) 3rem;
  background: var(--paper); color: var(--ink); overflow-wrap: break-word;
  font: 1rem/1.55 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; }
h1, h2, h3 { line-height: 1.25; break-after: avoid; }
h1 { margin: 0 0 .5rem; font-size: clamp(1.5rem, 5vw, 2rem); letter-spacing: -.015em; overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.3rem; letter-spacing: -.01em; }
h3 { margin: 1.5rem 0 .5rem; font-size: 1rem; }
p, ul, ol, pre { margin: .6rem 0; }
ul, ol { padding-left: 1.5rem; }
a { color: var(--link); text-underline-offset: .15em; }
code, pre { font-family: var(--mono); font-size: .875em; }
code { overflow-wrap: anywhere; }
pre { padding: .6rem .8rem; border-radius: .4rem; background: var(--wash); white-space: pre-wrap; }
pre code { font-size: 1em; }
summary { color: var(--soft); font-size: .875rem; cursor: pointer; }
dt { color: var(--soft); } dd { margin: 0; }
table { border-collapse: collapse; }
th, td { padding: .35rem .7rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { color: var(--soft); font-size: .875rem; font-weight: 600; }
.unbroken { white-space: nowrap; }
.wide { display: block; max-width: 100%; margin: .5rem 0; padding: .25rem 0; overflow: auto hidden; }
.prose { overflow: auto hidden; }
.prose img { max-width: 100%; }
.soft { color: var(--soft); font-size: .875rem; font-weight: 400; }
.eyebrow { display: block; margin: 0 0 .25rem; color: var(--soft); font-size: .78rem; font-weight: 600;
  letter-spacing: .07em; text-transform: uppercase; }
.written { padding-left: .8rem; border-left: 3px solid var(--rule); white-space: pre-wrap; overflow-wrap: anywhere; }
.answer { margin: .6rem 0; padding-left: .8rem; border-left: 3px solid var(--rule); overflow-wrap: anywhere; }
.answer img { display: block; max-width: 100%; max-height: 36rem; margin: .6rem 0; background: #fff; }
footer { margin-top: 2.5rem; padding-top: .5rem; border-top: 1px solid var(--rule); }
footer p { margin: .25rem 0; }
@page { margin: 18mm; }
@media print {
  html { font-size: 10.5pt; }
  body { max-width: none; padding: 0; }
  a { color: inherit; text-decoration: none; }
  .wide, .prose { overflow: visible; }
  tr, pre, .wide { break-inside: avoid; }
}`;

/** A whole offline document in the shared style. `extraStyle` is CSS for this page alone. */
export const page = (title: string, body: Html, extraStyle = ""): string =>
  html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Html(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Html(PAGE_STYLE + extraStyle + mathsStyle(body.markup))}</style>
</head>
<body>
${body}
</body>
</html>
`.markup;
