/** Draws as they were read, from text or from an object. */
import { remember } from "../../../core/memo.ts";
import { thousands } from "../../../core/words.ts";
import type { ColumnPositions, Reading } from "./columns.ts";
import { MAX_ROWS, UnreadableDraws } from "./unreadable.ts";

/** The rows of one table that share a chain label, in the table's order. */
export interface ChainFile {
  /** The draws of each of the task's columns. */
  columns: number[][];
  /** Empty if the table does not number its draws. */
  iterations: number[];
  /** Absent if the table has no weights. */
  logWeights?: number[];
}

export interface Table {
  /** The task's columns, with each vector as its elements. */
  names: string[];
  runs: ChainFile[];
  rows: number;
  notes: string[];
  divergences: number;
  /** It is a sampler's whole record, from which its owner cannot take the burn-in. */
  holdsBurnIn?: boolean;
}

/** One row of a table. */
export interface Row {
  /** NaN for a cell that holds no number. */
  number(position: number): number;
  label(position: number): string | number;
  /** Throws for a cell that should hold a finite number. */
  refuse(position: number, name: string): never;
}

export function requireRows(rows: number, allowed: number): void {
  if (rows <= allowed) return;
  throw new UnreadableDraws(
    `goes past the limit of ${thousands(MAX_ROWS)} rows for a task. Thin the chains.`,
  );
}

const IS_SET = /^\s*(1(\.0*)?|true)\s*$/i;

function hasLabels(row: Row, positions: number[], labels: (string | number)[]): boolean {
  for (let i = 0; i < labels.length; i++) if (row.label(positions[i]) !== labels[i]) return false;
  return true;
}

/** Sorts rows into chains by their labels. */
export class TableBuilder {
  private readonly runs = new Map<string, ChainFile>();
  /** For each chain of the reading: the labels and the run of the row above. */
  private above: { labels: (string | number)[]; run: ChainFile }[] = [];
  private parts = 0;
  private rows = 0;
  private divergences = 0;

  constructor(private readonly reading: Reading) {}

  /** The rows that follow are of other chains, whatever their labels. */
  startPart(): void {
    this.parts++;
    this.above = [];
  }

  /** Where the task's columns are, if nothing else in a row is read. Whole runs may then be added at once. */
  get valuePositions(): number[] | undefined {
    const [{ values, labels, iteration, weight, divergent }, ...others] = this.reading.chains;
    const isBare = others.length + labels.length === 0 && (iteration ?? weight ?? divergent) === undefined;
    return isBare ? values : undefined;
  }

  /** Adds a part's only run, whose draws are all finite. */
  addRun(columns: number[][]): void {
    this.runs.set(`${this.parts}`, { columns, iterations: [] });
    this.rows += columns[0].length;
  }

  add(row: Row): void {
    const { chains, names } = this.reading;
    for (let chain = 0; chain < chains.length; chain++) {
      const { values, iteration, weight, weightIsLog, divergent } = chains[chain];
      const above = this.above[chain];
      const isSameRun = above !== undefined && hasLabels(row, chains[chain].labels, above.labels);
      const run = isSameRun ? above.run : this.enterRun(row, chains[chain], chain);
      for (let column = 0; column < values.length; column++) {
        const value = row.number(values[column]);
        if (!Number.isFinite(value)) row.refuse(values[column], names[column]);
        run.columns[column].push(value);
      }
      if (iteration !== undefined) run.iterations.push(row.number(iteration));
      if (weight !== undefined) {
        run.logWeights?.push(weightIsLog ? row.number(weight) : Math.log(row.number(weight)));
      }
      if (divergent !== undefined && IS_SET.test(`${row.label(divergent)}`)) this.divergences++;
      this.rows++;
    }
  }

  finish(...notes: (string | undefined)[]): Table {
    const { names, assumption } = this.reading;
    return {
      names,
      runs: [...this.runs.values()],
      rows: this.rows,
      notes: [assumption, ...notes].filter((note) => note !== undefined),
      divergences: this.divergences,
    };
  }

  private enterRun(row: Row, positions: ColumnPositions, chain: number): ChainFile {
    const labels = positions.labels.map((position) => row.label(position));
    const run = remember(this.runs, `${this.parts},${chain},${labels}`, () => ({
      columns: positions.values.map(() => []),
      iterations: [],
      logWeights: positions.weight === undefined ? undefined : [],
    }));
    this.above[chain] = { labels, run };
    return run;
  }
}
