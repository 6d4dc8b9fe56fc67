export * from "./coin-bias.ts";
export * from "./linear-model.ts";
export * from "./occam-factor.ts";
export * from "./screening.ts";
export * from "./testimony.ts";
