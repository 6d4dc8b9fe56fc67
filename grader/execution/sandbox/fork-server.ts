import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Launched } from "../../core/launcher.ts";
import { innermost, namespaceControl, untilReady } from "./bubblewrap.ts";
import {
  bubblewrapCommand,
  kernelCapsTasks,
  SCRATCH,
  type Tools,
  writablePlaces,
} from "./bubblewrap-command.ts";
import { HeldFolder } from "./held-folder.ts";
import type { Level, Plan } from "./level.ts";
import { MAX_TASKS, MEBIBYTE } from "./limits.ts";
import { childrenOf, fieldOf, readProc, signal } from "./process-tree.ts";
import { environment, scratchFolders } from "./scratch.ts";
import { type SystemCalls, systemCalls } from "./seccomp.ts";
import { buffered, type Ending, endingOf, keepTail, spawnDriver, supervise } from "./supervise.ts";

/** For the caches that libraries write as they are imported. */
const SERVER_DISK_BYTES = 16 * MEBIBYTE;

/** A preloaded interpreter in a sandbox. It sees connections only: a child reads from them after the fork. */
interface Server {
  pid: number;
  /** Where it listens. */
  folder: HeldFolder;
  preloadedBytes: number;
  hasServed: boolean;
  ended: Promise<unknown>;
  stop(): Promise<unknown>;
}

async function startServer(
  tools: Tools,
  plan: Plan,
  calls: SystemCalls,
  script: string,
  closing: AbortSignal,
): Promise<Server> {
  const interpreter = { ...plan.interpreter, runtime: [...plan.interpreter.runtime, script] };
  const enclosure = {
    writable: [[SCRATCH, SERVER_DISK_BYTES] as [string, number]],
    options: ["--dir", "/tmp"],
  };
  const { child, pid, ...channels } = await spawnDriver(
    [
      ...bubblewrapCommand(tools, { ...plan, interpreter }, enclosure),
      ...[interpreter.command, ...plan.args.slice(0, -1), script, ...plan.args.slice(-1)],
      ...[`${SCRATCH}/socket`, `${calls.clone}`, calls.filter.toString("hex"), ...(plan.preloads ?? [])],
    ],
    { cwd: "/", env: environment(plan, SCRATCH, "/tmp"), detached: true, replyDescriptor: 3 },
  );
  const giveUp = (): unknown => child.kill("SIGKILL");
  closing.addEventListener("abort", giveUp);
  await untilReady(channels.replies, channels).finally(() => closing.removeEventListener("abort", giveUp));
  const { init = pid, first = pid } = innermost(pid, tools);
  const folder = new HeldFolder(`/proc/${first}/root${SCRATCH}`, SCRATCH);
  // An idle server does not keep the grader alive.
  for (const handle of [child, ...(child.stdio as unknown as (Socket | null)[])]) handle?.unref();
  const ended = channels.ended.then(() => folder.close());
  return {
    pid: first,
    folder,
    preloadedBytes: 1024 * fieldOf(readProc(`${first}/status`), "VmData"),
    hasServed: false,
    ended,
    stop() {
      child.ref();
      if (child.exitCode === null && child.signalCode === null) signal(init, "SIGKILL");
      return ended;
    },
  };
}

/** The server's child that has this id in the server's PID namespace, the second innermost. */
const childNumbered = (server: Server, id: string): number | undefined =>
  childrenOf(server.pid).find((pid) => /^NSpid:.*\s(\d+)\s1$/m.exec(readProc(`${pid}/status`))?.[1] === id);

function sendPlan(control: Socket, plan: Plan, server: Server): void {
  const contents = plan.files.map(({ from }) => readFileSync(from));
  const header = {
    mounts: writablePlaces(plan),
    folders: scratchFolders(plan).map((folder) => `${SCRATCH}/${folder}`),
    files: plan.files.map(({ to }, index) => [`${SCRATCH}/${to}`, contents[index].length]),
    cwd: `${SCRATCH}/${plan.cwd}`,
    replyDescriptor: plan.replyDescriptor,
    // What was preloaded is not the student's doing.
    dataBytes: plan.memoryMb * MEBIBYTE + server.preloadedBytes,
    maxTasks: kernelCapsTasks() ? MAX_TASKS : null,
  };
  for (const chunk of [`${JSON.stringify(header)}\n`, ...contents]) control.write(chunk);
}

