import { randomInt } from "node:crypto";
import { chmodSync, chownSync, mkdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Launched } from "../../core/launcher.ts";
import { isInside, realPath } from "../../core/paths.ts";
import { SYSTEM } from "./bubblewrap-command.ts";
import { type ClosedFolders, closedFolders, isReachable, STUDENT_GROUP } from "./closed-folders.ts";
import { confineCommand } from "./confine.ts";
import { KILL_GROUP, REMOVE_FOLDER, startGuard } from "./guard.ts";
import { HeldFolder } from "./held-folder.ts";
import { type Level, type Plan, readablePaths } from "./level.ts";
import { DISK_BYTES, MAX_TASKS, memoryLimits } from "./limits.ts";
import { isOpenToAll, Mirror } from "./mirror.ts";
import { processesWith, signal } from "./process-tree.ts";
import { environment, orCleanUp, stage } from "./scratch.ts";
import type { SystemCalls } from "./seccomp.ts";
import { spawnDriver, supervise } from "./supervise.ts";
import { planView } from "./view.ts";

/** Within the 65,536 ids that a rootless container has, and above those that people are given. */
const USER_IDS = [62000, 64900] as const;

/** Besides the system's programs. Without mounts, a file there that is refused would still seem to exist. */
const SETTINGS_AND_STATUS = ["/etc", "/proc", "/sys"];

interface UserTools {
  setpriv: string;
  prlimit: string;
  perl: string;
  calls: SystemCalls;
}

/** Kills each process of the user `$2` until only zombies are left, then removes that user's files. */
const TIDY_UP = `${KILL_GROUP}
while found=$(grep -ls "^Uid:.$2[^0-9]" /proc/[0-9]*/status); [ -n "$found" ]; do
  kill -s KILL $(echo "$found" | cut -d / -f 3)
  [ -n "$(grep -ls '^State:.[^ZX]' $found)" ] || break
done
find /tmp /var/tmp /dev/shm /run/lock -mindepth 1 -maxdepth 1 -uid "$2" -exec rm -rf {} +
${REMOVE_FOLDER}`;

/** A user id with no account and no process. Making its folder claims it against other graders. */
function claimUser(): { uid: number; folder: string } {
  const accounts = readFileSync("/etc/passwd", "utf8");
  for (;;) {
    const uid = randomInt(...USER_IDS);
    const folder = `/tmp/bayes-grader-user-${uid}`;
    if (accounts.includes(`:${uid}:`) || processesWith("Uid", uid).length > 0) continue;
    try {
      mkdirSync(folder, 0o700);
      return { uid, folder };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** The same plan, run from copies of whatever a submission could not reach, such as a Python under /root. */
function relocate(plan: Plan, mirror: Mirror): Plan {
  const { layers, links } = planView(readablePaths(plan), plan.hidden);
  const barred = layers.filter(({ path, shown }) => shown && !(isReachable(path) && isOpenToAll(path)));
  const isBarred = (path: string): boolean =>
    barred.some((layer) => isInside(layer.path, realPath(path) ?? "/"));
  const copied = layers.filter(({ path }) => isBarred(path));
  const moved = (path: string): string =>
    join(isBarred(path) ? mirror.of(copied) : "/", realPath(path) ?? path);

  const { command, runtime, libraries, programs, env, language } = plan.interpreter;
  const drivers = moved(plan.drivers);
  const args = plan.args.map((arg) => (arg.startsWith(`${plan.drivers}/`) ? moved(arg) : arg));
  const inPlace = ![...runtime, ...libraries].some(isBarred) && links.every(([path]) => isReachable(path));
  if (inPlace) return { ...plan, args, drivers };
  const shared = runtime.filter((path) => isBarred(path) && basename(path).startsWith("lib")).map(moved);
  const found = {
    ...(language && { [language.interpreter.libraryVariable]: libraries.map(moved).join(":") }),
    LD_LIBRARY_PATH: [...shared, env.LD_LIBRARY_PATH ?? []].flat().join(":"),
  };
  return {
    ...plan,
    args,
    drivers,
    interpreter: {
      ...plan.interpreter,
      command: moved(command),
      runtime: runtime.map(moved),
      libraries: libraries.map(moved),
      programs: programs?.map(moved),
      env: { ...env, ...found },
    },
  };
}

function start(plan: Plan, { setpriv, prlimit, perl, calls }: UserTools): Promise<Launched> {
  const { uid, folder } = claimUser();
  const guard = startGuard(TIDY_UP, [folder, `${uid}`]);
  return orCleanUp(async () => {
    const scratch = join(folder, "scratch");
    const paths = stage(plan, scratch);
    mkdirSync(join(scratch, "tmp"));
    for (const path of [...paths, join(scratch, "tmp")]) chownSync(path, uid, STUDENT_GROUP);
    chmodSync(scratch, 0o700);
    // Root keeps the outer folder, so that a submission cannot move its own.
    chmodSync(folder, 0o711);
    const confine = confineCommand(perl, calls, {
      readable: [...SYSTEM, ...SETTINGS_AND_STATUS, prlimit, ...readablePaths(plan)],
      writable: [scratch, "/dev"],
    });
    const { child, pid, ...channels } = await spawnDriver(
      [
        ...[setpriv, `--reuid=${uid}`, `--regid=${STUDENT_GROUP}`, "--clear-groups", "--no-new-privs"],
        ...["--inh-caps=-all", "--", ...confine, prlimit, ...memoryLimits(plan.memoryMb)],
        ...[`--nproc=${MAX_TASKS}`, `--fsize=${DISK_BYTES}`, plan.interpreter.command, ...plan.args],
      ],
      {
        cwd: join(scratch, plan.cwd),
        env: environment(plan, scratch, join(scratch, "tmp")),
        detached: true,
        replyDescriptor: plan.replyDescriptor,
      },
    );
    guard.tell(pid);
    // When a container runs out of memory, the kernel then ends the submission and not the grader.
    await writeFile(`/proc/${pid}/oom_score_adj`, "1000").catch(() => {});
    const work = new HeldFolder(join(scratch, "work"), join(scratch, "work"));
    const processes = () => processesWith("Uid", uid);
    return supervise(channels, {
      watched: { processes, memoryMb: plan.memoryMb },
      kill() {
        for (const each of [-pid, ...processes()]) signal(each, "SIGKILL");
        guard.tell("");
      },
      readFile: (path, maxBytes) => work.readFile(path, maxBytes),
      cleanUp() {
        work.close();
        return guard.release();
      },
    });
  }, guard.release);
}

/** Closing one of these would stop every submission from starting. */
const isEssential = (path: string): boolean =>
  ["/tmp", "/usr/bin", "/usr/lib"].some((each) => isInside(path, each));

/** For root in a container that allows no namespaces: each launch runs as a user of its own. */
export function separateUserLevel(tools: UserTools): Level {
  const mirror = new Mirror();
  let closed: ClosedFolders | undefined;
  return {
    name: "separate-user",
    async start(plan) {
      closed ??= closedFolders();
      await closed.close(
        plan.hidden.flatMap((path) => realPath(path) ?? []).filter((path) => !isEssential(path)),
      );
      return start(relocate(plan, mirror), tools);
    },
    close: async () => void (await Promise.all([closed?.restore(), mirror.remove()])),
  };
}
