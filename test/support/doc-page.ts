import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { folderWith, projectFile, writeFiles } from "./grade.ts";

const BLOCK = /(<!-- not run -->\s*)?^```(\w*)(?: file=(\S+))?\n([\s\S]*?)^```$/gm;

/** The commands of a fenced block, each with the lines that it should print. */
function commandsIn(language, body) {
  const lines = body.replaceAll("\\\n", " ").split("\n").filter(Boolean);
  if (language === "sh") return lines.map((command) => ({ command, shown: [] }));
  if (language === "ipython")
    return lines
      .filter((line) => line.startsWith("!"))
      .map((line) => ({ command: line.slice(1), shown: [] }));
  if (language !== "console") return [];
  const commands = [];
  for (const line of lines) {
    if (line.startsWith("$ ")) commands.push({ command: line.slice(2), shown: [] });
    else commands.at(-1).shown.push(line);
  }
  return commands;
}

const squeezed = (text) => text.replace(/\s+/g, " ").trim();

/**
 * Follows a page of the docs from top to bottom in one folder, with the built `grade` on PATH.
 * - A block marked `file=PATH` after its language is written to that file.
 * - Each line of an `sh` block is a command, as is each `!` line of an `ipython` block.
 * - In a `console` block, `$ ` starts a command. The other lines must be in its output; `...` stands for any text.
 * - A command must exit with 0, unless it ends in `# exits with N`. Each has a shell of its own, so `cd` does not last.
 * - A block after `<!-- not run -->` is left out.
 * Gives the folder and the commands that ran.
 */
export function followPage(page, { cwd = folderWith(), env = {} } = {}) {
  const bin = folderWith({
    grade: `#!/bin/sh\nexec "${process.execPath}" "${projectFile("dist/grade.cjs")}" "$@"\n`,
  });
  chmodSync(join(bin, "grade"), 0o755);
  const PATH = bin + delimiter + process.env.PATH;
  const ran = [];
  for (const [, isLeftOut, language, file, body] of readFileSync(projectFile(page), "utf8").matchAll(BLOCK)) {
    if (isLeftOut) continue;
    if (file) writeFiles(cwd, { [file]: body });
    for (const { command, shown } of file ? [] : commandsIn(language, body)) {
      const { status, stdout, stderr } = spawnSync("sh", ["-c", command], {
        cwd,
        env: { ...process.env, FORCE_COLOR: undefined, GITHUB_ACTIONS: undefined, PATH, ...env },
        encoding: "utf8",
      });
      const expected = Number(/# exits with (\d+)$/.exec(command)?.[1] ?? 0);
      expect(status, `${command}\n${stdout}${stderr}`).toBe(expected);
      for (const part of shown.flatMap((line) => line.split("...")))
        expect(squeezed(stdout + stderr), command).toContain(squeezed(part));
      ran.push(command);
    }
  }
  return { folder: cwd, ran };
}
