export * from "./bayes-factors.ts";
export * from "./bayes-rule.ts";
export * from "./beta-binomial.ts";
export * from "./dirichlet-multinomial.ts";
export * from "./gamma-poisson.ts";
export * from "./mixture-prior.ts";
export * from "./normal-mean.ts";
export * from "./uniform-pareto.ts";
