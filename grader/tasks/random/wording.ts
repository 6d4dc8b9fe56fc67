import { toFigures } from "../../core/numbers.ts";

/** How feedback speaks of the points that it tests. */
export interface Wording {
  /** Such as "your draws". */
  points: string;
  /** The name of each coordinate. */
  coordinates: string[];
}

export const rounded = (x: number, figures = 3): number => toFigures(x, figures);

/** Two numbers, with just enough figures to tell them apart. */
export function apart(a: number, b: number): [number, number] {
  let figures = 3;
  while (figures < 8 && rounded(a, figures) === rounded(b, figures)) figures++;
  return [rounded(a, figures), rounded(b, figures)];
}

/** " in y" where there are several coordinates to tell apart. */
export const inCoordinate = ({ coordinates }: Wording, index: number): string =>
  coordinates.length > 1 ? ` in ${coordinates[index]}` : "";
