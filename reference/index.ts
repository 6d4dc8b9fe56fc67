/** The mathematics of the course, as pure functions. Imported as `bayes-grader/reference`. */

export * from "./cosmology/index.ts";
export * from "./diagnostics/index.ts";
export * from "./distributions/index.ts";
export * from "./inference/index.ts";
export * from "./models/index.ts";
export * from "./numerics/index.ts";
export * from "./random.ts";
export * from "./sampling/index.ts";
