/** Laws that hold for every distribution or model, and the arbitraries and comparisons that they are built on. */
export * from "./arbitraries.ts";
export * from "./close.ts";
export * from "./distribution.ts";
export * from "./model.ts";
