/** Turns tokens into text for mathjs, in which every product has a sign, and every case is `condition ? a : b`. */
import { type Formula, FormulaError } from "./formula.ts";
import type { Token } from "./tokens.ts";

/** Stands for a product that was written without a sign. To mathjs it binds as `*` does. */
export const IMPLIED_PRODUCT = ".*";
export const MISPLACED = "An operator lacks something to act on, or a comma is out of place.";

const MAX_DEPTH = 50;
const RELATIONS = ["<", "<=", ">", ">=", "==", "!=", "in"];

/** A token, or what stands between a pair of brackets. */
type Item = Token | { role: "group"; text: "()"; items: Item[] };

const group = (items: Item[]): Item => ({ role: "group", text: "()", items });
const isSign = (item: Item | undefined, ...texts: string[]): boolean =>
  item?.role === "sign" && texts.includes(item.text);
const isValue = (item: Item | undefined): boolean => item?.role === "operand" || item?.role === "group";

function nest(tokens: Token[]): Item[] {
  const open: Item[][] = [[]];
  for (const token of tokens) {
    const items = open[open.length - 1];
    if (isSign(token, "(")) {
      open.push([]);
      items.push(group(open[open.length - 1]));
    } else if (isSign(token, ")")) open.pop();
    else items.push(token);
    if (open.length === 0) throw new FormulaError("A bracket is closed that was never opened.");
    if (open.length > MAX_DEPTH + 1)
      throw new FormulaError(`Brackets can be nested at most ${MAX_DEPTH} deep.`);
  }
  if (open.length > 1) throw new FormulaError("A bracket is opened and never closed.");
  return open[0];
}

function splitAt(items: Item[], separator: string): Item[][] {
  const parts: Item[][] = [[]];
  for (const item of items) {
    if (item.text === separator && item.role !== "operand") parts.push([]);
    else parts[parts.length - 1].push(item);
  }
  return parts;
}

/** The items between two links, with the links that stand before them. */
interface Clause {
  links: string[];
  items: Item[];
}

function isCondition(items: Item[]): boolean {
  const [first] = items;
  if (items.some((item) => isSign(item, ...RELATIONS, "or", "not"))) return true;
  if (items.length !== 1 || first.role !== "group") return false;
  return clausesOf(first.items).every((clause) => isCondition(clause.items));
}

function clausesOf(items: Item[]): Clause[] {
  const clauses: Clause[] = [{ links: [], items: [] }];
  for (const item of items) {
    const last = clauses[clauses.length - 1];
    // In R's `if (a < b) x else y`, only the bracket parts the condition from its value.
    const opensWithIf = clauses.length === 1 || last.links.includes(";");
    const endsRCondition = opensWithIf && last.links.includes("if") && last.items.length === 1;
    if (item.role === "link" && last.items.length === 0) last.links.push(item.text);
    else if (item.role === "link") clauses.push({ links: [item.text], items: [] });
    else if (endsRCondition && !isSign(item, "or") && isCondition(last.items))
      clauses.push({ links: [], items: [item] });
    else last.items.push(item);
  }
  return clauses.filter((clause) => clause.items.length > 0);
}

class Writer {
  /** Numbers and symbols reach mathjs as s0, s1..., so that none can be taken for one of its keywords. */
  readonly operands: Formula[] = [];

