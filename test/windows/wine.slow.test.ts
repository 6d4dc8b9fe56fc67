import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { processesNamed } from "../execution/sandbox/support/machine.ts";
import { folderWith, projectFile, writeFiles } from "../support/grade.ts";
import { hasWine, onWindows, startOnWindows } from "./support.ts";

const right = (ending) => readFileSync(projectFile(`examples/right/exercise-2.3.${ending}`), "utf8");
const FULL_MARKS = { status: 0, output: expect.stringContaining("Total 10/10") };

describe.skipIf(!hasWine())("on Windows' Node and Python, under Wine", () => {
  test.each(["py", "ts"])("right work in .%s earns full marks", async (ending) => {
    const cwd = folderWith({ [`my wörk/exercise-2.3.${ending}`]: right(ending).replaceAll("\n", "\r\n") });
    expect(await onWindows(["2.3", "my wörk"], cwd)).toMatchObject(FULL_MARKS);
  });

  test("a child that would outlive the driver is ended, and costs no marks", async () => {
    const seconds = `3600.${randomInt(1e9)}`;
    const child = `import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(${seconds})"])\n`;
    const cwd = folderWith({
      "exercise-2.3.py": `${child}${right("py")}\npareto_posterior = child and pareto_posterior`,
    });
    expect(await onWindows(["2.3"], cwd)).toMatchObject(FULL_MARKS);
    await expect.poll(() => processesNamed(seconds), { timeout: 30_000 }).toEqual([]);
  });

  test("a pool of processes runs the script's own function", async () => {
    const pool = `import multiprocessing
def quarter(x):
    return x / 4
if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        yield_posterior_mean = sum(pool.map(quarter, [80, 5]))`;
    const cwd = folderWith({ "exercise-2.3.py": `${right("py")}\n${pool}\n` });
    expect(await onWindows(["2.3"], cwd)).toMatchObject(FULL_MARKS);
  });

  test("work at the end of a path of over 260 characters is marked, with its data", async () => {
    const folder = "a-long-name-for-a-folder/".repeat(12);
    const cwd = folderWith({
      [`${folder}exercise-2.3.py`]: `${right("py")}\nyield_posterior_mean = float(open("../mean.txt").read())`,
      [`${folder}../mean.txt`]: "21.25",
    });
    expect(await onWindows(["2.3"], cwd)).toMatchObject(FULL_MARKS);
  });

  test("a conda Python that is not activated can do linear algebra", async () => {
    const solve =
      "import numpy\npareto_posterior = numpy.linalg.solve(numpy.eye(3), numpy.ones(3)).all() and pareto_posterior";
    const cwd = folderWith({ "exercise-2.3.py": `${right("py")}\n${solve}\n` });
    expect(await onWindows(["2.3", "--python", "C:\\conda\\python.exe"], cwd, "")).toMatchObject(FULL_MARKS);
  });

  test("--watch marks each save", async () => {
    const cwd = folderWith({ "exercise-2.3.ts": "export const nothing = 0;" });
    const { output } = startOnWindows(["2.3", "--watch"], cwd);
    await expect.poll(output, { timeout: 120_000 }).toContain("Total 0/10");
    writeFiles(cwd, { "exercise-2.3.ts": right("ts") });
    await expect.poll(output, { timeout: 120_000 }).toContain("Total 10/10");
  });

  test("a batch gives advice that can be followed there, and marks with --no-sandbox", async () => {
    const cwd = folderWith({ "class/a/exercise-2.3.py": right("py") });
    const batch = ["batch", "class", "--only", "2.3", "--out", "marks"];
    const refusal = await onWindows(batch, cwd);
    expect([refusal.status, /WSL/.test(refusal.output), /Install bubblewrap/.test(refusal.output)]).toEqual([
      2,
      true,
      false,
    ]);
    expect(await onWindows([...batch, "--no-sandbox"], cwd)).toMatchObject({
      status: 0,
      output: expect.stringContaining("mean 10 of 10"),
    });
  });
});
