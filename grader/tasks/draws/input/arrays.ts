/** From arrays to tables: which axis holds the draws, which the chains and which the columns. */
import { range, sum } from "../../../../reference/numerics/arrays.ts";
import { shorten, thousands } from "../../../core/words.ts";
import { isBookkeeping, readHeader, type Wanted } from "./columns.ts";
import { Grid, type Held, sizeOf } from "./held.ts";
import { keyOf, parseName } from "./names.ts";
import { type Row, requireRows, type Table, TableBuilder } from "./table.ts";
import { excerpt, UnreadableDraws } from "./unreadable.ts";

/** A column within a grid. Its draw t of chain c is at `first + c * chainStep + t * drawStep`. */
interface Column {
  heading: string;
  grid: Grid;
  first: number;
  chainStep: number;
  drawStep: number;
}

interface Frame {
  chains: number;
  draws: number;
  columns: Column[];
  note?: string;
}

const MAX_HEADINGS = 100_000;

const stepsOf = ({ shape }: Grid): number[] => shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

/** The mean distance between neighbours along an axis, over some thousands of places. */
function roughness(grid: Grid, axis: number): number {
  const [{ shape, values }, step] = [grid, stepsOf(grid)[axis]];
  let [total, count] = [0, 0];
  for (let at = 0; at < values.length; at += 2 * Math.floor(values.length / 20_000) + 1) {
    if (Math.floor(at / step) % shape[axis] === 0) continue;
    total += Math.abs(values[at] - values[at - step]);
    count++;
  }
  return total / count;
}

/** Of two axes, the draws run along the longer, unless neighbours are plainly more alike along the other. */
function chainsAndDraws(grid: Grid, axes: number[]): number[] {
  const [short, long] = axes.toSorted((a, b) => grid.shape[a] - grid.shape[b]);
  const isSwapped = grid.shape[short] > 50 && roughness(grid, short) < 0.7 * roughness(grid, long);
  return isSwapped ? [long, short] : [short, long];
}

/** The columns of a grid whose rows lie along `axes`: the chains' axis, if there is one, and then the draws'. */
function columnsOf(grid: Grid, axes: number[], heading: (indices: number[]) => string): Column[] {
  const steps = stepsOf(grid);
  const others = range(grid.shape.length).filter((axis) => !axes.includes(axis));
  const extents = others.map((axis) => grid.shape[axis]);
  return range(sizeOf(extents)).map((element) => {
    const indices = extents.map((extent, i) => Math.floor(element / sizeOf(extents.slice(i + 1))) % extent);
    return {
      heading: heading(indices),
      grid,
      first: indices.reduce((first, index, i) => first + index * steps[others[i]], 0),
      chainStep: axes.length > 1 ? steps[axes[0]] : 0,
      drawStep: steps[axes[axes.length - 1]],
    };
  });
}

const extentsAlong = ({ shape }: Grid, axes: number[]) => ({
  chains: axes.length > 1 ? shape[axes[0]] : 1,
  draws: shape[axes[axes.length - 1]],
});

/** An array without names has an axis as long as the task has columns, unless that is one. */
function unnamedFrame(grid: Grid, { names, expandsVectors }: Wanted): Frame {
  const { shape } = grid;
  const across = shape.length > 1 ? shape.lastIndexOf(names.length) : -1;
  const rest = range(shape.length).filter((axis) => axis !== across);
  const described = `shape (${shape.join(", ")})`;
  if ((across < 0 && (names.length > 1 || (expandsVectors && rest.length > 1))) || rest.length > 2) {
    throw new UnreadableDraws(
      `is an array of ${described}, but the task needs one row a draw, with the columns ${shorten(names.join(", "), 200)}. ` +
        "Pick them out, as with draws[..., [0, 2]] in Python or draws[, c(1, 3)] in R.",
    );
  }
  const axes = rest.length > 1 ? chainsAndDraws(grid, rest) : rest;
  const { chains, draws } = extentsAlong(grid, axes);
  const note = `The array of ${described} was read as ${thousands(chains)} chains of ${thousands(draws)} draws.`;
  return {
    chains,
    draws,
    columns: columnsOf(grid, axes, ([i = 0]) => `${i}`),
    note: chains > 1 ? note : undefined,
  };
}

/** How many of a variable's first axes count its draws, if the task names it. */
function leadingAxes(name: string, { shape }: Grid, wanted: string[]): number | undefined {
  const [own, key] = [parseName(name), keyOf(name)];
  const asked = wanted.map(parseName);
  if (asked.some((column) => column.key === key || (own.isElement && column.stem === own.stem))) {
    return shape.length > 1 && shape.at(-1) === 1 ? shape.length - 1 : shape.length;
  }
  const element = asked.find(({ stem }) => stem === key);
  return element && shape.length - element.indices.length;
}

