export * from "./arrays.ts";
export * from "./gauss-legendre.ts";
export * from "./interpolation.ts";
export * from "./linear-algebra.ts";
export * from "./optimise.ts";
export * from "./quadrature.ts";
export * from "./roots.ts";
export * from "./special/index.ts";
