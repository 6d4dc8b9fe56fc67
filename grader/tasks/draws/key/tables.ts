/** Reads and checks a posterior that is given as tables of densities. */
import {
  type DensityTable,
  fromTable,
  type JointDensityTable,
  type TabulatedDistribution,
  trapezoidWeights,
} from "../../../../reference/distributions/tabulated.ts";
import { requireNonNegative, requireThat } from "../../../../reference/domain.ts";
import { maximum, normalise } from "../../../../reference/numerics/arrays.ts";
import type { Raw } from "../../../core/program.ts";

export interface Joint extends JointDensityTable {
  columns: [number, number];
  /** The probability of each point of the table, row after row. */
  masses: number[];
}

export interface Posterior {
  marginals: TabulatedDistribution[];
  joint?: Joint;
}

/** How far, in sds, a quantile may move when every other point is dropped. The error is some 60 times less. */
const COARSENESS_ALLOWED = 0.02;

function fieldsOf(raw: Raw | undefined, what: string): Record<string, Raw | undefined> {
  requireThat(typeof raw === "object" && raw !== null && !Array.isArray(raw), `${what} must be a record`);
  return raw;
}

function numbersOf(raw: Raw | undefined, what: string): number[] {
  requireThat(
    Array.isArray(raw) && raw.every((x) => typeof x === "number"),
    `${what} must be a list of numbers`,
  );
  return raw;
}

/** The `density`, or else the exponential of the `log_density`, as one list. */
function densityOf(fields: Record<string, Raw | undefined>, what: string): number[] {
  const given = fields.density ?? fields.log_density;
  const values = numbersOf(
    Array.isArray(given) ? given.flat() : given,
    `the density or log_density of ${what}`,
  );
  if (fields.density) return values;
  const peak = maximum(values);
  return values.map((value) => Math.exp(value - peak));
}

function marginalOf(raw: Raw | undefined, name: string): TabulatedDistribution {
  const fields = fieldsOf(raw, `${name}, with x and density,`);
  const table: DensityTable = {
    x: numbersOf(fields.x, `the x of ${name}`),
    density: densityOf(fields, name),
  };
  const marginal = fromTable(table);
  const halve = (values: readonly number[]) =>
    values.filter((_, i) => i % 2 === 0 || i === values.length - 1);
  const coarse = fromTable({ x: halve(table.x), density: halve(table.density) });
  const shift = maximum(
    [0.05, 0.25, 0.5, 0.75, 0.95].map((p) => Math.abs(coarse.quantile(p) - marginal.quantile(p))),
  );
  requireThat(
    shift < COARSENESS_ALLOWED * marginal.sd,
    `the grid of ${name} is too coarse: give more points`,
  );
  return marginal;
}

function jointOf(raw: Raw, names: string[]): Joint {
  const fields = fieldsOf(raw, "joint");
  const [first = -1, second = -1] = [fields.columns].flat().map((name) => names.indexOf(String(name)));
  requireThat(
    first >= 0 && second >= 0 && first !== second,
    "the columns of joint must name two of the task's",
  );
  const [x, y] = [numbersOf(fields.x, "the x of joint"), numbersOf(fields.y, "the y of joint")];
  const values = densityOf(fields, "joint");
  requireThat(
    values.length === x.length * y.length,
    "joint must have a row for each x and a column for each y",
  );
  requireNonNegative("the density of joint", values);
  const [dx, dy] = [trapezoidWeights(x), trapezoidWeights(y)];
  return {
    columns: [first, second],
    x,
    y,
    density: x.map((_, i) => values.slice(i * y.length, (i + 1) * y.length)),
    masses: normalise(values.map((value, k) => value * dx[Math.floor(k / y.length)] * dy[k % y.length])),
  };
}

function jointMean({ x, y, masses }: Joint, f: (x: number, y: number) => number): number {
  return masses.reduce((total, mass, k) => total + mass * f(x[Math.floor(k / y.length)], y[k % y.length]), 0);
}

/** How far the joint table's own means and sds may be from the marginals', in sds. */
const JOINT_ERROR_ALLOWED = 0.02;

function requireAgreement(joint: Joint, marginals: TabulatedDistribution[], names: string[]): void {
  joint.columns.forEach((column, axis) => {
    const { mean, sd } = marginals[column];
    const moment = (power: number): number =>
      jointMean(joint, (...point) => ((point[axis] - mean) / sd) ** power);
    requireThat(
      Math.max(Math.abs(moment(1)), Math.abs(Math.sqrt(moment(2)) - 1)) < JOINT_ERROR_ALLOWED,
      `joint disagrees with the marginal of ${names[column]}: it needs a row for each x, and a fine, wide grid`,
    );
  });
}

/** Throws a `RangeError` for tables that cannot be marked by. */
export function posteriorOf(raw: Raw, names: string[]): Posterior {
  const fields = fieldsOf(raw, "it");
  const marginals = names.map((name) => marginalOf(fields[name], name));
  const joint = fields.joint ? jointOf(fields.joint, names) : undefined;
  if (joint) requireAgreement(joint, marginals, names);
  return { marginals, joint };
}

export function correlationOf({ marginals, joint }: Posterior): number | undefined {
  if (!joint) return undefined;
  const [a, b] = joint.columns.map((column) => marginals[column].mean);
  const moment = (i: number, j: number): number => jointMean(joint, (x, y) => (x - a) ** i * (y - b) ** j);
  return moment(1, 1) / Math.sqrt(moment(2, 0) * moment(0, 2));
}
