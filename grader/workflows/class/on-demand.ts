export const classOnDemand = {
  copying: () => import("./similarity/find-copying.ts"),
  queue: () => import("./queue/queue-pool.ts"),
  workbook: () => import("./workbook.ts"),
};
