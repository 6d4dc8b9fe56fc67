/** The Unicode for TeX commands that take no argument. */
import { greekName } from "../../core/words.ts";

const table = (entries: string): [string, string][] =>
  entries
    .trim()
    .split(/\s+/)
    .map((entry) => entry.split(":") as [string, string]);

export const SYMBOLS = new Map([
  ...[..."αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"].map((letter): [string, string] => [greekName(letter), letter]),
  ...table(`
    varepsilon:ε vartheta:ϑ varrho:ρ varphi:φ
    ell:ℓ hbar:ħ partial:∂ nabla:∇ infty:∞ emptyset:∅ forall:∀ exists:∃ neg:¬ lnot:¬ top:T intercal:T prime:′
    sum:∑ prod:∏ int:∫ iint:∬ oint:∮ ldots:… dots:… cdots:⋯ vdots:⋮ ddots:⋱ circ:° odot:⊙ star:* ast:*
    langle:⟨ rangle:⟩ lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ vert:| lvert:| rvert:| Vert:‖ lVert:‖ rVert:‖ |:‖
    lbrace:{ rbrace:} pm:± mp:∓ times:× cdot:· div:÷ cap:∩ cup:∪ land:∧ wedge:∧ lor:∨ vee:∨ otimes:⊗
  `),
  ...table(`
    le:≤ leq:≤ ge:≥ geq:≥ lt:< gt:> ne:≠ neq:≠ ll:≪ gg:≫ approx:≈ simeq:≃ sim:~ lesssim:≲ gtrsim:≳ equiv:≡
    propto:∝ mid:| in:∈ notin:∉ subset:⊂ subseteq:⊆ perp:⊥ to:→ rightarrow:→ leftarrow:← mapsto:↦
    Rightarrow:⇒ implies:⇒ Leftrightarrow:⇔ iff:⇔
  `).map(([name, sign]): [string, string] => [name, ` ${sign} `]),
  ...[",", ";", ":", " ", "\n"].map((name): [string, string] => [name, " "]),
  ["quad", "\u00a0\u00a0"],
  ["qquad", "\u00a0\u00a0\u00a0\u00a0"],
]);

/** Combining marks, and the word for one over more than a letter. */
export const ACCENTS = new Map([
  ["bar", ["\u0304", "bar"]],
  ["overline", ["\u0304", "bar"]],
  ["hat", ["\u0302", "hat"]],
  ["widehat", ["\u0302", "hat"]],
  ["tilde", ["\u0303", "tilde"]],
  ["dot", ["\u0307", "dot"]],
  ["vec", ["\u20d7", "vec"]],
]);

const paired = (plain: string, small: string): Map<string, string> =>
  new Map([...plain].map((character, index) => [character, small[index]]));

/** Small letters are left out: Unicode lacks many, and terminals' fonts lack more. */
export const SCRIPTS = {
  "^": paired("0123456789-′°*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻′°*"),
  _: paired("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
};
