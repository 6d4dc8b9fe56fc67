export const classOnDemand = {
  copying: () => import("./similarity/find-copying.ts"),
  othersVariants: () => import("./similarity/others-variants.ts"),
  queue: () => import("./queue/queue-pool.ts"),
  workbook: () => import("./workbook.ts"),
};