/** A record of arrays whose first axes count the draws. Whatever else it holds is passed over. */
function namedFrame(variables: [string, Grid][], wanted: Wanted): Frame {
  const known = variables
    .map(([name, grid]) => ({ grid, leading: leadingAxes(name, grid, wanted.names) ?? 0 }))
    .filter(({ leading }) => leading > 0)
    .sort((a, b) => a.leading - b.leading);
  const unknown = variables.filter(([name, { shape }]) => !isBookkeeping(name) || shape.length > 1);
  const isLoneArray = known.length === 0 && unknown.length === 1 && unknown[0][1].shape.length > 1;
  const lone = isLoneArray ? unnamedFrame(unknown[0][1], wanted) : undefined;
  if (lone && (lone.chains > 1 || variables.length === 1)) return lone;

  const { grid: model, leading } = known[0] ?? { grid: (unknown[0] ?? variables[0])[1], leading: 1 };
  // Labels for every row, or a key's vector, show that the second axis is not one of chains.
  const isFlat = variables.some(
    ([name, { shape }]) => isBookkeeping(name) && `${shape}` === `${model.shape[0]}`,
  );
  const isKeysVector = wanted.expandsVectors && leading === 2 && model.shape[0] > model.shape[1];
  const axes = leading < 2 || isFlat || isKeysVector ? [0] : chainsAndDraws(model, [0, 1]);
  const fits = ({ shape }: Grid): boolean => axes.every((axis) => shape[axis] === model.shape[axis]);
  const uneven = known.find(({ grid }) => !fits(grid));
  if (uneven) throw new UnreadableDraws("has columns of different lengths. Each row must be one joint draw.");
  const fitting = variables.filter(([, grid]) => fits(grid));
  if (sum(fitting.map(([, { shape }]) => sizeOf(shape.slice(axes.length)))) > MAX_HEADINGS) {
    throw new UnreadableDraws(
      `has over ${thousands(MAX_HEADINGS)} columns. Keep just those that the task needs.`,
    );
  }
  const columns = fitting.flatMap(([name, grid]) =>
    lone && grid === unknown[0][1]
      ? lone.columns
      : columnsOf(grid, axes, (at) =>
          grid.values.length > sizeOf(model.shape.slice(0, axes.length)) ? `${name}[${at}]` : name,
        ),
  );
  return { ...extentsAlong(model, axes), columns };
}

/** One chain's draws in a column, unless any is not finite. */
function finiteDraws(
  { grid, first, chainStep, drawStep }: Column,
  chain: number,
  count: number,
): number[] | undefined {
  const draws = new Array<number>(count);
  for (let draw = 0; draw < count; draw++) {
    draws[draw] = grid.values[first + chain * chainStep + draw * drawStep];
    if (!Number.isFinite(draws[draw])) return undefined;
  }
  return draws;
}

function tableOf(
  { chains, draws, columns, note }: Frame,
  absent: string[],
  wanted: Wanted,
  rowsAllowed: number,
): Table {
  if (chains * draws === 0) throw new UnreadableDraws("has no draws.");
  requireRows(chains * draws, rowsAllowed);
  const reading = readHeader([...columns.map(({ heading }) => heading), ...absent], wanted);
  for (const [i, position] of reading.chains.flatMap(({ values }) => values).entries()) {
    if (columns[position]?.grid.isText !== false) {
      throw new UnreadableDraws(
        `holds something other than numbers for ${reading.names[i % reading.names.length]}.`,
      );
    }
  }
  const builder = new TableBuilder(reading);
  let [chain, draw] = [0, 0];
  const number = (position: number): number => {
    const column = columns[position];
    return column ? column.grid.values[column.first + chain * column.chainStep + draw * column.drawStep] : 0;
  };
  const row: Row = {
    number,
    label: number,
    refuse(position, name) {
      throw new UnreadableDraws(
        `has ${number(position)} for ${name} in draw ${draw + 1}. Every draw must be a finite number: look for an overflow.`,
      );
    },
  };
  for (chain = 0; chain < chains; chain++) {
    builder.startPart();
    const whole = builder.valuePositions?.map((position) => finiteDraws(columns[position], chain, draws));
    if (whole?.every((column) => column !== undefined)) builder.addRun(whole);
    else for (draw = 0; draw < draws; draw++) builder.add(row);
  }
  return builder.finish(note);
}

const APPROXIMATION = /^<CmdStan(MLE|VB|Pathfinder|Laplace)>$/;

function refuse(held: Held): never {
  const what =
    typeof held === "string" && held.startsWith("<") ? excerpt(held).replace(/^<|>$/g, "") : undefined;
  if (APPROXIMATION.test(`${held}`)) {
    throw new UnreadableDraws(`is a ${what}, which holds no draws from the posterior. Run "sample" instead.`);
  }
  throw new UnreadableDraws(
    `${what ? `is of type ${what}, which cannot be read as draws` : "holds no draws"}. Give an array, a data frame, or the path of a file as text. ` +
      'To convert a fit, try arviz.convert_to_inference_data(fit) or pandas.DataFrame({"name": values}) in Python, ' +
      "or posterior::as_draws_df(fit) in R.",
  );
}

const isTable = (held: Held): boolean =>
  held instanceof Grid ? held.shape.length > 0 : typeof held === "object" && held !== null;

/** The tables in what a program holds. Its errors complete a sentence that starts with the name of that. */
export function tablesIn(held: Held, wanted: Wanted, rowsAllowed: number): Table[] {
  if (held === null || typeof held === "string" || !isTable(held)) return refuse(held);
  if (held instanceof Grid) return [tableOf(unnamedFrame(held, wanted), [], wanted, rowsAllowed)];
  if (!Array.isArray(held) && held.with_burn_in__) {
    return tablesIn(held.with_burn_in__, wanted, rowsAllowed).map((table) => ({
      ...table,
      holdsBurnIn: true,
    }));
  }
  const entries = Array.isArray(held) ? [] : Object.entries(held);
  const variables = entries.filter(
    (entry): entry is [string, Grid] => entry[1] instanceof Grid && isTable(entry[1]),
  );
  if (variables.length > 0) {
    const leftOut = entries.flatMap(([name, item]) => (item === null ? [name] : []));
    return [tableOf(namedFrame(variables, wanted), leftOut, wanted, rowsAllowed)];
  }
  // What remains is a list of chains, or a record that holds them.
  const parts = Array.isArray(held) ? held : Object.values(held).filter(isTable);
  if (parts.length === 0) return refuse(held);
  let rowsLeft = rowsAllowed;
  return parts.flatMap((part) => {
    const tables = tablesIn(part, wanted, rowsLeft);
    for (const { rows } of tables) rowsLeft -= rows;
    return tables;
  });
}
