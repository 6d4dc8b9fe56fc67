/** Which of an answer's names gives which field of a record, or which entry of a vector. */
import { normaliseName } from "../../core/names.ts";
import { meansAnother, wordsOf, wordsOfEach } from "./quantities.ts";
import { Misfit, quoted } from "./typed-text.ts";

export interface Match {
  /** For each field, the position of the name that gives it. */
  positions: number[];
  /** The fields whose names were not understood, and which therefore went by order. */
  byOrder: number[];
}

type Resemblance = (name: number, field: number) => boolean;

/** Symbols that usually, but not always, mean these. */
const USUAL_SYMBOLS = new Map([
  ["mean", ["mu", "loc"]],
  ["sd", ["sigma", "scale"]],
]);

/** Whether a name abbreviates or extends a field's, as `interc` and `lowerbound` do. */
function startsAlike(name: string, field: string): boolean {
  const [given, wanted] = [normaliseName(name), normaliseName(field)];
  return (given.length > 1 && wanted.startsWith(given)) || given.startsWith(wanted);
}

/** The place of each name in a series such as `theta0`, `theta1` or `A`, `B`, if they are one, in any order. */
export function placesInSeries(names: string[]): number[] | undefined {
  const parts = names.map((name) => /^(\D*)(\d+)(\D*)$|^([a-z])$/i.exec(name));
  if (names.length < 2 || new Set(parts.map((part) => part && `${part[1]} ${part[3]}`)).size > 1)
    return undefined;
  const counts = parts.map((part) => Number(part?.[2] ?? part?.[4].toLowerCase().charCodeAt(0)));
  const first = Math.min(...counts);
  const places = counts.map((count) => count - first);
  return names.every((_, place) => places.includes(place)) ? places : undefined;
}

/** In `theta0, theta1` the numbering starts at 0, so `theta1` is not what a task that counts from 1 calls so. */
const countsFromZero = (names: string[]): boolean =>
  names.some((name) => /(?<![\d.])0(?![\d.])/.test(name) && names.includes(name.replace("0", "1")));

const withoutNumbered = ([own, ...others]: string[]): string[] => [
  own,
  ...others.filter((name) => !/\d/.test(name)),
];

/** Gives each open field the one free name that resembles it, until no more can be settled. */
function bind(positions: number[], names: string[], order: number[], resembles: Resemblance): number[] {
  const bound = [...positions];
  for (let open = Infinity; open > bound.filter((at) => at < 0).length; ) {
    open = bound.filter((at) => at < 0).length;
    for (const field of order.filter((one) => bound[one] < 0)) {
      const alike = [...names.keys()].filter((name) => !bound.includes(name) && resembles(name, field));
      if (alike.length === 1) bound[field] = alike[0];
    }
  }
  return bound;
}

/**
 * Matches names to `fields`, each of which is its own name and then its others. A name binds by its spelling, or else
 * by its words. The rest go by order, if there are as many of them as fields left.
 * Throws `Misfit` if that would take a name for another quantity.
 */
export function matchFields(names: string[], listed: string[][]): Match | undefined {
  const exact = listed.map(([field]) => names.indexOf(field));
  if (!exact.includes(-1)) return { positions: exact, byOrder: [] };

  const fields =
    countsFromZero(names) && !countsFromZero(listed.flat()) ? listed.map(withoutNumbered) : listed;
  const words = wordsOfEach(names);
  const shared = names.length > 1 ? words[0].filter((word) => words.every((one) => one.includes(word))) : [];
  const spellings = fields.map((field) => field.map(wordsOf));
  const clashes: Resemblance = (name, field) => meansAnother(words[name], shared, spellings[field]);
  const isSpelt: Resemblance = (name, field) =>
    fields[field].some((spelling) => normaliseName(spelling) === normaliseName(names[name]));
  const holdsWords: Resemblance = (name, field) =>
    !clashes(name, field) &&
    spellings[field].some(
      (wanted) => wanted.length > 0 && wanted.every((word) => words[name].includes(word)),
    );
  const suggests: Resemblance = (name, field) =>
    !clashes(name, field) &&
    (startsAlike(names[name], fields[field][0]) ||
      spellings[field].some((wanted) =>
        wanted.every((word) =>
          [word, ...(USUAL_SYMBOLS.get(word) ?? [])].some((one) => words[name].includes(one)),
        ),
      ));

  // Longer fields choose first, so that `m` does not take the name that is meant for `m_sd`.
  const order = [...fields.keys()].sort((a, b) => fields[b][0].length - fields[a][0].length);
  const named = bind(bind(exact, names, order, isSpelt), names, order, holdsWords);
  // A mere suggestion counts only if it settles every field.
  const suggested = bind(named, names, order, suggests);
  if (!suggested.includes(-1)) return { positions: suggested, byOrder: [] };
  if (names.length !== fields.length) return undefined;

  const free = [...names.keys()].filter((name) => !named.includes(name));
  const byOrder = [...fields.keys()].filter((field) => named[field] < 0);
  const positions = named.map((at, field) => (at < 0 ? free[byOrder.indexOf(field)] : at));
  const clash = byOrder.find((field) => clashes(positions[field], field));
  if (clash === undefined) return { positions, byOrder };
  const wanted = fields[clash][0];
  throw new Misfit(
    `The task asks for ${wanted}, and ${quoted(names[positions[clash]])} is another quantity. Give ${wanted}, under that name.`,
  );
}
