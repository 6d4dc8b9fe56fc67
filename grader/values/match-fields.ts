import { normaliseName } from "../names.ts";

const OTHER_NAMES = new Map([
  ["lower", ["lb", "lwr", "min", "left"]],
  ["upper", ["ub", "upr", "max", "right", "hi", "high"]],
  ["sd", ["std", "stdev", "stddev"]],
]);

/** Whether a name abbreviates or extends a field's, as `cov` and `lower_bound` do. */
const resembles = (name: string, field: string): boolean =>
  (name.length > 1 && field.startsWith(name)) ||
  name.startsWith(field) ||
  (OTHER_NAMES.get(field)?.includes(name) ?? false);

/**
 * For each field, the position of the name that gives it. Names that are not the fields' count by order,
 * if there are as many of them and none is a field in another position.
 */
export function matchFields(names: string[], fields: string[]): number[] | undefined {
  const exact = fields.map((field) => names.indexOf(field));
  if (!exact.includes(-1)) return exact;
  const [given, wanted] = [names.map(normaliseName), fields.map(normaliseName)];
  const oneEach = (positions: number[]) =>
    !positions.includes(-1) && new Set(positions).size === fields.length;
  const same = wanted.map((field, at) => (exact[at] >= 0 ? exact[at] : given.lastIndexOf(field)));
  if (oneEach(same)) return same;
  if (names.length !== fields.length) return undefined;
  const alike = wanted.map((field, at) =>
    same[at] >= 0 ? same[at] : given.findIndex((name) => resembles(name, field)),
  );
  if (oneEach(alike)) return alike;
  return same.every((position, at) => position < 0 || position === at)
    ? fields.map((_, at) => at)
    : undefined;
}
