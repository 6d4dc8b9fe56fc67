import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plainLevel } from "../../../grader/execution/sandbox/plain.ts";
import { removeFolder } from "../../../grader/execution/sandbox/temporary-folders.ts";
import { folderOf, zipOf } from "../../submissions/support.ts";
import { projectFile } from "../../support/grade.ts";

/** Unpacks a zip as the search for work does, and waits. */
async function startSearch(env) {
  const zip = join(folderOf({ "work.zip": await zipOf({ "exercise-2.3.py": "a = 1" }) }), "work.zip");
  const code = `const { openSubmission } = await import("./grader/submissions/open-submission.ts");
await openSubmission(${JSON.stringify(zip)}, []); console.log("open"); process.stdin.resume();`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", code], {
    cwd: projectFile("."),
    env: { ...process.env, ...env },
  });
  await once(child.stdout, "data");
  return () => child.kill("SIGKILL") && once(child, "exit");
}
const foldersIn = (parent) => readdirSync(parent).filter((name) => name.startsWith("bayes-grader"));

test("a killed run's folders are removed, and another run's are not", async () => {
  const TMPDIR = folderOf();
  const [killFirst, killSecond] = [await startSearch({ TMPDIR }), await startSearch({ TMPDIR })];
  expect(foldersIn(TMPDIR)).toHaveLength(2);
  await killFirst();
  await expect.poll(() => foldersIn(TMPDIR), { timeout: 30_000 }).toHaveLength(1);
  await killSecond();
  await expect.poll(() => foldersIn(TMPDIR), { timeout: 30_000 }).toEqual([]);
});

test("without a shell to do that, the next run removes them", async () => {
  const env = { TMPDIR: folderOf(), BAYES_GRADER_PORTABLE: "1" };
  await (await startSearch(env))();
  const [left] = foldersIn(env.TMPDIR);
  const kill = await startSearch(env);
  expect(existsSync(join(env.TMPDIR, left))).toBe(false);
  expect(foldersIn(env.TMPDIR)).toHaveLength(1);
  await kill();
});

test("a folder that cannot be removed is no error", async () => {
  await expect(removeFolder(join(folderOf(), "x".repeat(5000)))).resolves.toBeUndefined();
});

test("without process groups, taskkill is asked to end the whole tree", async () => {
  const taskkill = join(folderOf({ taskkill: '#!/bin/sh\necho "$@" > "$0.asked"' }), "taskkill");
  chmodSync(taskkill, 0o755);
  const launched = await plainLevel({ proc: false, processGroups: false, taskkill }).start({
    interpreter: { command: "/bin/cat", runtime: [], libraries: [], env: {} },
    ...{ args: [], env: {}, files: [], cwd: "work", memoryMb: 100, replyDescriptor: 1 },
  });
  await launched.stop();
  expect(readFileSync(`${taskkill}.asked`, "utf8")).toMatch(/^\/pid \d+ \/t \/f\n$/);
});
