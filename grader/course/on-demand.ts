export const courseOnDemand = {
  cache: () => import("./compile-cache.ts"),
  compiler: () => import("./compile.ts"),
  scriptChecks: () => import("./script-checks.ts"),
};
