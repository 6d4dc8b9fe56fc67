export const markingOnDemand = {
  answersFile: () => import("./kept/answers-file.ts"),
  figures: () => import("./student-figures.ts"),
  written: () => import("./written.ts"),
  variants: () => import("./variant-keys.ts"),
};
