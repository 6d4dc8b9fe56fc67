import { execFile } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { grade, writeFiles } from "../../../support/grade.ts";

const run = promisify(execFile);

/** Builds a zip, and sets it up as Gradescope does. `files` lie in the instructor's folder. */
export async function autograder(args, files = {}, prepare = async (_desk) => {}) {
  const outer = mkdtempSync(join(tmpdir(), "bayes-grader-test-"));
  const [desk, root, tools] = ["desk", "autograder", "tools"].map((name) => join(outer, name));
  for (const folder of [desk, root, tools]) mkdirSync(folder);
  // Open to all, so that only the autograder's own care keeps a submission out.
  for (const folder of [outer, root]) chmodSync(folder, 0o755);
  writeFiles(desk, files);
  await prepare(desk);
  const built = await grade(["gradescope", ...args], { cwd: desk });
  expect(built.status, built.stderr).toBe(0);
  await run("unzip", ["-q", join(desk, "autograder.zip"), "-d", join(root, "source")]);
  rmSync(desk, { recursive: true });
  copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));

  for (const installer of ["apt-get", "curl", "npm"])
    writeFileSync(join(tools, installer), '#!/bin/sh\necho "$0 was called" >&2\nexit 1\n', { mode: 0o755 });
  const script = (path, more) =>
    run(join(root, path), {
      cwd: root,
      env: {
        PATH: `${tools}:${process.env.PATH}`,
        AUTOGRADER_ROOT: root,
        AUTOGRADER_PYTHON_HOME: "/usr",
        BAYES_GRADER_ISOLATION: "separate-user",
        ...more,
      },
    });
  await script("source/setup.sh");
  return {
    root,
    advice: built.stdout,
    remove: () => rmSync(outer, { recursive: true }),
    /** The results of a submission, with the tests by name and what the staff would read. */
    async submit(submission, env) {
      for (const name of ["submission", "results"]) {
        rmSync(join(root, name), { recursive: true, force: true });
        mkdirSync(join(root, name));
      }
      writeFiles(join(root, "submission"), submission);
      const { stdout, stderr } = await script("run_autograder", env);
      const results = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
      const named = Object.fromEntries((results.tests ?? []).map((one) => [one.name, one]));
      return { ...results, named, log: stdout + stderr };
    },
  };
}
