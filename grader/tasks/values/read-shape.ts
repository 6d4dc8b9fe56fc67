import type { Numeric, NumericShape, Shape, Value } from "../../../schemas/shape.ts";
import { isRecord } from "../../core/json.ts";
import type { Raw } from "../../core/program.ts";
import { LONGEST_TYPED_VALUE } from "../../core/source-file.ts";
import { countOf } from "../../core/words.ts";
import { entryNames } from "./describe.ts";
import { matchFields, placesInSeries } from "./match-fields.ts";
import { type Members, namedItems, soleContent, summaryMembers, withErrorsApart } from "./members.ts";
import { adviceOn, describeNames, describeRaw, describeShape } from "./misfit-words.ts";
import { valuesOnDemand } from "./on-demand.ts";
import { typedDistribution } from "./typed-distribution.ts";
import { withError } from "./typed-error.ts";
import { splitTypedList } from "./typed-list.ts";
import { type Arithmetic, readTypedNumber } from "./typed-number.ts";
import { Misfit } from "./typed-text.ts";

export type Path = (string | number)[];

/** Names that were not understood, and were taken in their order for fields or for a vector's entries. */
export interface Guess {
  names: string[];
  /** What each was taken for, and where that is in the value, as keys and indexes. */
  slots: { name: string; path: Path }[];
}

export interface Understood {
  value: Value;
  /**
   * For each number that was typed as a decimal, the place value of its last digit. It is indexed like
   * the flattened value (fields in their stated order, matrices by rows), and may be shorter.
   */
  lastPlaces: (number | undefined)[];
  guesses?: Guess[];
  /** How else it could have been meant, as a sentence for a student whose answer is not right as it was read. */
  doubt?: string;
  problem?: undefined;
}

export type Reading = Understood | { problem: string };

type Of<Type> = Extract<Shape, { type: Type }>;

const literal = (size: number | string | undefined) => (typeof size === "number" ? size : undefined);

function isNumbers(items: Raw[]): items is number[] {
  for (let at = 0; at < items.length; at++) if (typeof items[at] !== "number") return false;
  return true;
}

/** One pass over a reply. It counts the numbers as it goes, to place the precision of the typed ones. */
class ShapeReader {
  readonly lastPlaces: (number | undefined)[] = [];
  guesses?: Guess[];
  doubt?: string;
  private count = 0;
  private decimalCommas = false;
  private field: string | undefined;

  constructor(private readonly arithmetic?: Arithmetic) {}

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
    if (typeof content === "string" && !typedDistribution(content)) {
      const isCount = (isPart ? whole.of : whole)?.type === "integer";
      const comma = isCount ? "thousands" : this.decimalCommas ? "decimal" : undefined;
      const typed = readTypedNumber(withError(content)?.[0] ?? content, comma, this.arithmetic);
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
    if (isRecord(raw)) return { items: Object.values(raw) as Raw[], labels: Object.keys(raw) };
    if (typeof raw === "number") return { items: [raw] };
    if (typeof raw !== "string" || !/\d|inf|nan|\[\s?\]/i.test(raw) || raw.startsWith("<")) {
      throw this.misfit(shape, describeRaw(raw));
    }
    if (raw.length > LONGEST_TYPED_VALUE) {
      throw this.misfit(shape, `a text of more than ${LONGEST_TYPED_VALUE} characters`);
    }
    if (withError(raw) || typedDistribution(raw)) throw this.misfit(shape, describeRaw(raw), adviceOn(raw));
    const list = splitTypedList(raw, length, shape.type === "matrix");
    this.decimalCommas ||= list.decimalCommas && shape.type !== "matrix";
    return list;
  }

  /** `whole` is the matrix, where the vector is one of its rows. */
  private vector(raw: Raw, shape: Of<"vector">, whole: NumericShape = shape): number[] {
    const length = shape.entries?.length ?? literal(shape.length);
    // In [[1,0],[0,1]] the commas between the rows show what those within them mean.
    const isPair = whole !== shape && typeof raw === "string" && /^[[(]\d+,\d+[)\]]$/.test(raw);
    const members = this.members(soleContent(raw), shape, length ?? (isPair ? 2 : undefined));
    const items = whole === shape ? this.entriesInOrder(members, shape) : members.items;
    let numbers: number[];
    if (isNumbers(items)) {
      numbers = items;
      this.count += items.length;
    } else numbers = items.map((item) => this.scalar(item, whole));
    if (length === undefined || numbers.length === length) return numbers;
    const got = countOf(numbers.length, "number");
    throw this.misfit(whole, whole === shape ? got : `a row of ${got}`);
  }