async function fork(server: Server, plan: Plan): Promise<Launched> {
  // The server accepts connections in the order that they are made, four to a child.
  const sockets = [0, 1, 2, 3].map(() => connect(`${server.folder.path}/socket`).on("error", () => {}));
  const [control, requests, replies, errors] = sockets;
  const channels = { requests, replies: buffered(replies), stderr: keepTail(errors) };
  const lines = createInterface({ input: buffered(control) })[Symbol.asyncIterator]();
  try {
    await Promise.all(sockets.map((socket) => once(socket, "connect"))).catch(async (error) => {
      // With one missing, the server would deal the next student's connections to this child.
      await server.stop();
      throw error;
    });
    const nextLine = (): Promise<string | undefined> =>
      lines.next().then(
        ({ value }) => value,
        () => undefined,
      );
    sendPlan(control, plan, server);
    const id = await nextLine();
    if (!id) throw new Error("The fork failed.");
    const init = childNumbered(server, id);
    let gone = false;
    let killed = false;
    const ended = nextLine().then((status): Ending => {
      gone = true;
      control.destroy();
      // Nothing inside can signal the process that reports, so its silence is not the submission's doing.
      return status ? endingOf(Number(status)) : { code: null, signal: "SIGKILL", lost: !killed };
    });
    return supervise(
      { ...channels, ended },
      {
        ...namespaceControl(plan, init, init && childrenOf(init)[0]),
        kill() {
          killed = true;
          if (init && !gone) signal(init, "SIGKILL");
        },
      },
    );
  } catch (error) {
    for (const socket of sockets) socket.destroy();
    throw error;
  }
}

/** Forks each launch of a language that has a fork server. Anything else, and any launch that fails, starts `cold`. */
export function withForkServer(cold: Level, tools: Tools): Level {
  const calls = systemCalls();
  /** Undefined where forking has turned out not to work. */
  const servers = new Map<string, Promise<Server | undefined>>();
  const closing = new AbortController();
  const askedFor = new Set<string>();
  const keyOf = ({ interpreter, args, env, preloads = [] }: Plan): string =>
    JSON.stringify([interpreter.command, args, env, preloads]);

  function serverFor(plan: Plan, start: () => Promise<Server>): Promise<Server | undefined> {
    const key = keyOf(plan);
    const known = servers.get(key);
    if (known) return known;
    const starting = start().then(
      (server) => {
        void server.ended.then(() => servers.get(key) === starting && servers.delete(key));
        return server;
      },
      () => undefined,
    ) as Promise<Server | undefined>;
    servers.set(key, starting);
    return starting;
  }

  return {
    name: cold.name,
    async start(wanted) {
      const script = wanted.interpreter.language?.driver.forkServer;
      // A child sees only the folders that its server does.
      if (!calls || !wanted.isDriver || !script || wanted.shown?.length) return cold.start(wanted);
      const serving = (plan: Plan) =>
        serverFor(plan, () => startServer(tools, plan, calls, join(plan.drivers, script), closing.signal));
      // A server with further libraries would cost one launch more than it saves, so the first has the plain one.
      const isRepeat = askedFor.has(keyOf(wanted));
      askedFor.add(keyOf(wanted));
      const plan = isRepeat && (await serving(wanted)) ? wanted : { ...wanted, preloads: [] };
      const server = await serving(plan);
      if (!server) return cold.start(plan);
      try {
        const launched = await fork(server, plan);
        server.hasServed = true;
        return launched;
      } catch {
        if (!server.hasServed) {
          servers.set(keyOf(plan), Promise.resolve(undefined));
          await server.stop();
        }
        return cold.start(plan);
      }
    },
    async close() {
      closing.abort();
      await Promise.all([...servers.values()].map(async (server) => (await server)?.stop()));
      await cold.close?.();
    },
  };
}
