/** What every form of a model comes to: a log density, for any data set and point. */
import { isBlamedOn } from "../../../../schemas/causes.ts";
import type { Args } from "../../../../schemas/shape.ts";
import type { Failure } from "../../../core/program.ts";
import { failureVerdict } from "../../failure.ts";
import type { Verdict } from "../../kind.ts";

/** One data set, and values of the unknowns. */
export interface Query {
  data: Args;
  points: Args[];
}

export interface Density {
  /** Its log, up to a constant for the data set. NaN where the code gave no number. */
  log: number;
  /** Why there is no number. It costs marks only where the true density is above 0. */
  trouble?: Verdict;
  /** What Stan said in ruling out the point. */
  rejection?: string;
  /** What Stan said in ruling out the whole data set. */
  refusal?: string;
}

export interface Model {
  /** A density for each point of each query. Throws `ModelFailed`. */
  evaluate(queries: Query[]): Promise<Density[][]>;
  /** Quicker, but it may lose precision or fail where `evaluate` does not. So it can show only that a model is right. */
  evaluateRoughly?(query: Query): Promise<Density[]>;
  /** Each new data set takes a noticeable time. */
  isSlowToBuild?: boolean;
  /** Unknowns that went by their position, each with the name that the code has for it. */
  renamed?: [stated: string, own: string][];
  close?(): Promise<void>;
}

/** The model cannot be evaluated at all. */
export class ModelFailed extends Error {
  readonly verdict: Verdict & Pick<Failure, "output">;

  constructor(verdict: Verdict) {
    super(verdict.message);
    this.verdict = verdict;
  }
}

export const unreadable = (message: string): ModelFailed =>
  new ModelFailed({ status: "error", cause: "unreadable", message });

export const failed = (failure: Failure): ModelFailed => new ModelFailed(failureVerdict(failure));

/** An error that one point may cause, as the log of a negative number does. */
export const isOrdinaryError = ({ kind, cause }: Failure): boolean =>
  kind === "exception" && !isBlamedOn("blocked", cause);

/** Cuts the densities of all points into those of each query. */
export function byQuery(queries: Query[], densities: Density[]): Density[][] {
  const rest = [...densities];
  if (rest.length !== queries.flatMap(({ points }) => points).length)
    throw new Error("A model gave the wrong number of densities.");
  return queries.map(({ points }) => rest.splice(0, points.length));
}
