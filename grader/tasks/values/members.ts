/** The members of a list or a record, where an answer does not give them plainly. */
import { isRecord } from "../../core/json.ts";
import type { Raw } from "../../core/program.ts";
import { wordsOf } from "./quantities.ts";
import { fieldsOfDistribution, typedDistribution } from "./typed-distribution.ts";
import { withError } from "./typed-error.ts";
import { MOST_WRAPPERS } from "./typed-text.ts";

export interface Members {
  items: Raw[];
  labels?: string[];
  /** How else they could have been meant. */
  doubt?: string;
}

const labelled = (entries: [string, Raw][]): Members => ({
  labels: entries.map(([label]) => label),
  items: entries.map(([, item]) => item),
});

/** What is inside any containers that hold one thing only. */
export function soleContent(raw: Raw): Raw {
  let inner = raw;
  for (let count = 0; count < MOST_WRAPPERS && typeof inner === "object" && inner !== null; count++) {
    const items = Array.isArray(inner) ? inner : Object.values(inner);
    if (items.length !== 1) break;
    inner = items[0];
  }
  return inner;
}

/** Named values in a list, as YAML's `- lower: 1` gives: their names outrank their order. */
export function namedItems(raw: Raw, count: number): Members | undefined {
  if (!Array.isArray(raw) || !raw.every((item) => isRecord(item) && Object.keys(item).length === 1))
    return undefined;
  const members = labelled(raw.flatMap((item) => Object.entries(item as object)));
  return new Set(members.labels).size === count ? members : undefined;
}

/** Where names are too few, `m = -1.1 ± 0.02` gives both `m` and `m_sd`. */
export function withErrorsApart({ items, labels }: Members, count: number): Members {
  if (!labels || labels.length >= count) return { items, labels };
  const entriesOf = (item: Raw, at: number): [string, Raw][] =>
    (withError(item) ?? [item]).map((side, place) => [place === 0 ? labels[at] : `${labels[at]}_sd`, side]);
  return labelled(items.flatMap(entriesOf));
}

/** The fields of an answer that is typed as a distribution, or as `1.05 ± 0.48`. */
export function summaryMembers(
  raw: Raw,
  fields: string[],
  numberIn: (text: string) => number,
): Members | undefined {
  const distribution = typeof raw === "string" && typedDistribution(raw);
  if (distribution) return fieldsOfDistribution(distribution, numberIn, fields);
  const sides = withError(raw);
  if (!sides || fields.length !== 2) return undefined;
  const placeOf = (summary: string): number => fields.findIndex((field) => wordsOf(field).includes(summary));
  if (placeOf("sd") >= 0) return { items: placeOf("sd") === 1 ? sides : sides.toReversed() };
  if (placeOf("lower") !== 0 || placeOf("upper") !== 1) return undefined;
  const [centre, reach] = sides.map(numberIn);
  return { items: [centre - reach, centre + reach] };
}
