export const loopsOnDemand = {
  copy: () => import("./watched-copy.ts"),
};
