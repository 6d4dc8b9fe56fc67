export const valuesOnDemand = { arithmetic: () => import("./arithmetic.ts") };
