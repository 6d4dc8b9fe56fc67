export const languagesOnDemand = {
  answers: () => import("./yaml/answers.ts"),
  rParameters: () => import("./r/parameters.ts"),
};
