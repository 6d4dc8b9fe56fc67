import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith, grade, startGrade, writeFiles } from "../../support/grade.ts";
import { hasPython } from "../../support/needs.ts";
import { tasksOf } from "./support.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

function watching(args, files, env) {
  const cwd = folderWith(files);
  const run = startGrade([...args, "--watch"], { cwd, env });
  onTestFinished(() => {
    run.child.kill("SIGINT");
    return run.finished;
  });
  const latest = () => JSON.parse(run.output.stdout.trim().split("\n").at(-1));
  return { ...run, cwd, latest };
}

describe("grade --watch", { timeout: 120_000 }, () => {
  test("follows new files, atomic saves, helpers, broken files and deletions", async () => {
    const { cwd, output, latest } = watching(["--json", "--html", "page.html"], {});
    const meanIs = (status) =>
      eventually(() => expect(tasksOf(latest()).yield_prior_mean.status).toBe(status));
    await eventually(() => expect(output.stderr).toContain("Found no work"));

    writeFiles(cwd, { "work.js": "export const yield_prior_mean = 1;" });
    await meanIs("fail");
    writeFiles(cwd, {
      "lib/help.js": "export const mean = 0.2;",
      "work.js.tmp": 'import { mean } from "./lib/help.js";\nexport const yield_prior_mean = mean;',
    });
    renameSync(join(cwd, "work.js.tmp"), join(cwd, "work.js"));
    await meanIs("pass");
    expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain("yield_prior_mean");
    writeFiles(cwd, { "lib/help.js": "export const mean = (;" });
    await meanIs("error");

    writeFiles(cwd, { "exercise-2.2.yaml": "hpd_95: [1, 2]" });
    rmSync(join(cwd, "work.js"));
    await eventually(() => expect(latest().exercises.map(({ id }) => id)).toEqual(["2.2"]));
  });

  test("marks only the exercise that changed, and a burst ends on its last save", async () => {
    const files = { "exercise-2.2.yaml": "hpd_95: [1, 2]", "exercise-2.3.yaml": "yield_prior_mean: 1" };
    const { cwd, output } = watching(["."], files);
    await eventually(() => expect(output.stdout).toContain("Watching"));
    for (const value of [2, 3, 4, 0.2])
      writeFiles(cwd, { "exercise-2.3.yaml": `yield_prior_mean: ${value}`, "notes.txt": `${value}` });
    await eventually(() => expect(output.stdout).toContain("Total 1/"));
    expect(output.stdout.match(/^Exercise 2\.2/gm)).toHaveLength(1);
  });

  test("refuses a path that does not exist", async () => {
    expect((await grade(["2.3", "nowhere", "--watch"], { cwd: folderWith() })).status).toBe(2);
  });

  test.skipIf(process.platform !== "linux" || !hasPython())(
    "Ctrl-C in a hang leaves nothing behind",
    async () => {
      const files = { "exercise-2.3.py": "yield_prior_mean = 0.2" };
      const { cwd, child, finished, latest } = watching(["2.3", "--json"], files);
      await eventually(() => expect(latest().score).toBe(1));
      const idle = descendantsOf(child.pid);
      // The loop must be one that the answer needs, or it would not be run.
      writeFiles(cwd, { "exercise-2.3.py": "yield_prior_mean = 1\nwhile True: yield_prior_mean += 1" });
      await eventually(() => expect(descendantsOf(child.pid).some((pid) => !idle.includes(pid))).toBe(true));
      const started = descendantsOf(child.pid);
      child.kill("SIGINT");
      expect(await finished).toMatchObject({ status: 1, stderr: "" });
      await eventually(() =>
        expect(started.filter((pid) => /\) [^Z]/.test(procFile(`${pid}/stat`)))).toEqual([]),
      );
      expect(readdirSync(cwd)).toEqual(["exercise-2.3.py"]);
    },
  );
});

function procFile(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function descendantsOf(pid) {
  const children = procFile(`${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
