export const tasksOnDemand = {
  arbitraries: () => import("./inputs/arbitraries.ts"),
  functionInputs: () => import("./function/generate.ts"),
  modelDiagnosis: () => import("./model/diagnose.ts"),
  modelInputs: () => import("./model/generate.ts"),
  stan: () => import("./model/stan/open-stan.ts"),
  randomSettings: () => import("./random/prepare.ts"),
  randomFigures: () => import("./random/figures.ts"),
};
