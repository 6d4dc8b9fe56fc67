import type { Role } from "../../core/protocol.ts";
import type { Budget } from "./exchange.ts";

/** One statement may use this much of what is left, so that a runaway leaves time for the rest. */
const STATEMENT_SHARE = 0.8;
/** However little is left, a statement gets this long, and an import of a large library longer. */
const LEAST_SECONDS: Record<Role, number> = { other: 0.5, function: 0.5, import: 5 };
/** Each statement that is cut off costs a relaunch. This many end the loading of all but definitions. */
const MAX_CUT_OFF = 8;

/** Shares out the time for loading among a file's top-level statements, over all launches. */
export class LoadBudget {
  private spent = 0;
  private cutOff = 0;

  constructor(private readonly seconds: number) {}

  /** Whether a statement that has not been tried yet still may be. */
  admits(role: Role): boolean {
    const patience = role === "other" ? 1 : 2;
    return this.cutOff < patience * MAX_CUT_OFF && this.spent < patience * (2 * this.seconds + 10);
  }

  noteCutOff(): void {
    this.cutOff++;
  }

  /** For statements that run for the first time. */
  first(roles: Role[]): Budget {
    const allowed = (index: number): number =>
      this.admits(roles[index])
        ? Math.max(STATEMENT_SHARE * (this.seconds - this.spent), LEAST_SECONDS[roles[index]])
        : 0;
    return {
      allowed,
      charge: (seconds) => {
        this.spent += seconds;
      },
      timeUp: () => ({
        kind: "timeout",
        cause: "time-limit",
        message: `This statement ran too long and was stopped: the top level of a file may use ${this.seconds} s of CPU time.`,
      }),
    };
  }

  /** For statements that finished before. Running them again is the grader's need, so it costs nothing. */
  again(): Budget {
    return { ...this.first([]), allowed: () => this.seconds + LEAST_SECONDS.import, charge: () => {} };
  }
}
