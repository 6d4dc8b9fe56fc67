import { once } from "node:events";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import { GradeError } from "../../core/errors.ts";
import type { Launched } from "../../core/launcher.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import {
  bubblewrapCommand,
  SCRATCH,
  STAGED,
  type Tools,
  taskLimits,
  writablePlaces,
} from "./bubblewrap-command.ts";
import { HeldFolder } from "./held-folder.ts";
import type { Level, Plan } from "./level.ts";
import { memoryLimits } from "./limits.ts";
import { childrenOf, processTree, signal } from "./process-tree.ts";
import { environment, orCleanUp, stage } from "./scratch.ts";
import { systemCalls } from "./seccomp.ts";
import { type Channels, type Control, type Ending, endingOf, spawnDriver, supervise } from "./supervise.ts";
import { privateFolder, removeFolder } from "./temporary-folders.ts";

const [READY, FILTER] = [4, 5];

/** Fills the scratch folder, says so, and becomes the driver. */
const PRELUDE = `cp -R ${STAGED}/. ${SCRATCH} && cd "$0" && echo >&${READY} && exec "$@" ${READY}>&-`;

/** The first process of a sandbox's PID namespace and its first child, from bubblewrap's own process. */
export function innermost(pid: number, tools: Tools): { init?: number; first?: number } {
  const wrappers = tools.setpriv ? 3 : 1;
  const line = [pid];
  while (line.length < wrappers + 2 && line.at(-1)) line.push(childrenOf(line.at(-1) as number)[0]);
  return { init: line[wrappers], first: line[wrappers + 1] };
}

/** Control of a driver that has a PID namespace and scratch folder of its own. Either may have just gone. */
export function namespaceControl(plan: Plan, init?: number, driver?: number): Omit<Control, "kill"> {
  const root = `/proc/${driver}/root`;
  // There is none if the driver ended at once, which its exit status will tell.
  const work = unlessThrown(() => new HeldFolder(`${root}${SCRATCH}/work`, `${SCRATCH}/work`));
  return {
    watched: {
      processes: () => (init ? processTree(init) : []),
      memoryMb: plan.memoryMb,
      disks: writablePlaces(plan).map(([path, bytes]) => [root + path, bytes]),
    },
    readFile: async (path, maxBytes) =>
      work?.readFile(path, maxBytes) ?? { problem: `Your code ended before ${path} could be read.` },
    cleanUp: async () => work?.close(),
  };
}

/** Settles when a sandbox reports on `ready`. If it ends first, that is the machine's fault. */
export async function untilReady(ready: NodeJS.ReadableStream, { stderr }: Channels): Promise<void> {
  const closed = new Promise((resolve) => ready.once("close", resolve));
  if (await Promise.race([once(ready, "data").catch(() => false), closed.then(() => false)])) return;
  throw new GradeError(`The sandbox could not start: ${(await stderr()).trim()}`);
}

async function start(tools: Tools, plan: Plan, staged: string): Promise<Launched> {
  stage(plan, staged);
  const filter = systemCalls()?.filter;
  const options = filter ? ["--seccomp", `${FILTER}`] : [];
  const { child, pid, ...channels } = await spawnDriver(
    [
      ...bubblewrapCommand(tools, plan, { writable: writablePlaces(plan), staged, options }),
      ...["/bin/sh", "-c", PRELUDE, join(SCRATCH, plan.cwd)],
      ...[tools.prlimit, ...memoryLimits(plan.memoryMb), ...taskLimits()],
      ...[plan.interpreter.command, ...plan.args],
    ],
    {
      cwd: "/",
      env: environment(plan, SCRATCH, "/tmp"),
      detached: true,
      replyDescriptor: plan.replyDescriptor,
      extraPipes: filter ? 2 : 1,
    },
  );
  const pipes = child.stdio as unknown as Duplex[];
  pipes[FILTER]?.end(filter).resume();
  await untilReady(pipes[READY], channels);

  const { init, first } = innermost(pid, tools);
  let killed = false;
  // Nothing inside the sandbox can signal bubblewrap, so its own death is never the submission's doing.
  const ended = channels.ended.then(({ code, signal }): Ending => {
    return code === null ? { code, signal, lost: !killed } : endingOf(code);
  });
  return supervise(
    { ...channels, ended },
    {
      ...namespaceControl(plan, init, first),
      kill() {
        killed = true;
        // The kernel empties a namespace when its first process dies, and only then does bubblewrap exit.
        if (child.exitCode === null && child.signalCode === null) signal(init ?? pid, "SIGKILL");
      },
    },
  );
}

export const bubblewrapLevel = (tools: Tools): Level => ({
  name: "bubblewrap",
  async start(plan) {
    const folder = privateFolder();
    const cleanUp = () => removeFolder(folder);
    const launched = await orCleanUp(() => start(tools, plan, join(folder, "scratch")), cleanUp);
    await cleanUp();
    return launched;
  },
  close: () => tools.mirror.remove(),
});
