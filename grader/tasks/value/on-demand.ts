export const valueOnDemand = { monteCarlo: () => import("./monte-carlo.ts") };
