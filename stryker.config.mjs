export default {
  mutate: ["reference/**/*.ts"],
  plugins: ["./test/mutation/runner.mjs"],
  testRunner: "in-process",
  coverageAnalysis: "perTest",
  incremental: true,
  reporters: ["clear-text", "html", "json", "progress-append-only"],
  clearTextReporter: { reportTests: false, reportMutants: false },
  thresholds: { high: 95, low: 90, break: 90 },
  // The runner stops endless loops by counting, so the clock can be generous to a busy machine.
  timeoutMS: 45_000,
  timeoutFactor: 5,
  dryRunTimeoutMinutes: 20,
  testRunnerNodeArgs: ["--max-old-space-size=1024"],
  // Nothing checks types here, and TypeScript 7 lacks the API with which Stryker would rewrite its config.
  disableTypeChecks: false,
  ignorePatterns: ["/tsconfig*.json", "/dist", "/docs"],
};
