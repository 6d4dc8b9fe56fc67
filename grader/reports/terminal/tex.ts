/** TeX as Unicode text that reads well in a terminal or a comment. */
import { outerLevel } from "../../core/brackets.ts";
import { ACCENTS, SCRIPTS, SYMBOLS } from "./tex-symbols.ts";

const TOKEN = /\\(?:begin|end)\{[^}]*\}|\\[A-Za-z]+|\\?./gsu;
const FONT = /^(?:text\w*|math\w+|operatorname|boldsymbol|bm|mbox|boxed)$/;
const LAYOUT = /^(?:left|right|middle|[bB]igg?[lrm]?|(?:no)?limits|displaystyle|textstyle|rm|bf|!)$/;
const OPERATOR = /^(?:[∑∏∫]|log|ln|lim|max|min)$/;
const STARTS_FACTOR = /^(?:[\p{L}\d({[^]|\\(?!text|q?quad|right|end)[A-Za-z])/u;

const tidy = (text: string): string =>
  text
    .replace(/ *\u00a0 */g, "\u00a0")
    .replace(/ +/g, " ")
    .replace(/([([⟨]) | (?=[)\]⟩,])/g, "$1")
    .trim();

const bracketedIf = (loose: RegExp, text: string): string =>
  loose.test(outerLevel(text)) ? `(${text})` : text;

/** A number, a symbol, a bracket, or a function that cannot be taken for a product as n(n - 1) can. */
const BASE = String.raw`[\d.]+|[∂d√]?\p{L}\p{M}?|(?:[pPΓB√]|[a-z]{2,})?#+`;
const SCRIPT = String.raw`[\p{No}⁻ᵀ'!]|[_^](?:#+|[\p{L}\d]+)`;
const ONE_FACTOR = new RegExp(`^(?:${BASE})(?:${SCRIPT})*$`, "u");

/** Whether `1 / text` would leave no doubt about where the text ends. Two brackets in a row would. */
const isOneFactor = (text: string): boolean => ONE_FACTOR.test(outerLevel(text.replaceAll(")(", ") (")));

const asFactor = (text: string): string => (isOneFactor(text) ? text : `(${text})`);

function script(sign: "^" | "_", text: string): string {
  if (sign === "^" && text === "T") return "ᵀ";
  const tight = text.replace(/ ?([-+=/,<>]) ?/g, "$1");
  const small = [...tight].map((character) => SCRIPTS[sign].get(character));
  if (small.every(Boolean)) return small.join("");
  const isPlain = sign === "_" ? /^[\p{L}\d∞]+$/u : /^(?:\p{L}|∞|#+)$/u;
  return sign + (isPlain.test(outerLevel(tight)) ? tight : `(${tight})`);
}

function environment(name: string, all: string[][]): string {
  const rows = all.filter((cells) => cells.some(Boolean));
  if (/cases/.test(name)) {
    const cases = rows.map(([value, when = ""]) => {
      const word = /^(?:if|for|when|otherwise|else|$)/.test(when) ? "" : "if ";
      return tidy(`${value.replace(/,$/, "")}\u00a0\u00a0${word}${when}`);
    });
    return cases.map((line) => `\n\u00a0\u00a0${line}`).join("");
  }
  if (!/matrix|array/.test(name)) return rows.map((cells) => cells.join(" ")).join("\n");
  const matrix = `[${rows.map((cells) => `[${cells.join(", ")}]`).join(", ")}]`;
  return name === "vmatrix" ? `det ${matrix}` : matrix;
}

class TexReader {
  private readonly tokens: string[];
  private at = 0;

  constructor(tex: string) {
    this.tokens = tex.match(TOKEN) ?? [];
  }

  /** Reads up to a token that `ends` matches, and leaves that token. */
  sequence(ends: RegExp): string {
    let text = "";
    while (this.at < this.tokens.length && !ends.test(this.tokens[this.at])) {
      const piece = this.piece();
      // Without a gap, x_i y would read as x with the subscript iy.
      const runsOn = /[_^][\p{L}\d]+$/u.test(text.slice(-20)) && /^(?!ᵀ)[\p{L}\d]/u.test(piece);
      text += runsOn ? ` ${piece}` : piece;
    }
    return tidy(text);
  }

  private peek(): string {
    let next = this.at;
    while (/^\s$|^\\[,;:! ]$/.test(this.tokens[next] ?? "")) next++;
    return this.tokens[next] ?? "";
  }

  private argument(): string {
    while (/^\s$/.test(this.tokens[this.at] ?? "")) this.at++;
    return this.piece().trim();
  }

  private group(ends: RegExp): string {
    const text = this.sequence(ends);
    this.at++;
    return text;
  }

  private piece(): string {
    const token = this.tokens[this.at++] ?? "";
    if (token === "{") return this.group(/^\}$/);
    if (token === "^" || token === "_") return script(token, this.argument());
    if (token === "\\\\") return "\n";
    if (token.startsWith("\\begin{")) return this.rows(token.slice("\\begin{".length, -1));
    if (token.startsWith("\\")) return this.command(token.slice(1));
    return /[\s~&]/.test(token) ? " " : token;
  }

  private rows(name: string): string {
    if (name === "array") this.argument();
    const rows: string[][] = [[]];
    while (this.at < this.tokens.length) {
      rows.at(-1)?.push(this.sequence(/^(?:&|\\\\|\\end\{.*)$/));
      const end = this.tokens[this.at++];
      if (end === "\\\\") rows.push([]);
      else if (end !== "&") break;
    }
    return environment(name, rows);
  }

  private fraction(): string {
    const [top, bottom] = [this.argument(), this.argument()];
    const text = `${bracketedIf(/.[-+±/]|[∑∏∫]/, top)} / ${asFactor(bottom)}`.replace(
      /^(\d+) \/ (\d+)$/,
      "$1/$2",
    );
    const next = this.peek();
    const isRelation = SYMBOLS.get(next.slice(1))?.startsWith(" ");
    return STARTS_FACTOR.test(next) && !isRelation ? `(${text})` : text;
  }

  private root(): string {
    const hasDegree = this.tokens[this.at] === "[" && ++this.at;
    const degree = hasDegree && this.group(/^\]$/);
    const radicand = this.argument();
    if (degree) return `${asFactor(radicand)}^(1/${degree})`;
    return /^(?:\p{L}|\d+)$/u.test(radicand) ? `√${radicand}` : `√(${radicand})`;
  }

  /** Text keeps the spaces at its ends, which part it from the symbols around it. */
  private inFont(): string {
    const before = this.tokens[this.at + 1] === " " ? " " : "";
    const text = this.argument();
    return before + text + (this.tokens[this.at - 2] === " " ? " " : "");
  }

  private command(name: string): string {
    if (/^[dtc]?frac$/.test(name)) return this.fraction();
    if (/^[dt]?binom$/.test(name)) return `C(${this.argument()}, ${this.argument()})`;
    if (name === "sqrt") return this.root();
    if (LAYOUT.test(name)) {
      if (/^(?:left|right)$/.test(name) && this.tokens[this.at] === ".") this.at++;
      return "";
    }
    if (FONT.test(name)) return this.inFont();
    const [mark, word] = ACCENTS.get(name) ?? [];
    if (mark) {
      const base = this.argument();
      return /^.\p{No}*$/u.test(base) ? base.replace(/^./u, `$&${mark}`) : `${word}(${base})`;
    }
    // Any other command reads best as its name, as \exp and \% do.
    const text = SYMBOLS.get(name) ?? name;
    if (name === "partial" && this.tokens[this.at] === " ") this.at++;
    const isWord = OPERATOR.test(text) || /^[A-Za-z]{2,}$/.test(text);
    return isWord && /^[\p{L}\d\\]/u.test(this.tokens[this.at] ?? "") && !LAYOUT.test(this.peek().slice(1))
      ? `${text} `
      : text;
  }
}

/** One line, or several for cases and aligned equations. */
export const texToText = (tex: string): string =>
  new TexReader(tex)
    .sequence(/(?!)/)
    .replace(/ ?\n ?/g, "\n")
    .replaceAll("\u00a0", " ");
