import type { Place } from "../../schemas/result.ts";
import { describePlace } from "../core/place.ts";
import type { OnRunning } from "../execution/runner/open-program.ts";
import { inertInLogs, plainLine } from "../reports/plain-text.ts";

const CLEAR_LINE = "\r\x1b[K";
/** Where a line cannot be taken back, as in a log, only a statement that runs this long gets one. */
const LOGGED_AFTER_SECONDS = 10;

const describe = (place: Place, seconds: number): string =>
  plainLine(`Running ${describePlace(place)} (${seconds} s): ${place.code ?? ""}`);

/** Shows on standard error which statement is running, once that has taken a second. */
export const showRunning: OnRunning = (running) => {
  let current = { where: "", seconds: 0 };
  const timer = setInterval(() => {
    const { stderr } = process;
    const place = running();
    const where = describePlace(place);
    current = { where, seconds: where === current.where ? current.seconds + 1 : 1 };
    const line = describe(place, current.seconds);
    if (stderr.isTTY) stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    else if (current.seconds === LOGGED_AFTER_SECONDS) stderr.write(`${inertInLogs(line)}\n`);
  }, 1000);
  return () => {
    clearInterval(timer);
    if (current.seconds > 0 && process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  };
};
