/** KaTeX's style and fonts, inside the page, so that its mathematics looks the same on any machine. */

import { readFileSync } from "node:fs";
import { remember } from "../../core/memo.ts";
import { builtFile } from "../../core/package-files.ts";

/** Each font, and the classes of KaTeX's markup that use it. Rarer ones fall back on the reader's own. */
const FONTS: Record<string, RegExp> = {
  "Main-Regular": /\bkatex\b/,
  "Main-Italic": /\b(?:math|text)it\b/,
  "Main-Bold": /\b(?:mathbf|textbf|boldsymbol)\b/,
  "Math-Italic": /\bmathnormal\b/,
  "Math-BoldItalic": /\bboldsymbol\b/,
  "AMS-Regular": /\b(?:amsrm|mathbb)\b/,
  "Caligraphic-Regular": /\bmathcal\b/,
  "Script-Regular": /\bmathscr\b/,
  "Size1-Regular": /\b(?:delimsizing size1|delim-size1|small-op)\b/,
  "Size2-Regular": /\b(?:delimsizing size2|large-op)\b/,
  "Size3-Regular": /\bdelimsizing size3\b/,
  "Size4-Regular": /\b(?:delimsizing size4|delim-size4)\b/,
};
const FONT_FACE = /@font-face\{([^}]*)src:url\(fonts\/KaTeX_([\w-]+)\.woff2\)[^}]*\}/g;

/** On top of KaTeX's own. */
export const MATHS_STYLE = ".katex{font-size:1.1em}.katex-display{margin:0}";

const styles = new Map<string, string>();

function styleWith(fonts: string[]): string {
  return readFileSync(builtFile("katex", "katex.min.css"), "utf8").replace(FONT_FACE, (_, face, font) => {
    if (!fonts.includes(font)) return "";
    const data = readFileSync(builtFile("katex", "fonts", `KaTeX_${font}.woff2`), "base64");
    return `@font-face{${face}src:url(data:font/woff2;base64,${data})}`;
  });
}

/** The CSS that some markup's mathematics needs, if it has any. */
export function mathsStyle(markup: string): string {
  if (!markup.includes('class="katex')) return "";
  const fonts = Object.keys(FONTS).filter((font) => FONTS[font].test(markup));
  return remember(styles, fonts.join(), () => styleWith(fonts) + MATHS_STYLE);
}