  /** Matches names to fields or entries, and notes those that went by order. `pathOf` places one in the value. */
  private match(labels: string[], spellings: string[][], pathOf: (at: number) => Path): number[] | undefined {
    const { positions, byOrder = [] } = matchFields(labels, spellings) ?? {};
    if (!positions || byOrder.length === 0) return positions;
    this.guesses ??= [];
    this.guesses.push({
      names: byOrder.map((at) => labels[positions[at]]),
      slots: byOrder.map((at) => ({ name: spellings[at][0], path: pathOf(at) })),
    });
    return positions;
  }

  private entriesInOrder({ items, labels }: Members, shape: Of<"vector">): Raw[] {
    const entries = entryNames(shape);
    if (!labels || labels.length !== (entries.length || shape.length)) return items;
    if (entries.length === 0) {
      if (!placesInSeries(labels)?.some((place, at) => place !== at)) return items;
      const advice = " They are out of order: give a plain list, in the order that is asked for.";
      throw this.misfit(shape, describeNames(labels), advice);
    }
    const within = this.field === undefined ? [] : [this.field];
    return (this.match(labels, entries, (at) => [...within, at]) as number[]).map((at) => items[at]);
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
    const isFlat = (item: Raw) => typeof item !== "object" && /^[^\s,;([]*$/.test(String(item));
    if (items.length > 1 && shape.columns !== 1 && items.every(isFlat)) {
      throw this.misfit(shape, `a flat list of ${countOf(items.length, "value")}`, " Give a list of rows.");
    }
    return items;
  }

  private record(raw: Raw, shape: Of<"record">): Record<string, Numeric> {
    const fields = Object.keys(shape.fields);
    const numberIn = (text: string) => new ShapeReader(this.arithmetic).scalar(text, { type: "real" });
    const { items, labels, doubt } =
      summaryMembers(soleContent(raw), fields, numberIn) ??
      withErrorsApart(this.fieldMembers(raw, shape, fields.length), fields.length);
    this.doubt = doubt;
    const inOrder = items.length === fields.length ? [...fields.keys()] : undefined;
    const spellings = fields.map((field) => [field, ...(shape.fields[field].also ?? [])]);
    const positions = labels ? this.match(labels, spellings, (at) => [fields[at]]) : inOrder;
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
    if (count === 1) return isRecord(raw) ? this.members(raw, shape, count) : { items: [raw] };
    return namedItems(soleContent(raw), count) ?? this.members(soleContent(raw), shape, count);
  }
}

/**
 * Reads what a program gave, or a student typed, as the declared shape. Only literal lengths are checked.
 * NaN and infinities come through. `problem` is a sentence that says what was wanted and what came.
 * The value may share arrays with `raw`.
 */
export function readShape(raw: Raw, shape: Shape, arithmetic?: Arithmetic): Reading {
  if (typeof raw === "number" && (shape.type === "real" || shape.type === "integer")) {
    return { value: raw, lastPlaces: [] };
  }
  if (raw === null) {
    return { problem: `Expected ${describeShape(shape)}, but it returned nothing. Is a return missing?` };
  }
  const reader = new ShapeReader(arithmetic);
  try {
    const value = reader.read(raw, shape);
    return { value, lastPlaces: reader.lastPlaces, guesses: reader.guesses, doubt: reader.doubt };
  } catch (error) {
    if (error instanceof Misfit) return { problem: error.message };
    throw error;
  }
}

const holdsText = (raw: Raw): boolean =>
  typeof raw === "string" || (typeof raw === "object" && Object.values(raw ?? {}).some(holdsText));

/** Like `readShape`, but a typed number may also be arithmetic. */
export async function readAnswer(raw: Raw, shape: Shape): Promise<Reading> {
  const reading = readShape(raw, shape);
  if (reading.problem === undefined || !holdsText(raw)) return reading;
  return readShape(raw, shape, (await valuesOnDemand.arithmetic()).arithmetic);
}
