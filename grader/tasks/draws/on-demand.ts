/** What only compiling and verifying need. */
export const drawsOnDemand = {
  readKey: () => import("./key/read-key.ts"),
  audit: () => import("./key/audit.ts"),
};
