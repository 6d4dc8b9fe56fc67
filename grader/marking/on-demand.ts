export const markingOnDemand = {
  figures: () => import("./student-figures.ts"),
  written: () => import("./written.ts"),
  variants: () => import("./variant-keys.ts"),
};
