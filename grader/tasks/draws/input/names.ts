/** When two spellings name one quantity. */
import { normaliseName } from "../../../core/names.ts";
import { greekName } from "../../../core/words.ts";

/** ArviZ heads a column `('posterior', 'mu')` or `('theta[0]', 'north')`, beside those of other groups. */
function withoutGroup(heading: string): string {
  const [, first, second] = /^\('([^']*)',\s*(?:'([^']*)')?/.exec(heading.trim()) ?? [];
  if (first === undefined) return heading.trim();
  if (second === undefined || first.includes("[")) return first;
  return first === "posterior" ? second : `${first}:${second}`;
}

/** One spelling for `beta0`, `Beta_0`, `beta[0]`, `β₀` and `$\beta_{0}$`, and one for `log_f` and `ln(f)`. */
export function keyOf(heading: string): string {
  const plain = withoutGroup(heading).normalize("NFKC").toLowerCase();
  const spelt = plain.replace(/[α-ω]/g, greekName);
  return normaliseName(spelt.replace(/\\(math)?rm|[$\\{}[\]()'"]/g, "")).replace(/^ln/, "log");
}

export interface Name {
  heading: string;
  key: string;
  /** The key without its indices. */
  stem: string;
  indices: number[];
  /** It is written as an element: `L[1,2]`, Stan's `L.1.2` or R's `L.1.2.`, and not `L12`. */
  isElement: boolean;
}

export function parseName(heading: string): Name {
  const key = keyOf(heading);
  const [, vector, inside] = /^(.+?)[.[](\d+(?:[.,] ?\d+)*)[.\]]?$/.exec(withoutGroup(heading)) ?? [];
  if (vector) {
    return { heading, key, stem: keyOf(vector), indices: inside.split(/[.,]/).map(Number), isElement: true };
  }
  const [, stem = key, digits] = /^(.*\D)(\d+)$/.exec(key) ?? [];
  return { heading, key, stem, indices: digits ? [Number(digits)] : [], isElement: false };
}

const byIndices = (a: Name, b: Name): number =>
  a.indices.map((index, axis) => index - b.indices[axis]).find(Boolean) ?? 0;

/** The numbered names that share a stem, in the order of their numbers. */
export const familyOf = (stem: string, names: Name[]): Name[] =>
  names.filter((name) => name.stem === stem && name.indices.length > 0).sort(byIndices);
