import { maximum } from "../../../../reference/numerics/arrays.ts";
import { familyOf, keyOf, type Name, parseName } from "./names.ts";
import { excerpt, MAX_FILES, UnreadableDraws } from "./unreadable.ts";

/** Where things are in a row. */
export interface ColumnPositions {
  /** For each of the task's columns. */
  values: number[];
  /** Those that tell chains or walkers apart. */
  labels: number[];
  iteration?: number;
  weight?: number;
  weightIsLog: boolean;
  divergent?: number;
}

/** How the rows of a table hold the task's columns. */
export interface Reading {
  /** The task's columns, with each vector as its elements. */
  names: string[];
  /** One, unless chains stand side by side. */
  chains: ColumnPositions[];
  /** What was assumed, if anything. */
  assumption?: string;
}

/** How many of a row's first cells hold all that is read. A fit may have thousands more. */
export function cellsUsed({ chains }: Reading): number {
  const positions = chains.flatMap(({ values, labels, iteration = 0, weight = 0, divergent = 0 }) =>
    [values, labels, iteration, weight, divergent].flat(),
  );
  return maximum(positions) + 1;
}

/** The task's columns. For a key, a name that the table holds as a vector stands for all its elements. */
export interface Wanted {
  names: string[];
  expandsVectors?: boolean;
}

const LABEL = /^(chain|walker)(s|id|idx|index|no|num|number|label)?$/;
const ITERATION = /^(draw|iter|iteration|step)$/;
const WEIGHT = /^((log)?(importance)?weights?|logwt?)$/;
const DIVERGENT = /^(samplestats:)?diverg(ent|ing)$/;
const LOG_DENSITY = /^(lp|logp|logprob|logpost|logposterior|deviance)$/;
/** What R and pandas call columns that were given no name. */
const NAMELESS = /^((x|v|var|arr)\d*|\d+)$/;
const ROW_NUMBERS = /^(|index|indexlevel\d+|unnamed:\d+)$/;
/** R writes an array of draws as `1.theta`, `2.theta`, with the chain first. */
const IN_CHAIN = /^(?:X|chain[:.])?(\d+)\.(\D.*)$/;

/** Whether a column is about the draws, and holds none. */
export const isBookkeeping = (heading: string): boolean =>
  heading.endsWith("__") ||
  [LABEL, ITERATION, WEIGHT, DIVERGENT, LOG_DENSITY, ROW_NUMBERS].some((role) => role.test(keyOf(heading)));

/** Whether a row of text names a column that is of use. */
export function namesAColumn(cells: string[], wanted: string[]): boolean {
  const stems = wanted.map((name) => parseName(name).stem);
  return cells.map(parseName).some(({ key, stem }) => LABEL.test(key) || stems.includes(stem));
}

/**
 * Stan and R count a vector from 1 and Python from 0, so `beta[1]` may be `beta0` or `beta1`. A vector stands
 * for a family of names only if it has just as many elements, and is then taken in order.
 */
function inVector(name: Name, wanted: Name[], header: Name[]): Name | undefined {
  const numbered = familyOf(name.stem, wanted);
  const [asked, found] = [name.indices.length > 0 ? numbered : [name], familyOf(name.stem, header)];
  if (found.length === 0 || !(name.isElement || found.every(({ isElement }) => isElement))) return undefined;
  const [first] = found[0].indices;
  const isWhole =
    first <= 1 && found.every(({ indices }, i) => indices.length > 1 || indices[0] === first + i);
  if (isWhole && found.length === asked.length) return found[asked.indexOf(name)];
  if (first === 0 && numbered.length > 0 && numbered[0].indices[0] > 0) {
    const [from, to] = [found[0], found[found.length - 1]].map(({ heading }) => excerpt(heading));
    throw new UnreadableDraws(
      `counts from 0 (${from} to ${to}), so it is not clear which element is ${name.heading}. ` +
        `Keep just the columns that the task needs, under its names.`,
    );
  }
  return undefined;
}

function byName(name: Name, wanted: Name[], header: Name[]): Name | undefined {
  const exact = header.filter(({ heading }) => heading.trim() === name.heading);
  if (exact.length === 1 && !name.isElement) return exact[0];
  const element = inVector(name, wanted, header);
  if (element) return element;
  const alike = exact.length > 0 ? exact : header.filter(({ key }) => key === name.key);
  if (alike.length > 1) {
    const headings = alike.map(({ heading }) => excerpt(heading)).join(", ");
    throw new UnreadableDraws(`has several columns that could be ${name.heading} (${headings}). Keep one.`);
  }
  return alike[0];
}

