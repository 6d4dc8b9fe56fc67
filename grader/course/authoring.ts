/** What an exercise's TypeScript can use besides the mathematics. Imported as `bayes-grader/authoring`. */
export * as fc from "fast-check";
export type { Figure, Layer } from "../../schemas/figure.ts";
export { once } from "../core/memo.ts";
export type { FigurePlan, Law, LawCase, TaskChecks, Work } from "../tasks/checks.ts";
export { type DensityGrid, gridOfDraws, sigmaContours } from "../tasks/figures/contours.ts";
export { curve, histogram, series, studentMark } from "../tasks/figures/layers.ts";
export { roundNumber } from "../tasks/inputs/arbitraries.ts";
export type { RandomCall, RandomChecks } from "../tasks/random/laws.ts";
export { formatNumber, formatValue } from "../tasks/values/format.ts";
export { type DataRow, numberRows, readRows } from "./data-file.ts";
