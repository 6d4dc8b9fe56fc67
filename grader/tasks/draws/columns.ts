import { normaliseName } from "../../core/names.ts";
import { greekName } from "../../core/words.ts";
import { excerpt, UnreadableDraws } from "./unreadable.ts";

/** Where things are in a row. */
export interface ColumnPositions {
  /** For each of the task's columns. */
  values: number[];
  /** Those that tell chains or walkers apart. */
  labels: number[];
  iteration?: number;
  weight?: number;
  /** What was assumed, if anything. */
  assumption?: string;
}

const LABEL = /^(chain|walker)(s|id|idx|index|no|num|number|label)?$/;
const ITERATION = /^(draw|iter|iteration|step)$/;
const WEIGHT = /^(log)?weights?$/;
/** What R and pandas call columns that were given no name. */
const NAMELESS = /^((x|v|var)\d*|\d+)$/;
const ROW_NUMBERS = /^(|index|unnamed:\d+)$/;

/** ArviZ heads a column `('posterior', 'mu')` or `('theta[0]', 'north')`, beside those of other groups. */
function withoutGroup(heading: string): string {
  const [, first, second] = /^\('([^']*)',\s*(?:'([^']*)')?/.exec(heading) ?? [];
  if (first === undefined) return heading;
  if (second === undefined || first.includes("[")) return first;
  return first === "posterior" ? second : `${first}:${second}`;
}

/** One spelling for `beta0`, `Beta_0`, `beta[0]`, `β₀` and `$\beta_{0}$`. */
function keyOf(heading: string): string {
  const plain = withoutGroup(heading.trim()).normalize("NFKC").toLowerCase();
  const spelt = plain.replace(/[α-ω]/g, greekName);
  return normaliseName(spelt.replace(/\\(math)?rm|[$\\{}[\]'"]/g, ""));
}

const split = (key: string): { stem: string; index: number } => {
  const [, stem = key, digits] = /^(.*\D)(\d+)$/.exec(key) ?? [];
  return { stem, index: Number(digits) };
};

/** Whether a row of text names a column that is of use. */
export function namesAColumn(cells: string[], wanted: string[]): boolean {
  const stems = wanted.map((name) => split(keyOf(name)).stem);
  return cells.map(keyOf).some((key) => LABEL.test(key) || stems.includes(split(key).stem));
}

/**
 * Stan and R count a vector from 1 and Python from 0, so `beta[1]` may be `beta0` or `beta1`. A vector stands
 * for a family of names only if it has just as many elements, and is then taken in order.
 */
function inVector(name: string, wanted: string[], header: string[]): number | undefined {
  const { stem } = split(keyOf(name));
  const family = (names: string[]) =>
    names
      .map((heading, position) => ({ heading, position, ...split(keyOf(heading)) }))
      .filter((column) => column.stem === stem)
      .sort((a, b) => a.index - b.index);
  const [asked, found] = [family(wanted), family(header)];
  const isVector = found.every(
    ({ heading, index }, i) =>
      /[.[]\d+[.\]]?$/.test(withoutGroup(heading.trim())) && index === found[0].index + i,
  );
  if (!isVector || found.length !== asked.length || found[0].index > 1) return undefined;
  return found[asked.findIndex(({ heading }) => heading === name)].position;
}

function byName(name: string, wanted: string[], header: string[]): number | undefined {
  const where = (matches: (heading: string) => boolean): number[] =>
    header.flatMap((heading, position) => (matches(heading) ? [position] : []));
  const exact = where((heading) => heading.trim() === name);
  const alike = exact.length > 0 ? exact : where((heading) => keyOf(heading) === keyOf(name));
  if (alike.length > 1) {
    const headings = alike.map((position) => excerpt(header[position])).join(", ");
    throw new UnreadableDraws(`has several columns that could be ${name} (${headings}). Keep one.`);
  }
  return inVector(name, wanted, header) ?? alike[0];
}

/** Finds the task's columns under a header, or by their order where there is none. */
export function columnPositions(
  header: string[] | undefined,
  width: number,
  wanted: string[],
): ColumnPositions {
  const headings = header ?? Array.from({ length: width }, (_, position) => String(position));
  const keys = headings.map(keyOf);
  const named = header ? wanted.map((name) => byName(name, wanted, header)) : wanted.map(() => undefined);
  const spare = (pattern: RegExp): number[] =>
    keys.flatMap((key, position) => (pattern.test(key) && !named.includes(position) ? [position] : []));
  const roles = { labels: spare(LABEL), iteration: spare(ITERATION)[0], weight: spare(WEIGHT)[0] };
  const list = wanted.join(", ");

  if (named.every((position) => position !== undefined)) {
    const shifted = named.some((position, i) => keys[position] !== keyOf(wanted[i]));
    const taken = named.map((position) => excerpt(headings[position])).join(", ");
    return { ...roles, values: named, assumption: shifted ? `Read ${taken} as ${list}.` : undefined };
  }
  const bookkeeping = [LABEL, ITERATION, ROW_NUMBERS].flatMap(spare);
  const others = keys.flatMap((_, position) => (bookkeeping.includes(position) ? [] : [position]));
  if (others.every((position) => NAMELESS.test(keys[position])) && others.length > 0) {
    if (others.length !== wanted.length) {
      throw new UnreadableDraws(
        `has ${others.length} unnamed column${others.length === 1 ? "" : "s"}, but the task needs ${wanted.length} (${list}). ` +
          "Write one draw a row, under a header that names the columns.",
      );
    }
    const assumption =
      wanted.length > 1 ? `The columns have no names, so they were read as ${list}.` : undefined;
    return { ...roles, values: others, assumption };
  }
  const missing = wanted.filter((_, i) => named[i] === undefined).join(" or ");
  const present = headings.filter((heading) => heading !== "" && !heading.endsWith("__")).map(excerpt);
  throw new UnreadableDraws(
    `has no column ${missing}. Its columns are ${present.slice(0, 12).join(", ")}${present.length > 12 ? ", …" : ""}; the task needs ${list}.`,
  );
}
