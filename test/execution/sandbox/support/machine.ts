import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, test } from "vitest";
import { packageRoot } from "../../../../grader/core/package-files.ts";
import { has } from "../../../support/needs.ts";

export const isRoot = process.getuid?.() === 0;
const ORDINARY_ID = 61001;

/** Root's `python3` may be one that an ordinary user cannot reach, and that a separate user must copy. */
export const pythonOf = (user) => (isRoot && user !== "root" ? "/usr/bin/python3" : "python3");
export const users = isRoot ? ["root", "ordinary"] : ["ordinary"];
export const hasBubblewrap = () =>
  process.platform === "linux" && has("bubblewrap", "bwrap", "--unshare-all", "--ro-bind", "/", "/", "true");

/** The processes whose command line, or name, holds this text. */
export const processesNamed = (text) =>
  readdirSync("/proc").filter((pid) => {
    try {
      const running = !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
      return running && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(text);
    } catch {
      return false;
    }
  });

/** A folder that stands for a machine: a home, a course and an installed copy of the launcher. */
export function makeMachine(user = users[0]) {
  const root = mkdtempSync(join(tmpdir(), "sandbox-test-"));
  const identity = isRoot && user === "ordinary" ? { uid: ORDINARY_ID, gid: ORDINARY_ID } : {};
  const path = (...steps) => join(root, ...steps);
  const graders = [];
  function write(file, contents = "secret", mode = 0o644) {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), contents, { mode });
    return path(file);
  }

  chmodSync(root, 0o755);
  write("package/package.json", "{}");
  write("package/dist/build.json", "{}");
  write("home/diary.txt");
  write("course/solution.ts");
  mkdirSync(path("tmp"));
  const copy = (from, to) => write(`package/dist/drivers/python/${to}`, readFileSync(from));
  copy(join(packageRoot, "grader/languages/python/driver/fork_server.py"), "fork_server.py");
  const driver = copy(join(import.meta.dirname, "driver.py"), "driver.py");
  const entryPoints = [join(import.meta.dirname, "grader-process.ts")];
  const outfile = path("package/dist/grade.mjs");
  buildSync({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  if (identity.uid) execFileSync("chown", ["-R", `${identity.uid}:${identity.gid}`, root]);
  const baseEnv = { PATH: process.env.PATH, HOME: path("home"), TMPDIR: path("tmp"), API_TOKEN: "secret" };

  const request = (changes) => ({
    ...{ language: "python", interpreter: pythonOf(user), options: [], driver, env: {} },
    ...{ files: [], cwd: ".", memoryMb: 1024, replyDescriptor: 3, ...changes },
  });

  function startGrader({ env = {}, cwd = root, ...options } = {}) {
    const settings = JSON.stringify({ hidden: [path("course")], ...options });
    const stdio = ["ignore", "inherit", "inherit", "ipc"];
    const child = spawn(process.execPath, [outfile, settings], {
      ...identity,
      cwd,
      env: { ...baseEnv, ...env },
      stdio,
    });
    const waiting = [];
    child.on("message", ({ serial, value, error }) =>
      error ? waiting[serial].reject(new Error(error)) : waiting[serial].resolve(value),
    );
    const send = (command, ...args) =>
      new Promise((resolve, reject) =>
        child.send({ serial: waiting.push({ resolve, reject }) - 1, command, args }),
      );
    async function launch(changes) {
      const id = await send("launch", request(changes));
      const names = ["run", "readFile", "cpuSeconds", "stop"];
      return Object.fromEntries(names.map((name) => [name, (...args) => send(name, id, ...args)]));
    }
    async function run(code, changes) {
      const launched = await launch(changes);
      const result = await launched.run(code);
      await launched.stop();
      return result;
    }
    async function close() {
      if (child.killed || !child.connected) return;
      await send("close");
      child.disconnect();
      await once(child, "exit");
    }
    graders.push(close);
    return { child, send, launch, run, close, output: (changes) => send("output", request(changes)) };
  }

  afterAll(async () => {
    await Promise.all(graders.map((close) => close()));
    rmSync(root, { recursive: true, force: true });
  });
  const execute = (command, ...args) => {
    const { status, stdout, stderr } = spawnSync(command, args, { ...identity, cwd: root, env: baseEnv });
    if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
    return `${stdout}`.trim();
  };
  return { path, write, startGrader, execute };
}

/** Each way of launching that this machine offers, as a label, a user and the launcher's options. */
export function configurations() {
  const bubblewrap = hasBubblewrap()
    ? users.flatMap((user) => [
        [`bubblewrap, ${user} user`, user, { isolation: "bubblewrap" }],
        [`fork server, ${user} user`, user, { isolation: "bubblewrap", reuse: true }],
      ])
    : [];
  const separate = isRoot ? [["separate-user", "root in a container", { isolation: "separate-user" }]] : [];
  const plain = [["none", users[0], { isolation: "none" }]];
  const portable = [["portable", users[0], { env: { BAYES_GRADER_PORTABLE: "1" } }]];
  return { bubblewrap, separate, plain, portable };
}

/** `test`, for a case that has a meaning only in some configurations. In the others it is not declared. */
export const testWhere = (applies) => (applies ? test : Object.assign(() => {}, { each: () => () => {} }));