/** Elements are numbered from 1, however the table counts them. */
function elementsOf(name: string, header: Name[]): string[] {
  const elements = familyOf(keyOf(name), header).filter(({ isElement }) => isElement);
  if (elements.length < 2 || header.some(({ key }) => key === keyOf(name))) return [name];
  return elements.map(({ indices }) => `${name}[${indices.map((i) => i + 1 - elements[0].indices[0])}]`);
}

const shortList = (names: string[]): string =>
  `${names.slice(0, 12).map(excerpt).join(", ")}${names.length > 12 ? ", …" : ""}`;

/** The columns that hold the task's, by name or else by their order. */
function valuesIn(header: Name[], names: string[]): { found: Name[]; assumption?: string } {
  const wanted = names.map(parseName);
  const named = wanted.map((name) => byName(name, wanted, header));
  const list = shortList(names);
  const readAs = (found: Name[]): string =>
    `Read ${shortList(found.map(({ heading }) => heading))} as ${list}.`;
  if (named.every((name) => name !== undefined)) {
    const isShifted = named.some(({ key }, i) => key !== wanted[i].key);
    return { found: named, assumption: isShifted ? readAs(named) : undefined };
  }
  const others = header.filter(({ heading }) => !isBookkeeping(heading));
  if (others.length > 0 && others.every(({ key }) => NAMELESS.test(key))) {
    if (others.length !== names.length) {
      throw new UnreadableDraws(
        `has ${others.length} unnamed column${others.length === 1 ? "" : "s"}, but the task needs ${names.length} (${list}). ` +
          "Write one draw a row, under a header that names the columns.",
      );
    }
    const assumption =
      names.length > 1 ? `The columns have no names, so they were read as ${list}.` : undefined;
    return { found: others, assumption };
  }
  const lone = header.length === 1 ? header : others;
  if (names.length === 1 && lone.length === 1) return { found: lone, assumption: readAs(lone) };
  const missing = names.filter((_, i) => named[i] === undefined).slice(0, 12);
  const present = header.map(({ heading }) => heading).filter((name) => name !== "" && !name.endsWith("__"));
  throw new UnreadableDraws(
    `has no column ${missing.join(" or ")}. Its columns are ${shortList(present)}; the task needs ${list}.`,
  );
}

function readChain(headings: string[], { names: asked, expandsVectors }: Wanted): Reading {
  const header = headings.map(parseName);
  const names = expandsVectors ? asked.flatMap((name) => elementsOf(name, header)) : asked;
  const { found, assumption } = valuesIn(header, names);
  const spare = (role: RegExp): number[] =>
    header.flatMap((name, position) => (role.test(name.key) && !found.includes(name) ? [position] : []));
  const [weight] = spare(WEIGHT);
  const positions = {
    values: found.map((name) => header.indexOf(name)),
    labels: spare(LABEL),
    iteration: spare(ITERATION)[0],
    weight,
    weightIsLog: header[weight]?.key.startsWith("log") ?? false,
    divergent: spare(DIVERGENT)[0],
  };
  return { names, chains: [positions], assumption };
}

/** Finds the task's columns under a header. Columns that have no names are headed by their numbers. */
export function readHeader(headings: string[], wanted: Wanted): Reading {
  const prefixed = headings.map((heading) => IN_CHAIN.exec(heading.trim()));
  const chains = new Set(prefixed.flatMap((match) => match?.[1] ?? []));
  if (
    chains.size === 0 ||
    chains.size > MAX_FILES ||
    headings.some((heading, i) => !prefixed[i] && !isBookkeeping(heading))
  ) {
    return readChain(headings, wanted);
  }
  const readings = [...chains].map((chain) =>
    readChain(
      prefixed.map((match) => (match?.[1] === chain ? match[2] : "")),
      wanted,
    ),
  );
  return { ...readings[0], chains: readings.flatMap((reading) => reading.chains) };
}

/** The letters of every name that a reading may use, so that a driver can leave out the rest of a large fit. */
export const usefulStems = (names: string[]): string[] => [
  ...names
    .flatMap((name) => [keyOf(name), keyOf(name).replace(/^log/, "ln")])
    .map((key) => key.replace(/[^a-z]/g, "")),
  ...[
    "",
    "x",
    "v",
    "var",
    "arr",
    "density",
    "logdensity",
    "y",
    "columns",
    "draws",
    "chain",
    "walker",
    "draw",
    "iter",
    "iteration",
    "step",
    "divergent",
  ],
  ...["weight", "weights", "logweight", "logweights"],
];
