import { type Form, tableRows } from "../../../core/call-request.ts";
import { arranged } from "./parameters.ts";

const MAX_DEPTH = 16;
const MAX_ITEMS = 5_000_000;
const { stringify } = JSON;

const restoreNaN = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(restoreNaN) : (value ?? Number.NaN);

function nativeArgument(value: unknown, { type, columns }: Form, functions: unknown[]): unknown {
  if (columns) return tableRows(value as number[][], columns);
  return type === "function" ? functions[value as number] : restoreNaN(value);
}

export function callWith(
  callee: CallableFunction,
  args: unknown[],
  forms: Form[],
  functions: unknown[],
): unknown {
  const natives = args.map((value, index) => nativeArgument(value, forms[index], functions));
  return callee(
    ...arranged(
      callee,
      natives,
      forms.map(({ name }) => name ?? ""),
    ),
  );
}

function objectToJson(value: object, depth: number): string {
  if (depth > MAX_DEPTH) throw new RangeError("the result is nested too deeply, or contains itself");
  if (value instanceof Number || value instanceof String) return toJson(value.valueOf());
  if (value instanceof Promise || value instanceof Error) return stringify(`<${value.constructor.name}>`);
  if (Symbol.iterator in value && !(value instanceof Map)) {
    const items: string[] = [];
    for (const item of value as Iterable<unknown>) {
      if (items.push(toJson(item, depth + 1)) > MAX_ITEMS) return stringify("<a sequence without end>");
    }
    return `[${items.join(",")}]`;
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${stringify(String(key))}:${toJson(item, depth + 1)}`).join(",")}}`;
}

/** JSON in which NaN and the infinities stand as they are. What has no such form is described. */
export function toJson(value: unknown, depth = 0): string {
  if (typeof value === "number") return Object.is(value, -0) ? "-0" : `${value}`;
  if (value === null || value === undefined) return "null";
  if (typeof value === "bigint") return `${Number(value)}`;
  if (typeof value === "object") return objectToJson(value, depth);
  return stringify(typeof value === "string" || typeof value === "boolean" ? value : `<${typeof value}>`);
}
