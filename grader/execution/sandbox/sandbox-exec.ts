import type { Host } from "./host.ts";
import { type Level, readablePaths } from "./level.ts";
import { startPlain } from "./plain.ts";
import { planView, type View } from "./view.ts";

const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

/** macOS itself, and the places where its package managers keep libraries. */
const SYSTEM = [
  ...["/bin", "/usr", "/opt/homebrew", "/opt/local", "/opt/R", "/opt/X11", "/nix/store"],
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes"],
  ...["/Library/Apple", "/Library/Developer/CommandLineTools", "/Library/Fonts", "/Library/Frameworks"],
  ...["/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select"],
  ...["/private/etc/localtime", "/private/etc/ssl/openssl.cnf", "/private/etc/apache2/mime.types"],
];

/** Homebrew keeps its services' data and settings here. */
const SERVICE_DATA = ["/opt/homebrew/var", "/usr/local/var", "/opt/local/var"];

const quote = (path: string): string => `"${path.replace(/["\\]/g, "\\$&")}"`;

/** In this language a later rule overrides an earlier one. */
export function sandboxProfile({ layers }: View, scratch: string): string {
  return [
    "(version 1)",
    "(deny default)",
    "(allow process-fork process-exec file-read-metadata ipc-posix-sem ipc-posix-shm)",
    "(allow signal process-info* (target same-sandbox))",
    "(allow sysctl-read)",
    // These hold other processes' arguments and environments.
    '(deny sysctl-read (sysctl-name-prefix "kern.procargs"))',
    '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))',
    '(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))',
    '(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))',
    ...layers.map(({ path, shown }) => `(${shown ? "allow" : "deny"} file-read* (subpath ${quote(path)}))`),
    // An interpreter looks at each folder on the way to its own, which may pass through a hidden one.
    ...layers.flatMap(({ path, shown }) =>
      shown ? [] : [`(allow file-read-metadata (subpath ${quote(path)}))`],
    ),
    `(allow file-read* file-write* (subpath ${quote(scratch)}))`,
    `(allow network-bind network-inbound network-outbound (subpath ${quote(scratch)}))`,
  ].join("\n");
}

export const sandboxExecLevel = (host: Host): Level => ({
  name: "sandbox-exec",
  start(plan) {
    const view = planView([...SYSTEM, ...readablePaths(plan)], [...SERVICE_DATA, ...plan.hidden]);
    return startPlain(plan, host, (scratch) => [SANDBOX_EXEC, "-p", sandboxProfile(view, scratch)]);
  },
});
