export const classOnDemand = {
  queue: () => import("./queue/queue-pool.ts"),
  workbook: () => import("./workbook.ts"),
};
