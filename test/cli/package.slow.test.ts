import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, projectFile, writeFiles } from "../support/grade.ts";

it("works once packed and installed elsewhere: the command, a new course, the library and the API", () => {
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

  const [, example] = /```js file=mark.mjs\n(.*?)```/s.exec(readFileSync(projectFile("docs/api.md"), "utf8"));
  const work = readFileSync(projectFile("examples/right/exercise-2.3.ts"));
  writeFiles(cwd, { "mark.mjs": example, "class/ada/exercise-2.3.ts": work });
  expect(run(process.execPath, "mark.mjs")).toBe("10 of 10\nada 10\nverified\n");
});
