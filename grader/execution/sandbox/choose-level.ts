import type { Isolation } from "../../../schemas/result.ts";
import { GradeError, messageOf } from "../../core/errors.ts";
import type { LauncherOptions } from "../../core/launcher.ts";
import { bubblewrapLevel } from "./bubblewrap.ts";
import { withForkServer } from "./fork-server.ts";
import { detectHost, findTool, type Host } from "./host.ts";
import type { Level } from "./level.ts";
import { Mirror } from "./mirror.ts";
import { plainLevel } from "./plain.ts";
import { sandboxExecLevel } from "./sandbox-exec.ts";
import { systemCalls } from "./seccomp.ts";
import { selfTest } from "./self-test.ts";
import { separateUserLevel } from "./separate-user.ts";

const isRoot = (): boolean => process.getuid?.() === 0;

/** Strongest first: the ways in which this machine might offer each level, and what they need. */
const LEVELS: Record<Isolation, { needs: string; candidates(host: Host, reuse: boolean): Level[] }> = {
  bubblewrap: {
    needs: "It needs Linux with the packages bubblewrap and util-linux",
    candidates({ proc, prlimit }, reuse) {
      const bwrap = findTool("bwrap");
      const setpriv = isRoot() ? findTool("setpriv") : undefined;
      if (!proc || !bwrap || !prlimit || (isRoot() && !setpriv)) return [];
      return [true, false].map((sizes) => {
        const tools = { bwrap, prlimit, setpriv, sizes, mirror: new Mirror() };
        return reuse ? withForkServer(bubblewrapLevel(tools), tools) : bubblewrapLevel(tools);
      });
    },
  },
  "sandbox-exec": {
    needs: "It needs macOS",
    candidates: (host) =>
      process.platform === "darwin" && host.processGroups ? [sandboxExecLevel(host)] : [],
  },
  "separate-user": {
    needs: "It needs root on Linux, on x86-64 or ARM64, with the packages util-linux and perl-base",
    candidates({ proc, prlimit }) {
      if (!isRoot() || !proc || !prlimit) return [];
      const [setpriv, perl, calls] = [findTool("setpriv"), findTool("perl"), systemCalls()];
      return setpriv && perl && calls && findTool("flock")
        ? [separateUserLevel({ setpriv, prlimit, perl, calls })]
        : [];
    },
  },
  none: { needs: "", candidates: (host) => [plainLevel(host)] },
};

function wantedLevel({ isolation }: LauncherOptions): Isolation | undefined {
  const name = isolation ?? process.env.BAYES_GRADER_ISOLATION;
  if (!name || Object.hasOwn(LEVELS, name)) return (name || undefined) as Isolation | undefined;
  throw new GradeError(
    `BAYES_GRADER_ISOLATION is "${name}". Set it to one of: ${Object.keys(LEVELS).join(", ")}.`,
  );
}

export interface Choice {
  /** The strongest level that this machine seems to offer, before any test. */
  likely: Level | undefined;
  /** The strongest that passes its self-test. A level that was asked for is never replaced by a weaker. */
  trusted(): Promise<Level>;
  close(): Promise<void>;
}

async function firstTrusted(candidates: Level[], hidden: string[], wanted: Isolation): Promise<Level> {
  let reason = LEVELS[wanted].needs;
  for (const level of candidates) {
    try {
      if (level.name !== "none") await selfTest(level, hidden);
      return level;
    } catch (error) {
      reason = messageOf(error);
    }
  }
  throw new GradeError(
    `The isolation level ${wanted} does not work here. ${reason.replace(/\.?$/, ".")} ` +
      "Unset BAYES_GRADER_ISOLATION to use the strongest that does.",
  );
}

export function chooseLevel(options: LauncherOptions, hidden: string[]): Choice {
  const wanted = wantedLevel(options);
  const host = detectHost();
  const names = wanted ? [wanted] : (Object.keys(LEVELS) as Isolation[]);
  const candidates = names.flatMap((name) => LEVELS[name].candidates(host, options.reuse ?? false));
  let tested: Promise<Level> | undefined;
  return {
    likely: candidates[0],
    trusted: () => (tested ??= firstTrusted(candidates, hidden, names[0])),
    async close() {
      await tested?.catch(() => {});
      await Promise.all(candidates.map((level) => level.close?.()));
    },
  };
}
