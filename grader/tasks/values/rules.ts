import type { Shape } from "../../../schemas/shape.ts";
import { normaliseName } from "../../core/names.ts";
import type { Breach } from "../kind.ts";
import { entryNames } from "./describe.ts";

/** Each of `spellings` is the names of one field or entry. */
function* sharedNames(path: string[], spellings: string[][]): Generator<Breach> {
  for (const [at, [own, ...others]] of spellings.entries()) {
    const taken = spellings.flatMap((names, other) => (other === at ? [] : names.map(normaliseName)));
    const shared = others.find((name) => taken.includes(normaliseName(name)));
    if (shared) yield [path, `${shared} is listed as a name for ${own}, but names something else here too.`];
  }
}

/** Whether each name under a task's `returns` means one thing. */
export function* nameBreaches(shape: Shape | undefined, path = ["returns"]): Generator<Breach> {
  if (shape?.type === "record") {
    const fields = Object.entries(shape.fields);
    yield* sharedNames(
      path,
      fields.map(([field, { also = [] }]) => [field, ...also]),
    );
    for (const [field, inner] of fields) yield* nameBreaches(inner, [...path, "fields", field]);
  } else if (shape?.type === "vector" && shape.entries) {
    if (shape.length !== undefined && shape.length !== shape.entries.length)
      yield [path, `There are ${shape.entries.length} entries, but the length is ${shape.length}.`];
    yield* sharedNames(path, entryNames(shape));
  }
}
