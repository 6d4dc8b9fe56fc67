import katex from "katex";
import MarkdownIt, { type StateBlock, type StateInline } from "markdown-it";
import { once } from "../../core/memo.ts";
import { Html } from "./html.ts";

/** As in Pandoc, inline TeX hugs its dollars and no digit follows it, so "$5 or $6" stays text. */
const TEX = /^\$\$((?:\\.|[^\\$])+)\$\$|^\$(?!\s)((?:\\.|[^\\$])+)(?<!\s)\$(?!\d)([,.;:?)]*)/s;

/** Claims TeX before Markdown can read its `*`, `_` and `\` as its own. */
function readTex(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "$") return false;
  const match = TEX.exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  const [whole, display, inline, punctuation] = match;
  if (!silent) {
    const token = state.push(display ? "display_tex" : "tex", "math", 0);
    token.content = display ?? inline;
    token.info = punctuation ?? "";
  }
  state.pos += whole.length;
  return true;
}

/** Display TeX on lines of its own, where Markdown would take a line such as `+ b` for a list. */
function readTexLines(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const lineAt = (index: number): string => state.getLines(index, index + 1, state.blkIndent, false).trim();
  if (!lineAt(first).startsWith("$$") || lineAt(first).includes("$$", 2)) return false;
  let last = first + 1;
  while (last < end && !lineAt(last).includes("$$")) last++;
  if (last === end || !lineAt(last).endsWith("$$")) return false;
  if (silent) return true;
  const lines = state.getLines(first, last + 1, state.blkIndent, false);
  state.push("display_tex", "math", 0).content = lines.trim().slice(2, -2);
  state.line = last + 1;
  return true;
}

/** It needs `mathsStyle`. TeX that does not parse is shown as it was written. */
const maths = (tex: string, displayMode: boolean): string =>
  katex.renderToString(tex, { displayMode, throwOnError: false, strict: false, maxSize: 20 });

type Parser = InstanceType<typeof MarkdownIt>;

function withMaths(parser: Parser): Parser {
  parser.inline.ruler.before("escape", "tex", readTex);
  parser.block.ruler.before("fence", "tex", readTexLines, { alt: ["paragraph"] });
  const { rules } = parser.renderer;
  // A line may break beside a formula, which would strand the comma that follows it.
  rules.tex = (tokens, index) =>
    `<span class="unbroken">${maths(tokens[index].content, false)}${tokens[index].info}</span>`;
  rules.display_tex = (tokens, index) => `<span class="wide">${maths(tokens[index].content, true)}</span>`;
  rules.table_open = () => '<div class="wide"><table>';
  rules.table_close = () => "</table></div>";
  return parser;
}

function courseParser(): Parser {
  const parser = withMaths(new MarkdownIt({ html: false }));
  // A browser runs no script in an SVG that it shows as a picture.
  const { validateLink } = parser;
  parser.validateLink = (address) =>
    address.startsWith("data:image/svg+xml;base64,") || validateLink(address);
  return parser;
}

/** Links and pictures stay as they were typed, and headings stay out of the page's outline. */
function answerParser(): Parser {
  const parser = withMaths(new MarkdownIt({ html: false }));
  parser.disable(["link", "image", "autolink", "reference"]);
  parser.renderer.rules.heading_open = () => "<p><b>";
  parser.renderer.rules.heading_close = () => "</b></p>";
  return parser;
}

const parser = courseParser();
const forAnswers = once(answerParser);
const forRemarks = once(() => withMaths(new MarkdownIt("zero")));

/** Markdown with TeX, as paragraphs. Raw HTML stays text. */
export const typeset = (markdown: string): Html =>
  new Html(`<div class="prose">${parser.render(markdown)}</div>`);

/** The same for a phrase within a line. */
export const typesetPhrase = (markdown: string): Html => new Html(parser.renderInline(markdown.trim()));

const CODE_OR_DOLLARS = /```[\s\S]*?```|`[^`\n]*`|\$\$[^$]+\$\$|\$(?<spaced>[^$\n]+)\$(?!\d)/;
const BRACKETS = /\\\((?<inline>.{1,2000}?)\\\)|\\\[(?<display>[\s\S]{1,2000}?)\\\]/;
const ENVIRONMENT =
  /(?<environment>\\begin\{(?<name>(?:align|equation|gather)\*?)\}[\s\S]{1,5000}?\\end\{\k<name>\})/;
const OTHER_TEX = new RegExp(
  [CODE_OR_DOLLARS, BRACKETS, ENVIRONMENT].map(({ source }) => source).join("|"),
  "g",
);

/** Jupyter and Pandoc also typeset `$ x $`, `\(x\)`, `\[x\]` and bare environments. */
const withPlainDollars = (markdown: string): string =>
  markdown.replace(OTHER_TEX, (whole, ...rest) => {
    const { spaced, inline = spaced, environment, display = environment } = rest.at(-1);
    if (display) return `$$${display}$$`;
    return inline ? `$${inline.trim()}$` : whole;
  });

/** A student's Markdown with TeX, which can neither run nor fetch anything, nor lead anywhere. */
export const typesetUntrusted = (markdown: string): Html =>
  new Html(`<div class="prose">${forAnswers().render(withPlainDollars(markdown))}</div>`);

/** Plain text in which only TeX is typeset. */
export const typesetMaths = (text: string): Html => new Html(forRemarks().renderInline(text));
