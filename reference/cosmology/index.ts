export * from "./distances.ts";
export * from "./flatness.ts";
export * from "./likelihoods.ts";
export * from "./posteriors.ts";
export * from "./toy-survey.ts";
