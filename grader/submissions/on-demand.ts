export const submissionsOnDemand = { archive: () => import("./archive.ts") };
