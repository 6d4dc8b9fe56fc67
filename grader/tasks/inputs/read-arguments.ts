import type { Inputs, ParameterShape } from "../../../schemas/shape.ts";
import { GradeError } from "../../core/errors.ts";
import { isRecord } from "../../core/json.ts";

/** R writes a vector of one entry as a number, and a named vector as a record. */
const entriesOf = (value: unknown): unknown[] => (isRecord(value) ? Object.values(value) : [value].flat());

/** The argument in its declared form, or undefined if it has another. */
function readArgument(shape: ParameterShape, value: unknown): unknown {
  const whole = (parts: unknown[]) => (parts.includes(undefined) ? undefined : parts);
  const number = (x: unknown, type = "real") =>
    typeof x === "number" && (type === "integer" ? Number.isInteger(x) : !Number.isNaN(x)) ? x : undefined;
  const vector = (entries: unknown, type?: string) => whole(entriesOf(entries).map((x) => number(x, type)));
  if (shape.type === "vector") return vector(value, shape.of?.type);
  if (shape.type === "matrix") return whole(entriesOf(value).map((row) => vector(row, shape.of?.type)));
  if (shape.type !== "table")
    return entriesOf(value).length === 1 ? vector(value, shape.type)?.[0] : undefined;
  if (!isRecord(value)) return undefined;
  const columns = Object.entries(shape.columns).map(([name, column]) => {
    const cells = entriesOf(value[name]);
    if (column.type !== "label") return vector(cells, column.type);
    return cells.every((cell) => column.of.includes(cell as string)) ? cells : undefined;
  });
  if (!columns.every((cells) => cells && cells.length === columns[0]?.length)) return undefined;
  return Object.fromEntries(Object.keys(shape.columns).map((name, index) => [name, columns[index]]));
}

/** Arguments that an author's code made, in the forms that the task declares. Ranges are the author's affair. */
export function readArguments(
  parameters: Record<string, ParameterShape>,
  given: Record<string, unknown>,
  whose: string,
): Inputs {
  const args = Object.entries(parameters).map(([name, shape]) => {
    const argument = readArgument(shape, given[name]);
    if (argument !== undefined) return [name, argument];
    throw new GradeError(
      `${whose} gives ${name} a value that does not fit its declared type, ${shape.type}.`,
    );
  });
  return Object.fromEntries(args);
}
