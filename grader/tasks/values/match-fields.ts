import { normaliseName } from "../../core/names.ts";

const OTHER_NAMES = new Map([
  ["lower", ["lb", "lwr", "min", "left", "lo", "low"]],
  ["upper", ["ub", "upr", "max", "right", "hi", "high"]],
  ["sd", ["std", "stdev", "stddev"]],
  ["variance", ["var"]],
  ["covariance", ["cov"]],
]);

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

/** Whether a name has all the words of a field's, as `ci_low` has `lower` and `sdSlope` has `slope_sd`. */
function holdsWords(name: string, field: string): boolean {
  const words = wordsOf(name);
  const wanted = wordsOf(field).map((word) => [word, ...(OTHER_NAMES.get(word) ?? [])]);
  return wanted.length > 0 && wanted.every((spellings) => spellings.some((word) => words.includes(word)));
}

/** Whether a name abbreviates or extends a field's, as `med` and `lowerbound` do. */
function startsAlike(name: string, field: string): boolean {
  const [given, wanted] = [normaliseName(name), normaliseName(field)];
  return (given.length > 1 && wanted.startsWith(given)) || given.startsWith(wanted);
}

const isNamedFor = (name: string, field: string): boolean =>
  normaliseName(name) === normaliseName(field) || holdsWords(name, field);

/**
 * For each field, the position of the name that gives it: its own, or else the only one that resembles it.
 * Failing that, names count by order, if there are as many of them and none is a field in another position.
 */
export function matchFields(names: string[], fields: string[]): number[] | undefined {
  const exact = fields.map((field) => names.indexOf(field));
  if (!exact.includes(-1)) return exact;
  const given = names.map(normaliseName);
  const positions = fields.map((field, at) =>
    exact[at] >= 0 ? exact[at] : given.lastIndexOf(normaliseName(field)),
  );
  // Longer fields choose first, so that `m` does not take the name that is meant for `m_sd`.
  const longestFirst = [...fields.entries()].sort(([, a], [, b]) => b.length - a.length);
  for (const resembles of [holdsWords, startsAlike]) {
    for (const [at, field] of longestFirst) {
      if (positions[at] >= 0) continue;
      const alike = [...names.keys()].filter(
        (one) => !positions.includes(one) && resembles(names[one], field),
      );
      if (alike.length === 1) positions[at] = alike[0];
    }
  }
  if (!positions.includes(-1) && new Set(positions).size === fields.length) return positions;
  const isInOrder = positions.every(
    (position, at) => position < 0 || position === at || !isNamedFor(names[position], fields[at]),
  );
  return names.length === fields.length && isInOrder ? [...fields.keys()] : undefined;
}
