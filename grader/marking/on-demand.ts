export const markingOnDemand = { figures: () => import("./student-figures.ts") };
