import { assessMixing } from "./assess.ts";
import { readTableAhead } from "./input/read-ahead.ts";
import { plainReading } from "./readings.ts";

/** Most of judging a file of draws needs no posterior: reading it, arranging it and seeing how well it has mixed. */
export function examineAhead(path: string, names: string[], until: AbortSignal): void {
  const table = readTableAhead(path, { names }, until);
  if (table) assessMixing(plainReading([table]).sample, names.length, 0);
}
