import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { GradeError, messageOf } from "../errors.ts";
import type { Host } from "./host.ts";
import { locateInterpreter } from "./interpreter.ts";
import type { Exit, Launched, LaunchRequest } from "./launcher.ts";
import { cpuSecondsOf, processTree, signal } from "./process-tree.ts";
import { readFileInside } from "./read-inside.ts";

export async function launchPlain(request: LaunchRequest, host: Host): Promise<Launched> {
  const interpreter = locateInterpreter(request.language, request.interpreter);
  const work = await mkdtemp(join(tmpdir(), "bayes-grader-"));
  await mkdir(join(work, request.cwd), { recursive: true });
  for (const { from, to } of request.files) {
    await mkdir(dirname(join(work, to)), { recursive: true });
    await copyFile(from, join(work, to));
  }
  const limits = host.prlimit ? [host.prlimit, `--data=${request.memoryMb * 2 ** 20}`, "--core=0"] : [];
  const [command, ...args] = [...limits, interpreter, ...request.options, request.driver];
  const threads = { OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };
  const child = spawn(command, args, {
    cwd: join(work, request.cwd),
    env: { ...process.env, ...threads, ...request.env },
    detached: host.processGroups,
    stdio: request.replyDescriptor === 1 ? "pipe" : ["pipe", "ignore", "pipe", "pipe"],
  });
  const requests = (child.stdin as Writable).on("error", () => {});
  const errors = child.stderr as Readable;
  let stderr = "";
  errors.setEncoding("utf8").on("data", (text) => {
    stderr = (stderr + text).slice(-4096);
  });
  await once(child, "spawn").catch(async (error) => {
    await rm(work, { recursive: true, force: true });
    throw new GradeError(`Cannot start ${interpreter}: ${messageOf(error)}`);
  });
  const pid = child.pid as number;
  const kill = (): void => {
    if (host.proc) for (const each of processTree(pid)) signal(each, "SIGKILL");
    if (host.processGroups) signal(-pid, "SIGKILL");
    else child.kill("SIGKILL");
  };
  const drained = new Promise((resolve) => errors.once("close", resolve));
  const exited = once(child, "exit").then(async ([code, signal]): Promise<Exit> => {
    kill();
    await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, 200).unref())]);
    return { code, signal, stderr };
  });
  return {
    requests,
    replies: (child.stdio[request.replyDescriptor] as Readable).on("error", () => {}),
    exited,
    cpuSeconds: () => (host.proc ? cpuSecondsOf(processTree(pid)) : undefined),
    interrupt: () => void (host.processGroups && child.kill("SIGINT")),
    readFile: (path, maxBytes) => readFileInside(work, path, maxBytes),
    async stop() {
      kill();
      await exited;
      for (const stream of child.stdio) stream?.destroy();
      await rm(work, { recursive: true, force: true });
    },
  };
}
