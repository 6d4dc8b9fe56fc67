import { appendFileSync, chmodSync, chownSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { GradeError, messageOf } from "../../core/errors.ts";
import { ancestry } from "../../core/paths.ts";
import { startGuard } from "./guard.ts";

/** The one group of every submission. Debian reserves this range and no system gives it to people. */
export const STUDENT_GROUP = 64990;

/** What to restore, shared by all graders on the machine. Each holds a lock on it while it runs. */
const LEDGER = "/run/bayes-grader-closed-folders";

const RESTORE_ONE = '[ "$(stat -c %d:%i:%u "$3")" != "$0" ] || { chgrp "$1" "$3"; chmod "$2" "$3"; }';
const RESTORE_WHEN_LAST = `umask 077; exec 9>>"$1"; flock -s 9; echo; read -r _
flock -xn 9 && { xargs -0 -r -n 4 sh -c "$2" <"$1"; : >"$1"; }`;

/** The read, write and search bits that apply to a submission. */
export const studentAccess = ({ gid, mode }: Stats): number => (gid === STUDENT_GROUP ? mode >> 3 : mode) & 7;

/** Whether a submission can pass through each folder above a real path. */
export const isReachable = (path: string): boolean =>
  ancestry(dirname(path)).every((folder) => studentAccess(statSync(folder)) & 1);

export interface ClosedFolders {
  close(paths: string[]): Promise<void>;
  restore(): Promise<void>;
}

/**
 * Without mounts, only permissions can hide a folder. Giving it to the submissions' group, with no rights
 * for that group, shuts them out and leaves its owner and other users as they were.
 */
export function closedFolders(): ClosedFolders {
  const guard = startGuard(RESTORE_WHEN_LAST, [LEDGER, RESTORE_ONE]);
  function closeOne(path: string): void {
    const stats = statSync(path);
    if (!isReachable(path) || studentAccess(stats) === 0) return;
    const { dev, ino, uid, gid, mode } = stats;
    const entry = [`${dev}:${ino}:${uid}`, gid, (mode & 0o7777).toString(8).padStart(5, "0"), path];
    try {
      appendFileSync(LEDGER, `${entry.join("\0")}\0`);
      chownSync(path, uid, STUDENT_GROUP);
      // Without the set-group bit, so that files made meanwhile do not inherit the group.
      chmodSync(path, mode & 0o5707);
    } catch (error) {
      throw new GradeError(`Cannot hide ${path} (${messageOf(error)}). Take away other users' access to it`);
    }
  }
  return {
    async close(paths) {
      await guard.ready;
      for (const path of paths) closeOne(path);
    },
    restore: guard.release,
  };
}
