import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";

/** A shell that outlives the grader just long enough to tidy up, even after `kill -9`. */
export interface Guard {
  /** Settles when the script prints something, or ends. */
  ready: Promise<unknown>;
  tell(line: string | number): void;
  /** Ends the script's input, as the grader's death would, and waits for it to finish. */
  release(): Promise<void>;
}

export function startGuard(script: string, args: string[]): Guard {
  const shell = spawn("/bin/sh", ["-c", script, "guard", ...args], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin" },
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const finished = once(shell, "exit").catch(() => {});
  const pipes = [shell.stdin, shell.stdout] as Socket[];
  for (const pipe of pipes) pipe.on("error", () => {});
  const ready = Promise.race([once(shell.stdout, "data"), finished]);
  // From then on, a guard does not keep the grader alive.
  void ready.then(() => {
    if (shell.stdin.writable) for (const handle of [shell, ...pipes]) handle.unref();
  });
  return {
    ready,
    tell: (line) => void shell.stdin.write(`${line}\n`),
    async release() {
      shell.ref();
      shell.stdin.end();
      await finished;
    },
  };
}

/** Removes the folder `$1`, even where a submission took the permissions off its own subfolders. */
export const REMOVE_FOLDER = 'rm -rf "$1" || { chmod -R u+rwx "$1"; rm -rf "$1"; }';

/** Waits for the end of input, then kills the last process group that it was told of, if any. */
export const KILL_GROUP = `echo; while read -r line; do group=$line; done
[ -z "$group" ] || kill -s KILL -- "-$group"`;
