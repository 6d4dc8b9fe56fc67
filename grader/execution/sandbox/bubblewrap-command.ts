import { statSync } from "node:fs";
import { release } from "node:os";
import { dirname, join } from "node:path";
import { filesIn, realPath } from "../../core/paths.ts";
import { isReachable } from "./closed-folders.ts";
import { type Plan, readablePaths } from "./level.ts";
import { DISK_BYTES, MAX_TASKS } from "./limits.ts";
import { isOpenToAll, type Mirror } from "./mirror.ts";
import { planView, type View } from "./view.ts";

/** Where a submission finds its scratch folder. No interpreter is likely to be installed there. */
export const SCRATCH = "/grading-scratch";
/** Where the files to copy into it are shown. */
export const STAGED = "/grading-files";
const NOBODY = 65534;

/** The system's programs and libraries. */
export const SYSTEM: string[] = [
  ...[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/var/cache/fontconfig",
    "/sys/devices/system/cpu",
  ],
  ...[
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/opt/intel",
    "/etc/ssl/openssl.cnf",
  ],
];

/** The rest of /etc may hold passwords, such as those of package mirrors. */
const SETTINGS =
  /^(alternatives|ld\.so\.cache|ld-musl.*|localtime|timezone|passwd|group|hosts|os-release|fonts|R|python3.*|matplotlibrc|flexiblas.*|crypto-policies)$/;

export interface Tools {
  bwrap: string;
  prlimit: string;
  /** Present when the grader runs as root. */
  setpriv?: string;
  /** For an interpreter that only root can read. */
  mirror: Mirror;
  /** Whether bubblewrap can cap a file system in memory, as it can from version 0.7. */
  sizes: boolean;
}

/** Before Linux 5.14 the kernel's cap counts all of a user's processes, not only the sandbox's. */
export function kernelCapsTasks(): boolean {
  const [major, minor] = release().split(/\D/, 2).map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

export const taskLimits = (): string[] => (kernelCapsTasks() ? [`--nproc=${MAX_TASKS}`] : []);

/** The places where a submission may write, each with its size. */
export function writablePlaces({ files }: Pick<Plan, "files">): [path: string, bytes: number][] {
  const PAGE = 65536;
  const staged = files.reduce((total, { from }) => total + statSync(from).size + PAGE, 0);
  return [
    [SCRATCH, DISK_BYTES + staged],
    ["/tmp", DISK_BYTES],
    ["/dev/shm", DISK_BYTES],
  ];
}

const isFolder = (path: string): boolean => statSync(path).isDirectory();

function mounts({ layers, links }: View, sourceOf = (path: string) => path): string[] {
  return [
    ...layers.flatMap(({ path, shown }) => {
      // Left to bubblewrap, the folders above a mount would be closed to other users.
      if (shown) return ["--dir", dirname(path), "--ro-bind", sourceOf(path), path];
      return isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
    }),
    ...links.flatMap(([path, target]) => ["--dir", dirname(path), "--symlink", target, path]),
    ...layers.flatMap(({ path, shown }) => (!shown && isFolder(path) ? ["--remount-ro", path] : [])),
  ];
}

/** Each mount takes time, so root's layout has one for all of /etc, unless a folder in it is closed to other users. */
function withWholeEtc(view: View): View {
  const isOutside = (path: string): boolean => !path.startsWith("/etc/");
  if (!view.layers.every(({ path }) => isOutside(path) || isReachable(path))) return view;
  return {
    layers: [{ path: "/etc", shown: true }, ...view.layers.filter(({ path }) => isOutside(path))],
    links: view.links.filter(([path]) => isOutside(path)),
  };
}

/**
 * Root is exempt from the cap on processes and owns most files, so the sandbox starts as `nobody`.
 * That user cannot pass through a folder like /root, so first root lays out what is to be shown. Only the inner
 * bubblewrap runs in that layout, and it picks from it as it would from the machine for any other user.
 */
function dropRoot(bwrap: string, setpriv: string, layout: string[]): string[] {
  return [
    ...[bwrap, "--die-with-parent", "--unshare-pid", "--dev-bind", "/dev", "/dev"],
    ...["--proc", "/proc", "--dir", "/tmp"],
    // The kernel lets a user mount /proc only where one is in full view, and bubblewrap covers parts of root's.
    ...["--bind", "/proc", "/whole-proc", ...layout],
    ...["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--"],
    ...[setpriv, `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "--inh-caps=-all", "--"],
  ];
}

export interface Enclosure {
  writable: [path: string, bytes: number][];
  /** A folder of this machine to show as `STAGED`. */
  staged?: string;
  options: string[];
}

/** The command that runs whatever follows it in a sandbox. */
export function bubblewrapCommand(
  tools: Tools,
  plan: Plan,
  { writable, staged, options }: Enclosure,
): string[] {
  const own = [tools.bwrap, tools.prlimit, tools.setpriv ?? tools.bwrap];
  const shown = [...SYSTEM, ...filesIn("/etc", SETTINGS), ...own, ...readablePaths(plan)];
  const hidden = ["/usr/src", "/usr/local/src", ...plan.hidden];
  const { decoy } = plan;
  const view = decoy ? planView([...shown, decoy.shown], [...hidden, decoy.hidden]) : planView(shown, hidden);
  const needed = (path: string): boolean => readablePaths(plan).some((each) => realPath(each) === path);
  const readableSource = (path: string): string =>
    isOpenToAll(path) || !needed(path) ? path : join(tools.mirror.of([{ path, shown: true }]), path);
  const showStaged = (from?: string): string[] => (staged && from ? ["--ro-bind", from, STAGED] : []);
  return [
    ...(tools.setpriv
      ? dropRoot(tools.bwrap, tools.setpriv, [
          ...mounts(withWholeEtc(view), readableSource),
          ...showStaged(staged),
        ])
      : []),
    ...[tools.bwrap, "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session"],
    ...["--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"],
    ...writable.flatMap(([path, bytes]) => [...(tools.sizes ? ["--size", `${bytes}`] : []), "--tmpfs", path]),
    ...[...mounts(view), ...showStaged(tools.setpriv ? STAGED : staged), ...options],
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--"],
    ...(decoy ? ["/bin/sh", "-c", '[ ! -r "$0" ] && exec "$@"', decoy.file] : []),
  ];
}
