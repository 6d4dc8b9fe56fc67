import katex from "katex";
import MarkdownIt, { type StateInline } from "markdown-it";
import { Html } from "./html.ts";

/** As in Pandoc, inline TeX hugs its dollars and no digit follows it, so "$5 or $6" stays text. */
const TEX = /\$\$((?:\\.|[^\\$])+)\$\$|\$(?!\s)((?:\\.|[^\\$])+)(?<!\s)\$(?!\d)/sy;

/** Claims TeX before Markdown can read its `*`, `_` and `\` as its own. */
function readTex(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "$") return false;
  const match = new RegExp(TEX).exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  if (!silent) state.push(match[1] ? "display_tex" : "tex", "math", 0).content = match[1] ?? match[2];
  state.pos += match[0].length;
  return true;
}

/** Browsers draw MathML with their own fonts. TeX that does not parse is shown as it was written. */
const mathml = (tex: string, displayMode: boolean): string =>
  katex.renderToString(tex, { output: "mathml", displayMode, throwOnError: false, strict: false });

function createParser() {
  const parser = new MarkdownIt({ html: false });
  parser.inline.ruler.before("escape", "tex", readTex);
  const { rules } = parser.renderer;
  rules.tex = (tokens, index) => mathml(tokens[index].content, false);
  rules.display_tex = (tokens, index) => `<span class="wide">${mathml(tokens[index].content, true)}</span>`;
  rules.table_open = () => '<div class="wide"><table>';
  rules.table_close = () => "</table></div>";
  return parser;
}

const parser = createParser();

/** Markdown with TeX, as paragraphs. Raw HTML stays text. */
export const typeset = (markdown: string): Html =>
  new Html(`<div class="prose">${parser.render(markdown)}</div>`);

/** The same for a phrase within a line. */
export const typesetPhrase = (markdown: string): Html => new Html(parser.renderInline(markdown.trim()));
