import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const projectFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A folder holding these files, which is removed after the current test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bayes-grader-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Starts the built command. `finished` gives its status and output. */
export function startGrade(args, { cwd, env } = {}) {
  const child = spawn(process.execPath, [projectFile("dist/grade.cjs"), ...args], {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, GITHUB_ACTIONS: undefined, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const finished = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  return { child, output, finished };
}

export const grade = (args, options) => startGrade(args, options).finished;

/** Marks files as a student would, and gives the result with its tasks by name. */
export async function marked(exercise, files, ...options) {
  const { status, stdout, stderr } = await grade([exercise, "--json", ...options], {
    cwd: folderWith(files),
  });
  if (status === 2) throw new Error(stderr);
  const result = JSON.parse(stdout);
  const tasks = Object.fromEntries(
    result.exercises.flatMap((one) => one.tasks).map((task) => [task.name, task]),
  );
  return { status, result, tasks };
}
