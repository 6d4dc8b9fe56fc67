import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderWith, projectFile } from "../support/grade.ts";
import { has, TOOLS_PREFIX } from "../support/needs.ts";

const WINEPREFIX = `${TOOLS_PREFIX}-wine`;
export const hasWine = () =>
  has("Wine, as .ci/install-wine sets it up", "test", "-e", `${WINEPREFIX}/installed-by`);

/** The PATH of an activated conda environment. */
export const ACTIVATED = "C:\\conda;C:\\conda\\Library\\bin;C:\\conda\\Scripts";

/** Starts the built command on Windows' Node. Its output goes to a file, since Node under Wine cannot use a Unix pipe. */
export function startOnWindows(args, cwd, WINEPATH = ACTIVATED) {
  const log = join(folderWith(), "output.txt");
  const descriptor = openSync(log, "a");
  const child = spawn("wine", ["C:\\node\\node.exe", `Z:${projectFile("dist/grade.cjs")}`, ...args], {
    cwd,
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      LANG: "C.UTF-8",
      WINEDEBUG: "-all",
      WINEPREFIX,
      WINEPATH,
    },
    stdio: ["ignore", descriptor, descriptor],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  return { output, finished: once(child, "exit").then(([status]) => ({ status, output: output() })) };
}

export const onWindows = (...settings) => startOnWindows(...settings).finished;
