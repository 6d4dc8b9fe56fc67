export const variantCodeOnDemand = { esbuild: () => import("esbuild") };
