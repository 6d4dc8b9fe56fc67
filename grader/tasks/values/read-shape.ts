import type { Numeric, NumericShape, Shape, Value } from "../../../schemas/shape.ts";
import type { Raw } from "../../core/program.ts";
import { LONGEST_TYPED_VALUE } from "../../core/source-file.ts";
import { countOf } from "../../core/words.ts";
import { matchFields } from "./match-fields.ts";
import { splitTypedList } from "./typed-list.ts";
import { readTypedNumber } from "./typed-number.ts";
import { Misfit, quoted } from "./typed-text.ts";

export type Reading =
  | {
      value: Value;
      /**
       * For each number that was typed as a decimal, the place value of its last digit. It is indexed like
       * the flattened value (fields in their stated order, matrices by rows), and may be shorter.
       */
      lastPlaces: (number | undefined)[];
      problem?: undefined;
    }
  | { problem: string };

type Named = { [key: string]: Raw };
type Of<Type> = Extract<Shape, { type: Type }>;

/** The members of a list, in whatever form it came. */
interface Members {
  items: Raw[];
  labels?: string[];
}

/** How many one-element containers are seen through. */
const MOST_WRAPPERS = 8;

const isNamed = (raw: Raw): raw is Named => typeof raw === "object" && raw !== null && !Array.isArray(raw);
const literal = (size: number | string | undefined) => (typeof size === "number" ? size : undefined);

function isNumbers(items: Raw[]): items is number[] {
  for (let at = 0; at < items.length; at++) if (typeof items[at] !== "number") return false;
  return true;
}

/** What is inside any containers that hold one thing only. */
function soleContent(raw: Raw): Raw {
  let inner = raw;
  for (let count = 0; count < MOST_WRAPPERS && typeof inner === "object" && inner !== null; count++) {
    const items = Array.isArray(inner) ? inner : Object.values(inner);
    if (items.length !== 1) break;
    inner = items[0];
  }
  return inner;
}

function describeShape(shape: Shape): string {
  if (shape.type === "record") return `{${Object.keys(shape.fields).join(", ")}}`;
  if (shape.type === "vector") {
    return `a list of ${typeof shape.length === "number" ? countOf(shape.length, "number") : "numbers"}`;
  }
  if (shape.type !== "matrix") return "a number";
  const known = literal(shape.rows) !== undefined && literal(shape.columns) !== undefined;
  return known ? `a ${shape.rows} by ${shape.columns} matrix` : "a matrix";
}

function describeRaw(raw: Raw): string {
  if (raw === null) return "nothing";
  if (typeof raw === "boolean") return `the truth value ${raw}`;
  if (typeof raw === "number") return "a single number";
  if (typeof raw === "string") return /^<[^<>\p{Cc}]{1,60}>$/u.test(raw) ? raw : `the text ${quoted(raw)}`;
  if (!Array.isArray(raw)) return describeNames(Object.keys(raw));
  if (raw.length === 0) return "an empty list";
  return `a list of ${countOf(raw.length, raw.every(Array.isArray) ? "list" : "value")}`;
}

function describeNames(names: string[]): string {
  if (names.length === 0) return "an empty collection";
  return `values named ${names.slice(0, 6).map(quoted).join(", ")}${names.length > 6 ? " and more" : ""}`;
}

function adviceOn(text: Raw): string {
  if (typeof text !== "string" || !/\d/.test(text) || text.startsWith("<")) return "";
  if (/±|\+\/?-/.test(text)) return " Write out each number that is asked for, without ±.";
  return " Write a number such as 0.25, 1/4, 25% or 2.5e-1, without words, units or other arithmetic.";
}

/** One pass over a reply. It counts the numbers as it goes, to place the precision of the typed ones. */
class ShapeReader {
  readonly lastPlaces: (number | undefined)[] = [];
  private count = 0;
  private decimalCommas = false;
  private field: string | undefined;

  read(raw: Raw, shape: Shape): Value {
    return shape.type === "record" ? this.record(raw, shape) : this.numeric(raw, shape);
  }

  private misfit(shape: Shape, got: string, advice = ""): Misfit {
    const where = this.field === undefined ? "" : ` for ${this.field}`;
    return new Misfit(`Expected ${describeShape(shape)}${where}, but got ${got}.${advice}`);
  }

  private numeric(raw: Raw, shape: NumericShape): Numeric {
    if (shape.type === "vector") return this.vector(raw, shape);
    return shape.type === "matrix" ? this.matrix(raw, shape) : this.scalar(raw, shape);
  }

  /** `whole` is the shape that the number is part of, or is. */
  private scalar(raw: Raw, whole: NumericShape): number {
    const content = soleContent(raw);
    const position = this.count++;
    if (typeof content === "number") return content;
    const isPart = whole.type === "vector" || whole.type === "matrix";
    if (typeof content === "string") {
      const isCount = (isPart ? whole.of : whole)?.type === "integer";
      const comma = this.decimalCommas ? "decimal" : undefined;
      const typed = readTypedNumber(content, isCount ? "thousands" : comma);
      if (typed) {
        while (this.lastPlaces.length < position) this.lastPlaces.push(undefined);
        this.lastPlaces.push(typed.lastPlace);
        return typed.value;
      }
    }
    const got = content === null && isPart ? "a missing value" : describeRaw(content);
    throw this.misfit(whole, isPart ? `${got} in place of a number` : got, adviceOn(content));
  }

