// Mutates the rules that decide whose mark goes where: npm run mutation -- test/mutation/class.config.mjs
import usual from "../../stryker.config.mjs";

process.env.MUTATION_TESTS = "test/workflows/class/rules";

export default {
  ...usual,
  mutate: [
    "import/{ways,match-rows,enrol,roster,choose-attempt}.ts",
    "standings/{standing,flags,scheme}.ts",
    "manual-marks/basis.ts",
    "publish/upload.ts",
  ].map((files) => `grader/workflows/class/${files}`),
  incremental: false,
  concurrency: 1,
  thresholds: { high: 95, low: 85, break: 85 },
};
