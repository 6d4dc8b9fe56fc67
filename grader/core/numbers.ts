import { range } from "../../reference/numerics/arrays.ts";

export const clamp = (x: number, least: number, most: number): number => Math.min(most, Math.max(least, x));

export const toFigures = (x: number, figures: number): number => Number(x.toPrecision(figures));

export const pairsOf = (count: number): number[][] =>
  range(count).flatMap((j) => range(j).map((i) => [i, j]));
