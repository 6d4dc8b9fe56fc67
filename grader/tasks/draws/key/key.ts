import type { Random } from "../../../../reference/random.ts";
import type { Layer } from "../../../../schemas/figure.ts";
import type { Chain, Sample } from "../sample.ts";
import type { Summary } from "../summary.ts";

/** The true side of the figures, drawn when the course is compiled. */
export interface TrueLayers {
  marginals: Layer[];
  pair?: { columns: [number, number]; contours: Layer };
}

/** How far a key's draws can be trusted, by their worst column. */
export interface Quality {
  column: string;
  ess: number;
  rHat: number;
  chains: number;
  divergentShare: number;
}

/** A posterior as a solution or a named mistake gives it: as tables of densities, or as draws. */
export interface Key {
  /** The task's columns, with each vector as its elements. */
  names: string[];
  summary(): Summary;
  quantile(column: number, p: number): number;
  /** Of the pair that the figures show, to all the figures that the key has. */
  correlation(): number | undefined;
  layers(): TrueLayers;
  /** Rows that follow each column's marginal. */
  marginalDraws(random: Random): Chain;
  /** A student's right answer. A key of draws gives its own, whatever `rows` is. */
  asSample(rows: number, random: Random): Sample;
  /** Absent where it holds no draws. */
  quality?: Quality;
}
