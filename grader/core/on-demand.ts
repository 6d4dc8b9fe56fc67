/**
 * What a student's check can do without, and so loads only on use. A room keeps all of its `import()` calls in a
 * file of this name, and the build makes each a chunk of its own.
 */
export const coreOnDemand = {
  atomically: () => import("atomically"),
  importFile: () => import("./start-up/import-file.ts"),
  random: () => import("../../reference/random.ts"),
};