  /** One value, one condition, or cases. Their conditions either all follow their values or all lead them. */
  phrase(items: Item[]): string {
    const parts: { text: string; isCondition: boolean }[] = [];
    for (const clause of clausesOf(items)) {
      const part = { text: this.expression(clause.items), isCondition: isCondition(clause.items) };
      const last = parts.at(-1);
      const narrowsLast = last?.isCondition && clause.links.every((link) => link === "and" || link === ",");
      if (narrowsLast && part.isCondition) last.text += ` and ${part.text}`;
      else parts.push(part);
    }
    if (parts.length === 0) throw new FormulaError(MISPLACED);
    if (parts.length === 1) return parts[0].text;

    let text = "";
    for (let index = 0; index < parts.length; index += 2) {
      const [first, second] = parts.slice(index, index + 2);
      if (!second && !first.isCondition) return `${text}(${first.text})`;
      if (!second || first.isCondition === second.isCondition || first.isCondition !== parts[0].isCondition)
        throw new FormulaError(
          "Give one expression, or cases that each have a condition, as in x if x > 0 else 0.",
        );
      const [condition, value] = first.isCondition ? [first, second] : [second, first];
      text += `(${condition.text}) ? (${value.text}) : `;
    }
    return `${text}0`;
  }

  private expression(items: Item[]): string {
    if (items.length === 0) throw new FormulaError(MISPLACED);
    const alternatives = splitAt(items, "or");
    if (alternatives.length > 1) return alternatives.map((part) => this.expression(part)).join(" or ");
    if (isSign(items[0], "not")) return `not (${this.expression(items.slice(1))})`;
    const at = items.findIndex((item) => isSign(item, "choose", "over", "in"));
    if (at < 0) return this.factors(items);
    const [left, right] = [items.slice(0, at), items.slice(at + 1)];
    if (items[at].text === "choose") return `choose(${this.factors(left)}, ${this.expression(right)})`;
    if (items[at].text === "over") return `(${this.factors(left)}) / (${this.expression(right)})`;
    const ends = right.length === 1 && right[0].role === "group" ? splitAt(right[0].items, ",") : [];
    if (ends.length !== 2) throw new FormulaError("Give a range by its two ends, as in x in [0, 1].");
    return `(${this.phrase(ends[0])}) <= (${this.factors(left)}) <= (${this.phrase(ends[1])})`;
  }

  private factors(items: Item[]): string {
    const written = withBracketedArguments(items).map((item, index, all) => {
      const previous = all[index - 1];
      const isProduct = (isValue(previous) || isSign(previous, "!")) && item.role !== "sign";
      return `${isProduct ? `${IMPLIED_PRODUCT} ` : ""}${this.item(item, previous)}`;
    });
    return written.join(" ");
  }

  private item(item: Item, previous: Item | undefined): string {
    if (item.role === "operand") return `s${this.operands.push(item.operand) - 1}`;
    if (isSign(item, "or", "not")) throw new FormulaError(MISPLACED);
    if (item.role !== "group") return item.text;
    const parts = previous?.role === "function" ? splitAt(item.items, ",") : [item.items];
    return `(${parts.map((part) => this.phrase(part)).join(", ")})`;
  }
}

/** `ln x^2` is `ln(x^2)`. Where more of a product follows, as in `ln 2 x`, the argument's end is in doubt. */
function withBracketedArguments(items: Item[]): Item[] {
  const at = items.findIndex((item, index) => item.role === "function" && items[index + 1]?.role !== "group");
  if (at < 0) return items;
  let end = at + 2;
  while (isSign(items[end], "!") || (isSign(items[end], "^") && isValue(items[end + 1])))
    end += isSign(items[end], "!") ? 1 : 2;
  if (items[at + 1]?.role !== "operand" || isValue(items[end]) || isSign(items[end], "^")) {
    throw new FormulaError(
      `${items[at].text} needs brackets round its argument, as in ${items[at].text}(...).`,
    );
  }
  return withBracketedArguments(items.toSpliced(at + 1, end - at - 1, group(items.slice(at + 1, end))));
}

export function explicitText(tokens: Token[]): { text: string; operands: Formula[] } {
  const items = nest(tokens);
  const clauses = clausesOf(items);
  if (clauses.length > 0 && clauses.every((clause) => isCondition(clause.items)))
    throw new FormulaError("This is a condition. Give an expression for a value.");
  const writer = new Writer();
  return { text: writer.phrase(items), operands: writer.operands };
}
