import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      "bayes-grader/reference": source("reference/index.ts"),
      "bayes-grader/authoring": source("grader/course/authoring.ts"),
    },
  },
  test: {
    include: ["test/**/*.test.ts"],
    // Most tests wait on a child process, so no core need be left for the runner.
    maxWorkers: "100%",
    setupFiles: ["test/support/seed-properties.ts"],
    // A backstop for hangs only: no test asserts a speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
