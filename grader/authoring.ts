/** What an exercise's TypeScript can use besides the mathematics. Imported as `bayes-grader/authoring`. */
export * as fc from "fast-check";
export type { Figure, Layer } from "../schemas/figure.ts";
export type { FigurePlan, Law, LawCase, TaskChecks, Work } from "./course/checks.ts";
export { type DataRow, numberRows, readRows } from "./course/data-file.ts";
export { type DensityGrid, gridOfDraws, sigmaContours } from "./figures/contours.ts";
export { curve, histogram, series, studentMark } from "./figures/layers.ts";
export { roundNumber } from "./inputs/arbitraries.ts";
export { once } from "./memo.ts";
export { formatNumber, formatValue } from "./values/format.ts";
