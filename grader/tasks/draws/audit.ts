import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import { type Posterior, summarise } from "./posterior.ts";

/** Unless a pin states a tolerance: a share of the column's sd, and an amount of correlation. */
const DEFAULT_TOLERANCE = { sds: 1e-6, correlation: 1e-3 };

/** The value of `theta.mean`, `theta.sd`, `theta.median`, `theta.2.5%` or `correlation`, with its default tolerance. */
function lookUp(key: string, names: string[], posterior: Posterior): [number, number] | undefined {
  if (key === "correlation") {
    const { pair } = summarise(posterior);
    return pair && [pair.correlation, DEFAULT_TOLERANCE.correlation];
  }
  const [, name, what, percent] = /^(.+?)\.(mean|sd|median|(\d\d?(?:\.\d+)?)%)$/.exec(key) ?? [];
  const marginal = posterior.marginals[names.indexOf(name)];
  if (!marginal) return undefined;
  const value =
    what === "mean" || what === "sd" ? marginal[what] : marginal.quantile(Number(percent ?? 50) / 100);
  return [value, DEFAULT_TOLERANCE.sds * marginal.sd];
}

/** A sentence for each known answer that the posterior does not reproduce. */
export function auditPins(task: DrawsTask, posterior: Posterior): string[] {
  return (task.known ?? []).flatMap(({ answer, tolerance }) =>
    Object.entries(typeof answer === "object" ? answer : { [answer]: answer }).flatMap(([key, known]) => {
      const found = lookUp(key, Object.keys(task.columns), posterior);
      if (!found || typeof known !== "number") {
        return `The known answer ${key} must be a number under a key like theta.mean, theta.sd, theta.median, theta.2.5% or correlation.`;
      }
      const [value, usual] = found;
      const allowed = tolerance
        ? (tolerance.absolute ?? 0) + (tolerance.relative ?? 0) * Math.abs(known)
        : usual;
      return Math.abs(value - known) <= allowed ? [] : `${key} is ${value}, but is known to be ${known}.`;
    }),
  );
}
