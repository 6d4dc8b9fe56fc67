import texPlugin from "@vscode/markdown-it-katex";
import katex from "katex";
import MarkdownIt from "markdown-it";
import { Html } from "./html.ts";

/** A sign after a bracket, relation or comma, which browsers would space as a subtraction. */
const UNARY_SIGN = /(?<=[([{=;≈≤≥,]<\/mo>)<mo>(?=[−+±])/g;
/** The name of a function such as ln, which browsers would run into its neighbours. */
const FUNCTION_NAME =
  /(<\/m(?:i|n|sub|sup|subsup|frac)>)?(<mi[^>]*>\w+<\/mi><mo>\u2061<\/mo>)(?=(<m(?!o)|<mover)?)/g;
const THIN_SPACE = '<mspace width="0.17em"></mspace>';

/** Browsers draw MathML with their own fonts. TeX that does not parse is shown as it was written. */
const mathml = (tex: string, displayMode: boolean): string =>
  katex
    .renderToString(tex, { output: "mathml", displayMode, throwOnError: false, strict: false })
    .replace(UNARY_SIGN, '<mo form="prefix">')
    .replace(
      FUNCTION_NAME,
      (_, factor, name, operand) => (factor ? factor + THIN_SPACE : "") + name + (operand ? THIN_SPACE : ""),
    );

// The plugin is CommonJS, whose default export bundlers wrap once more.
const plugin = (texPlugin as { default?: typeof texPlugin }).default ?? texPlugin;
const parser = new MarkdownIt({ html: false }).use(plugin);
const { rules } = parser.renderer;
rules.math_inline = (tokens, index) => {
  // A line may break beside MathML, which would strand the comma that follows it.
  const next = tokens[index + 1];
  const punctuation = (next?.type === "text" && /^[,.;:?)]*/.exec(next.content)?.[0]) || "";
  if (punctuation) next.content = next.content.slice(punctuation.length);
  return `<span class="unbroken">${mathml(tokens[index].content, false)}${punctuation}</span>`;
};
rules.math_block = (tokens, index) => `<span class="wide">${mathml(tokens[index].content, true)}</span>`;
rules.math_inline_block = rules.math_block;
rules.table_open = () => '<div class="wide"><table>';
rules.table_close = () => "</table></div>";

/** Markdown with TeX, as paragraphs. Raw HTML stays text. */
export const typeset = (markdown: string): Html =>
  new Html(`<div class="prose">${parser.render(markdown)}</div>`);

/** The same for a phrase within a line. */
export const typesetPhrase = (markdown: string): Html => new Html(parser.renderInline(markdown.trim()));