  private members(raw: Raw, shape: Shape, length: number | undefined): Members {
    if (Array.isArray(raw)) return { items: raw };
    if (isNamed(raw)) return { items: Object.values(raw), labels: Object.keys(raw) };
    if (typeof raw === "number") return { items: [raw] };
    if (typeof raw !== "string" || !/\d|inf|nan|\[\s?\]/i.test(raw) || raw.startsWith("<")) {
      throw this.misfit(shape, describeRaw(raw));
    }
    if (raw.length > LONGEST_TYPED_VALUE) {
      throw this.misfit(shape, `a text of more than ${LONGEST_TYPED_VALUE} characters`);
    }
    if (/±|\+\/?-/.test(raw)) throw this.misfit(shape, describeRaw(raw), adviceOn(raw));
    const list = splitTypedList(raw, length, shape.type === "matrix");
    this.decimalCommas ||= list.decimalCommas && shape.type !== "matrix";
    return list;
  }

  /** `whole` is the matrix, where the vector is one of its rows. */
  private vector(raw: Raw, shape: Of<"vector">, whole: NumericShape = shape): number[] {
    const length = literal(shape.length);
    // In [[1,0],[0,1]] the commas between the rows show what those within them mean.
    const isPair = whole !== shape && typeof raw === "string" && /^[[(]\d+,\d+[)\]]$/.test(raw);
    const { items } = this.members(soleContent(raw), shape, length ?? (isPair ? 2 : undefined));
    let numbers: number[];
    if (isNumbers(items)) {
      numbers = items;
      this.count += items.length;
    } else numbers = items.map((item) => this.scalar(item, whole));
    if (length === undefined || numbers.length === length) return numbers;
    const got = countOf(numbers.length, "number");
    throw this.misfit(whole, whole === shape ? got : `a row of ${got}`);
  }

  private matrix(raw: Raw, shape: Of<"matrix">): number[][] {
    const [height, width] = [literal(shape.rows), literal(shape.columns)];
    const rows = this.rowsOf(raw, shape).map((row) =>
      this.vector(row, { type: "vector", length: width }, shape),
    );
    if (rows.some((row) => row.length !== rows[0].length)) {
      throw this.misfit(shape, "rows of different lengths");
    }
    if (height !== undefined && rows.length !== height) throw this.misfit(shape, countOf(rows.length, "row"));
    return rows;
  }

  private rowsOf(raw: Raw, shape: Of<"matrix">): Raw[] {
    const content = soleContent(raw);
    if (shape.rows === 1) return [content];
    const { items, labels } = this.members(raw, shape, literal(shape.rows));
    if (labels && items.length > 0 && items.every(Array.isArray)) {
      const columns: Raw[][] = items;
      if (columns.some((column) => column.length !== columns[0].length)) {
        throw this.misfit(shape, "columns of different lengths");
      }
      return columns[0].map((_, row) => columns.map((column) => column[row]));
    }
    // The brackets of a lone row were taken for the matrix's own.
    if (typeof raw === "string" && /^\s*\[\s*\[[^[\]]*\]\s*\]\s*$/.test(raw)) return [raw];
    const isFlat = (item: Raw) => typeof item === "number" || /^[^\s,;([]*$/.test(String(item));
    if (
      items.length > 1 &&
      shape.columns !== 1 &&
      items.every((item) => typeof item !== "object" && isFlat(item))
    ) {
      throw this.misfit(shape, `a flat list of ${countOf(items.length, "value")}`, " Give a list of rows.");
    }
    return items;
  }

  private record(raw: Raw, shape: Of<"record">): Record<string, Numeric> {
    const fields = Object.keys(shape.fields);
    const { items, labels } = this.fieldMembers(raw, shape, fields.length);
    const inOrder = items.length === fields.length ? fields.map((_, at) => at) : undefined;
    const positions = labels ? matchFields(labels, fields) : inOrder;
    if (!positions) {
      const got = typeof raw === "string" ? describeRaw(raw) : countOf(items.length, "value");
      throw this.misfit(shape, labels ? describeNames(labels) : got);
    }
    const record: Record<string, Numeric> = {};
    fields.forEach((field, at) => {
      this.field = field;
      record[field] = this.numeric(items[positions[at]], shape.fields[field]);
    });
    return record;
  }

  private fieldMembers(raw: Raw, shape: Of<"record">, count: number): Members {
    if (count === 1) return isNamed(raw) ? this.members(raw, shape, count) : { items: [raw] };
    const content = soleContent(raw);
    if (Array.isArray(content) && content.every((item) => isNamed(item) && Object.keys(item).length === 1)) {
      // Named values in a list, as YAML's `- lower: 1` gives: their names outrank their order.
      const entries = content.flatMap((item) => Object.entries(item as Named));
      const labels = entries.map(([label]) => label);
      if (new Set(labels).size === count) return { labels, items: entries.map(([, item]) => item) };
    }
    return this.members(content, shape, count);
  }
}

/**
 * Reads what a program gave, or a student typed, as the declared shape. Only literal lengths are checked.
 * NaN and infinities come through. `problem` is a sentence that says what was wanted and what came.
 * The value may share arrays with `raw`.
 */
export function readShape(raw: Raw, shape: Shape): Reading {
  if (typeof raw === "number" && (shape.type === "real" || shape.type === "integer")) {
    return { value: raw, lastPlaces: [] };
  }
  if (raw === null) {
    return { problem: `Expected ${describeShape(shape)}, but it returned nothing. Is a return missing?` };
  }
  const reader = new ShapeReader();
  try {
    return { value: reader.read(raw, shape), lastPlaces: reader.lastPlaces };
  } catch (error) {
    if (error instanceof Misfit) return { problem: error.message };
    throw error;
  }
}
