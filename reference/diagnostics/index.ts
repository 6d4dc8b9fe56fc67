/** How far to trust the draws of Markov chains, after Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021). */
export * from "./autocorrelation.ts";
export * from "./chains.ts";
export * from "./effective-sample-size.ts";
export * from "./monte-carlo-error.ts";
export * from "./r-hat.ts";
