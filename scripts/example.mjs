// Marks an exercise that has a mistake, and then the mended work.
import { spawnSync } from "node:child_process";

function grade(path) {
  console.log(`\n$ grade exercise-2.3 ${path}\n`);
  return spawnSync(process.execPath, ["dist/grade.cjs", "exercise-2.3", path], { stdio: "inherit" }).status;
}

const [mistaken, mended] = [grade("examples/with-a-mistake"), grade("examples/right/exercise-2.3.ts")];
process.exitCode = mistaken === 1 && mended === 0 ? 0 : 1;
