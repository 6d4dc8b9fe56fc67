export const variantsOnDemand = {
  lookUp: () => import("./look-up.ts"),
  open: () => import("../../course/variants/open.ts"),
  practice: () => import("./practice.ts"),
  threads: () => import("../author/verify/threads.ts"),
};
