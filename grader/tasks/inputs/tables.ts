/** A table is generated and shrunk as one vector for each column, in which a label is its index. */
import type {
  Args,
  Inputs,
  Numeric,
  NumericShape,
  ParameterShape,
  ScalarShape,
  Table,
  TableShape,
} from "../../../schemas/shape.ts";
import type { Sizes } from "../../../schemas/tasks/function.ts";
import { columnsOf, namedColumns } from "../../core/call-request.ts";
import { contains, type ParameterSpace } from "./parameter-space.ts";

export interface InputSpace {
  parameters: Record<string, ParameterShape>;
  sizes?: Sizes;
}

const columnNames = (name: string, { columns }: TableShape): string[] =>
  Object.keys(columns).map((column) => `${name}.${column}`);

/** A table's columns in their declared order, with indexes for labels. */
export const tableNumbers = (table: Table, shape: TableShape): number[][] =>
  columnsOf(shape).map(({ name, labels }) =>
    (table[name] ?? []).map((cell) => labels?.indexOf(String(cell)) ?? (cell as number)),
  );

function columnVectors(name: string, table: TableShape): [string, NumericShape][] {
  const bound = (given?: number | string) =>
    typeof given === "string" && given in table.columns ? `${name}.${given}` : given;
  return Object.entries(table.columns).map(([key, column]) => {
    const of: ScalarShape =
      column.type === "label"
        ? { type: "integer", min: 0, max: column.of.length - 1 }
        : { ...column, min: bound(column.min), max: bound(column.max) };
    return [`${name}.${key}`, { type: "vector", length: table.rows, of }];
  });
}

/** The space with a vector such as `data.x` for each column. */
export const flatSpace = ({ parameters, sizes }: InputSpace): ParameterSpace => ({
  sizes,
  parameters: Object.fromEntries(
    Object.entries(parameters).flatMap(([name, shape]) =>
      shape.type === "table" ? columnVectors(name, shape) : [[name, shape]],
    ),
  ),
});

export const flatArgs = ({ parameters }: InputSpace, inputs: Inputs): Args =>
  Object.fromEntries(
    Object.entries(parameters).flatMap(([name, shape]): [string, Numeric][] =>
      shape.type === "table"
        ? tableNumbers(inputs[name] as Table, shape).map((cells, at) => [columnNames(name, shape)[at], cells])
        : [[name, inputs[name] as Numeric]],
    ),
  );

export const withTables = ({ parameters }: InputSpace, args: Args): Inputs =>
  Object.fromEntries(
    Object.entries(parameters).map(([name, shape]) => {
      if (shape.type !== "table") return [name, args[name]];
      const numbers = columnNames(name, shape).map((column) => args[column] as number[]);
      return [name, Object.fromEntries(namedColumns(numbers, columnsOf(shape))) as Table];
    }),
  );

export const isAllowed = (space: InputSpace, inputs: Inputs): boolean =>
  contains(flatSpace(space), flatArgs(space, inputs));

/** Whether each table among the inputs has just its declared columns, of one length, with declared labels. */
export const tablesFit = ({ parameters }: InputSpace, inputs: Inputs): boolean =>
  Object.entries(parameters).every(([name, shape]) => {
    if (shape.type !== "table") return true;
    const columns = Object.values(inputs[name] ?? {});
    return (
      columns.length === Object.keys(shape.columns).length &&
      columns.every((cells) => Array.isArray(cells) && cells.length === columns[0].length) &&
      columnsOf(shape).every(({ name: column, labels }) =>
        (inputs[name] as Table)[column]?.every(
          (cell) => labels?.includes(String(cell)) ?? typeof cell === "number",
        ),
      )
    );
  });
