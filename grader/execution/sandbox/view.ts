import { lstatSync, readlinkSync } from "node:fs";
import { dirname, isAbsolute, join, sep } from "node:path";
import { ancestry } from "../../core/paths.ts";

export interface Layer {
  /** A real path, with no link in it. */
  path: string;
  shown: boolean;
}

/** What a submission sees of this machine's files: nothing but this. */
export interface View {
  /** Outermost first. Each reverses the one around it. */
  layers: Layer[];
  /** The links on the way to what is shown that lie in no shown folder, each with its target. */
  links: [path: string, target: string][];
}

const MAX_LINKS = 40;

/** The real path, if there is one. Notes the links that lead there. */
function follow(path: string, links: Map<string, string>): string | undefined {
  const steps = path.split(sep);
  let real: string = sep;
  try {
    for (let followed = 0; steps.length > 0; ) {
      const next = join(real, steps.shift() as string);
      if (!lstatSync(next).isSymbolicLink()) {
        real = next;
        continue;
      }
      if (++followed > MAX_LINKS) return undefined;
      const target = readlinkSync(next);
      links.set(next, target);
      steps.unshift(...target.split(sep));
      if (isAbsolute(target)) real = sep;
    }
    return real;
  } catch {
    return undefined;
  }
}

/**
 * The innermost rule wins, and hiding wins a tie. So a course under /usr is hidden, and a virtual
 * environment inside that course is shown. Paths that do not exist are left out.
 */
export function planView(shown: string[], hidden: string[]): View {
  const links = new Map<string, string>();
  const rules = new Map<string | undefined, boolean>();
  for (const path of new Set(shown)) rules.set(follow(path, links), true);
  for (const path of hidden) rules.set(follow(path, new Map()), false);
  const isShown = (path: string): boolean =>
    rules.get(ancestry(path).find((each) => rules.has(each))) ?? false;
  rules.delete(undefined);
  rules.delete(sep);
  const layers = [...rules].map(([path, shown]) => ({ path: path as string, shown }));
  return {
    layers: layers
      .filter(({ path, shown }) => shown !== isShown(dirname(path)))
      .sort((a, b) => a.path.length - b.path.length),
    links: [...links].filter(([path]) => !isShown(path)),
  };
}
