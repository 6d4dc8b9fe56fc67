import { FormulaError } from "./formula.ts";

const greekNames = (
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho " +
  "sigma sigma tau upsilon phi chi psi omega"
).split(" ");

function greekName(letter: string): string {
  const lower = letter.toLowerCase();
  const name = greekNames[lower.charCodeAt(0) - "α".charCodeAt(0)];
  return letter === lower ? name : name[0].toUpperCase() + name.slice(1);
}

/** The index just past the group that opens with the brace at `start`. */
function endOfGroup(text: string, start: number): number {
  let depth = 0;
  for (let index = start; text[start] === "{" && index < text.length; index++) {
    if (text[index] === "{") depth++;
    if (text[index] === "}" && --depth === 0) return index + 1;
  }
  throw new FormulaError("\\frac and \\binom need two groups in braces, as in \\frac{a}{b}.");
}

function expandFractions(text: string): string {
  const command = /\\[dt]?(frac|binom)\s*/.exec(text);
  if (!command) return text;
  const start = command.index + command[0].length;
  const first = text.slice(start, endOfGroup(text, start));
  const rest = text.slice(start + first.length).trimStart();
  const second = rest.slice(0, endOfGroup(rest, 0));
  const expanded = command[1] === "frac" ? `(${first}/${second})` : ` choose(${first},${second})`;
  return expandFractions(text.slice(0, command.index) + expanded + rest.slice(second.length));
}

/** Rewrites Python, R, TeX and Unicode spellings as ASCII with `^` and round brackets. */
export function plainSpelling(typed: string): string {
  const rightSide = typed.replace(/\$/g, "").replace(/^[^<>]*(=|∝|\\propto)/, "");
  return (
    expandFractions(rightSide)
      // Superscripts go first: normalisation would turn x² into x2.
      .replace(/[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿᵃᵇˣᵏ]+/g, (raised) => `^(${raised})`)
      .replace(/[½⅓⅔¼¾]/g, "($&)")
      .normalize("NFKC")
      .replace(/\\(left|right|[bB]igg?[lr]?)(?![a-z])|\\[,;! ]/g, " ")
      .replace(/\\(?:mathrm|operatorname|text)\{([A-Za-z]+)\}/g, " $1")
      .replace(/\\cdot|\\times|[×·⋅∗]/g, "*")
      .replace(/_\{(\w+)\}/g, "_$1")
      .replace(/\\(?:var)?([A-Za-z]+)/g, " $1")
      .replace(/([α-ωΑ-ΡΣ-Ω])(_\w+|\d+)?/g, (_, letter, index = "") => ` ${greekName(letter)}${index} `)
      .replace(/_ /g, "_")
      .replace(/\b(?:(?:np|numpy|math|Math|scipy|sp|special|sympy|base)(?:\.|::))+/g, "")
      .replace(/\*\*/g, "^")
      .replace(/[−–—]/g, "-")
      .replace(/[÷⁄∕]/g, "/")
      .replace(/√\s*([\w.]+)/g, " sqrt($1)")
      .replace(/√/g, " sqrt")
      .replace(/\|([^|]+)\|/g, " abs($1)")
      .replace(/[[{]/g, "(")
      .replace(/[\]}]/g, ")")
      .trim()
  );
}
