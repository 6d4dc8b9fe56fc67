export * from "./chain.ts";
export * from "./finite-kernel.ts";
export * from "./gibbs.ts";
export * from "./independent-draws.ts";
export * from "./metropolis-hastings.ts";
export * from "./stretch-move.ts";
