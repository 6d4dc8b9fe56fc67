export const tasksOnDemand = {
  arbitraries: () => import("./inputs/arbitraries.ts"),
  functionInputs: () => import("./function/generate.ts"),
  randomSettings: () => import("./random/prepare.ts"),
  randomFigures: () => import("./random/figures.ts"),
};
