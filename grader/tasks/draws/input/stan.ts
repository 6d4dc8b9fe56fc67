import type { Lines } from "./lines.ts";
import { UnreadableDraws } from "./unreadable.ts";

export const isComment = (line: string): boolean => /^\s*"?#/.test(line);
const holdsCells = (line: string): boolean => /[^\s,;|"]/.test(line) && !isComment(line);

const END_OF_WARM_UP = /^#\s*Adaptation terminated/;

/** The `key = value` comments that Stan writes above its header. */
function settingsOf(lines: Lines): Map<string, string> {
  const settings = new Map<string, string>();
  for (const line of lines) {
    if (line !== "" && !isComment(line)) break;
    const [, key, value] = /^#\s*(\w+)\s*=\s*(\S+)/.exec(line) ?? [];
    if (key) settings.set(key, value);
  }
  return settings;
}

/** Saved warm-up rows look like any others. Without adaptation, only the settings say how many there are. */
function unmarkedWarmUp(lines: Lines, settings: Map<string, string>): number {
  const saved = ["1", "true"].includes(settings.get("save_warmup") ?? "");
  if (!saved || settings.get("algorithm") === "fixed_param") return 0;
  for (const line of lines) if (END_OF_WARM_UP.test(line)) return 0;
  return Math.ceil(Number(settings.get("num_warmup") ?? 0) / Number(settings.get("thin") ?? 1));
}

/** The indices of the lines that are neither blank, nor comments, nor Stan's warm-up. */
export function tableLines(lines: Lines): { indices: number[]; warmUpRows: number } {
  const settings = settingsOf(lines);
  const method = settings.get("method") ?? "";
  if (/^(optimize|variational|pathfinder|laplace|diagnose)$/.test(method)) {
    throw new UnreadableDraws(
      `comes from Stan's "${method}" method, which does not draw from the posterior. Run "sample" instead.`,
    );
  }
  const indices: number[] = [];
  let warmUpRows = 0;
  for (let index = 0; index < lines.length; index++) {
    if (lines.startsAsNumber(index) || holdsCells(lines.at(index))) indices.push(index);
    else if (END_OF_WARM_UP.test(lines.at(index)))
      for (; lines.startsAsNumber(indices.at(-1) ?? index); warmUpRows++) indices.pop();
  }
  warmUpRows += indices.splice(1, unmarkedWarmUp(lines, settings)).length;
  return { indices, warmUpRows };
}
