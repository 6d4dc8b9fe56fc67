import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { open } from "../execution/runner/support.ts";
import { folderWith, grade } from "../support/grade.ts";
import { hasPython } from "../support/needs.ts";

describe.skipIf(!hasPython())("a statement whose effect the graph does not know", () => {
  const WORK = {
    "changes-its-argument":
      "total = np.zeros(1)\nnp.add(np.ones(1), 20.25, total)\nyield_posterior_mean = total[0]",
    "sets-a-library":
      "import csv\ncsv.field_size_limit(85)\nyield_posterior_mean = csv.field_size_limit() / 4",
    "prevents-an-error":
      "count = np.zeros(1, int)\nnp.add(count, 4, count)\ndef yield_posterior_mean(): return 85 / int(count[0])",
  };

  test("costs no marks in a batch", async () => {
    const files = Object.entries(WORK).map(([name, code]) => [
      `class/${name}/work.py`,
      `import numpy as np\n${code}`,
    ]);
    const cwd = folderWith(Object.fromEntries(files));
    await grade(["batch", "class", "--only", "2.3", "--out", "marks"], { cwd });
    for (const name of Object.keys(WORK)) {
      const { exercises } = JSON.parse(readFileSync(join(cwd, `marks/results/${name}.json`), "utf8"));
      const task = exercises[0].tasks.find((one) => one.name === "yield_posterior_mean");
      expect(task.status, name).toBe("pass");
    }
  });

  test("is suspected only by the tasks that share an object with it", async () => {
    const code = `import numpy as np
scale = 2 * 3
data = np.ones(3)
def loglike(x): return -x * x / scale
def with_data(x): return loglike(x) * data.sum()
chain = [with_data(x) for x in range(9)]
print(chain[0])
choice = "b"`;
    const names = ["loglike", "with_data", "choice"];
    const { dependencies } = await open("py", code, { wanted: { names } }).load();
    expect(names.filter((name) => dependencies.leavesOut(name))).toEqual(["with_data"]);
  });
});
