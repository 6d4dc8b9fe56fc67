import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, projectFile } from "../support/grade.ts";

it("works once packed and installed elsewhere: the command, a new course and the library", () => {
  const cwd = folderWith({ "package.json": "{}" });
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  const tarball = run("npm", "pack", "--ignore-scripts", "--silent", projectFile(""))
    .trim()
    .split("\n")
    .at(-1);
  run("npm", "install", "--prefer-offline", "--ignore-scripts", `./${tarball}`);
  const grade = join(cwd, "node_modules/.bin/grade");

  expect(run(grade, "exercise-2.3", projectFile("examples/right/exercise-2.3.ts"))).toContain("Total 10/10");
  run(grade, "new", "course", "--lang", "ts");
  expect(run(grade, "verify", "course")).toContain("1 exercise verified");
  const program = 'import { beta } from "bayes-grader/reference"; console.log(beta(1, 3).mean);';
  expect(run(process.execPath, "--input-type=module", "-e", program)).toBe("0.25\n");
});
