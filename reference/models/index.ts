export * from "./coin-bias.ts";
export * from "./linear-model.ts";
export * from "./mixture-weight.ts";
export * from "./normal-unknown-variance.ts";
export * from "./occam-factor.ts";
export * from "./robust-regression.ts";
export * from "./screening.ts";
export * from "./testimony.ts";
