import { type ChildProcess, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Launched } from "../../core/launcher.ts";
import { readFileInside } from "../../core/read-inside.ts";
import { KILL_GROUP, REMOVE_FOLDER, startGuard } from "./guard.ts";
import type { Host } from "./host.ts";
import type { Level, Plan } from "./level.ts";
import { memoryLimits } from "./limits.ts";
import { processTree, signal } from "./process-tree.ts";
import { environment, orCleanUp, stage } from "./scratch.ts";
import { withShortPaths } from "./short-paths.ts";
import { spawnDriver, supervise } from "./supervise.ts";
import { privateFolder, removeFolder } from "./temporary-folders.ts";

/** Without process groups, descendants can be found only while their parent lives. */
function killWithDescendants(child: ChildProcess, { taskkill }: Host): void {
  if (taskkill && child.exitCode === null && child.signalCode === null) {
    spawnSync(taskkill, ["/pid", `${child.pid}`, "/t", "/f"], { stdio: "ignore", windowsHide: true });
  }
  child.kill("SIGKILL");
}

/** Starts an ordinary child process in a scratch folder, behind the command that `wrapper` gives. */
export function startPlain(
  wanted: Plan,
  host: Host,
  wrapper: (scratch: string) => string[],
): Promise<Launched> {
  const folder = privateFolder();
  const guard = host.processGroups ? startGuard(`${KILL_GROUP}\n${REMOVE_FOLDER}`, [folder]) : undefined;
  const cleanUp = () => guard?.release() ?? removeFolder(folder);
  return orCleanUp(async () => {
    const scratch = join(folder, "scratch");
    const { plan, moved } =
      process.platform === "win32" ? withShortPaths(wanted, scratch) : { plan: wanted, moved: String };
    stage(plan, scratch);
    mkdirSync(join(scratch, "tmp"));
    const limits = host.prlimit ? [host.prlimit, ...memoryLimits(plan.memoryMb)] : [];
    const { child, pid, ...channels } = await spawnDriver(
      [...wrapper(scratch), ...limits, plan.interpreter.command, ...plan.args],
      {
        cwd: join(scratch, plan.cwd),
        env: environment(plan, scratch, join(scratch, "tmp")),
        detached: host.processGroups,
        replyDescriptor: plan.replyDescriptor,
      },
    );
    guard?.tell(pid);
    return supervise(channels, {
      watched: host.proc ? { processes: () => processTree(pid), memoryMb: plan.memoryMb } : undefined,
      kill() {
        if (!host.processGroups) return killWithDescendants(child, host);
        for (const each of [-pid, ...(host.proc ? processTree(pid) : [])]) signal(each, "SIGKILL");
        // The number may be another group's by the time that the guard runs.
        guard?.tell("");
      },
      readFile: (path, maxBytes) => readFileInside(join(scratch, "work"), moved(path), maxBytes),
      cleanUp() {
        // A process that escaped may hold these open, which would keep the grader from exiting.
        for (const stream of child.stdio) stream?.destroy();
        return cleanUp();
      },
    });
  }, cleanUp);
}

export const plainLevel = (host: Host): Level => ({
  name: "none",
  start: (plan) => startPlain(plan, host, () => []),
});
