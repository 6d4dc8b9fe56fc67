import type { Numeric, TableShape } from "../../schemas/shape.ts";
import type { Adapter } from "./program.ts";

/** A column of a table. One with `labels` holds indexes into them. */
export interface Column {
  name: string;
  type: "real" | "integer" | "label";
  labels?: string[];
}

export const columnsOf = ({ columns }: TableShape): Column[] =>
  Object.entries(columns).map(([name, shape]) => ({
    name,
    type: shape.type,
    labels: shape.type === "label" ? shape.of : undefined,
  }));

/** A table travels as a list of columns of numbers. This gives each column's name and its real cells. */
export const namedColumns = (table: Numeric, columns: Column[]): [string, (number | string)[]][] =>
  columns.map(({ name, labels }, at) => [name, (table as number[][])[at].map((x) => labels?.[x] ?? x)]);

/** A table as JavaScript holds one: an object for each row. */
export function tableRows(table: Numeric, columns: Column[]): Record<string, number | string>[] {
  const named = namedColumns(table, columns);
  return named[0][1].map((_, row) => Object.fromEntries(named.map(([name, cells]) => [name, cells[row]])));
}

/** How an argument is passed. A `function` argument is an index into the request's `functions`. */
export interface Form {
  type: "real" | "integer" | "function" | "table";
  dimensions: 0 | 1 | 2;
  name?: string;
  columns?: Column[];
}

export interface CallRequest {
  op: "call";
  name: string;
  forms: Form[];
  functions: string[];
  /** Drivers ignore `results`. */
  calls: { args: Numeric[]; seed?: number; results?: number }[];
  asLists: boolean;
  adapter?: Adapter;
}
