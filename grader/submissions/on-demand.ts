export const submissionsOnDemand = {
  archive: () => import("./archive.ts"),
  markdown: () => import("./markdown/cells.ts"),
  writeUps: () => import("./write-ups/sections.ts"),
};
