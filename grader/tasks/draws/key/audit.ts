/** For `grade verify`: whether a key can be trusted. */
import type { DrawsTask } from "../../../../schemas/tasks/draws.ts";
import { percent, thousands } from "../../../core/words.ts";
import type { Key, Quality } from "./key.ts";

/** Unless a pin states a tolerance: a share of the column's sd, and an amount of correlation. */
const DEFAULT_TOLERANCE = { sds: 1e-6, correlation: 1e-3 };
/** A key of draws may also be off by this many of its standard errors. */
const STANDARD_ERRORS = 4.5;

/** The value of `theta.mean`, `theta.sd`, `theta.median`, `theta.2.5%` or `correlation`, and its default tolerance. */
function lookUp(pin: string, key: Key, { columns } = key.summary()): [number, number] | undefined {
  const noise = (column: number): number => STANDARD_ERRORS / Math.sqrt(columns[column].ess ?? Infinity);
  if (pin === "correlation") {
    const value = key.correlation();
    return value === undefined ? undefined : [value, DEFAULT_TOLERANCE.correlation + noise(0)];
  }
  const [, name, what, level] = /^(.+?)\.(mean|sd|median|(\d\d?(?:\.\d+)?)%)$/.exec(pin) ?? [];
  const column = key.names.indexOf(name);
  if (column < 0) return undefined;
  const { mean, sd, kurtosis } = columns[column];
  const least = DEFAULT_TOLERANCE.sds * sd;
  if (what === "mean") return [mean, least + noise(column) * sd];
  if (what === "sd") return [sd, least + (noise(column) * sd * Math.sqrt(kurtosis - 1)) / 2];
  const p = Number(level ?? 50) / 100;
  const reach = noise(column) * Math.sqrt(p * (1 - p));
  const [low, value, high] = [Math.max(0, p - reach), p, Math.min(1, p + reach)].map((q) =>
    key.quantile(column, q),
  );
  return [value, least + Math.max(value - low, high - value)];
}

/** A sentence for each known answer that the posterior does not reproduce. */
export function auditPins(task: DrawsTask, key: Key): string[] {
  const summary = key.summary();
  return (task.known ?? []).flatMap(({ answer, tolerance }) =>
    Object.entries(typeof answer === "object" ? answer : { [answer]: answer }).flatMap(([pin, known]) => {
      const found = lookUp(pin, key, summary);
      if (!found || typeof known !== "number") {
        return `The known answer ${pin} must be a number under a key like theta.mean, theta.sd, theta.median, theta.2.5% or correlation.`;
      }
      const [value, usual] = found;
      const allowed = tolerance
        ? (tolerance.absolute ?? 0) + (tolerance.relative ?? 0) * Math.abs(known)
        : usual;
      return Math.abs(value - known) <= allowed ? [] : `${pin} is ${value}, but is known to be ${known}.`;
    }),
  );
}

/** With this many times a student's effective sample size, a key widens the standard by a tenth. */
const KEY_ESS_FACTOR = 5;
const KEY_R_HAT = 1.01;
const DIVERGENT_SHARE_ALLOWED = 0.005;

/** A sentence for each reason that a key's draws are not good enough to mark by. */
export function auditQuality(
  { column, ess, rHat, chains, divergentShare }: Quality,
  minEss: number,
): string[] {
  const needed = KEY_ESS_FACTOR * minEss;
  // Many short chains, such as walkers, differ this much even when they have mixed.
  const rHatAllowed = KEY_R_HAT + (chains > 8 ? (1.5 * chains) / needed : 0);
  return [
    ess < needed &&
      `The solution's draws are too short for a key: ${column} has an effective sample size of ${thousands(ess)}, and needs ${thousands(needed)}. Run it longer.`,
    rHat > rHatAllowed &&
      `The solution's draws have not mixed: R-hat is ${rHat.toFixed(3)}, above ${rHatAllowed.toFixed(2)}. Remove the burn-in, and run it longer.`,
    divergentShare > DIVERGENT_SHARE_ALLOWED &&
      `${percent(divergentShare)} of the solution's draws diverged, so they may miss part of the posterior. Reparameterise the model, or take smaller steps.`,
  ].filter((problem) => problem !== false);
}
