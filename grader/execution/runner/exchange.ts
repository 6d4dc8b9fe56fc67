import type { Cause } from "../../../schemas/result.ts";
import type { DriverFailure, DriverReply } from "../../core/protocol.ts";
import { Stopwatch, TICK_MS } from "./stopwatch.ts";

/** The time that a request may use. */
export interface Budget {
  /** The seconds that the reply with this index may take, after all that was charged so far. */
  allowed(index: number): number;
  /** `isStarved` says that these were seconds on the clock, on a machine too busy to run the code. */
  charge(seconds: number, isStarved: boolean): void;
  /** What to tell the student when the time is up. */
  timeUp(): DriverFailure;
}

export const BUSY_MACHINE: DriverFailure = {
  kind: "timeout",
  cause: "busy-machine",
  message: "The machine was too busy to give this code its time.",
};

export const fixedBudget = (seconds: number, message: string, cause?: Cause): Budget => {
  let left = seconds;
  let starved = 0;
  return {
    allowed: () => left,
    charge(spent, isStarved) {
      left -= spent;
      if (isStarved) starved += spent;
    },
    timeUp: () =>
      starved > seconds / 2 ? BUSY_MACHINE : { kind: "timeout", message, ...(cause && { cause }) },
  };
};

export interface Counterpart {
  cpuSeconds(): number | undefined;
  /** Ends the process, and with it this exchange. */
  kill(failure: DriverFailure): void;
  /** The most that may go uncharged, whatever the replies say. */
  compileSeconds?: number;
}

/** The replies to one request. They are timed as they arrive, however slowly they are consumed. */
export class Exchange implements AsyncIterable<DriverReply> {
  readonly replies: DriverReply[] = [];
  readonly finished: Promise<void>;
  /** The process was lost, and the last reply says why. */
  cutShort = false;
  /** The seconds that went uncharged, as compiling. */
  excused = 0;
  open = true;
  /** Its lap is that of the reply which is awaited. */
  readonly stopwatch: Stopwatch;
  /** Called many times a second while a reply is awaited, and there is time for it. */
  onTick = (): void => {};

  private readonly timer: NodeJS.Timeout;
  private repliesAtLap = 0;
  /** The seconds of compiling that may still go uncharged, and those that replies have reported in this lap. */
  private compileAllowance: number;
  private compiling = 0;
  private resolveFinished = (): void => {};
  private wakeConsumer = (): void => {};

  constructor(
    private readonly expected: number,
    private budget: Budget,
    private readonly counterpart: Counterpart,
  ) {
    this.finished = new Promise((resolve) => {
      this.resolveFinished = resolve;
    });
    this.compileAllowance = counterpart.compileSeconds ?? 0;
    this.stopwatch = new Stopwatch(() => counterpart.cpuSeconds());
    // setImmediate lets replies that are already in the pipe arrive before the time is judged.
    this.timer = setInterval(() => setImmediate(() => this.checkTime()), TICK_MS);
    if (expected === 0) this.finish();
  }

  receive({ compiling = 0, ...reply }: DriverReply): void {
    this.compiling += compiling;
    this.replies.push(reply);
    if (this.replies.length === this.expected) this.finish();
    this.wakeConsumer();
  }

  fail(failure: DriverFailure): void {
    if (!this.open) return;
    this.cutShort = true;
    this.replies.push({ failure });
    this.finish();
    this.wakeConsumer();
  }

  /** Ends the process before the time is up. None of that time is left for a later request. */
  stop(failure: DriverFailure): void {
    if (!this.open) return;
    this.budget.charge(Infinity, false);
    this.counterpart.kill(failure);
  }

  /** Nobody wants the remaining replies. They get `seconds`, at nobody's expense, before the process is ended. */
  abandon(seconds: number): void {
    if (!this.open) return;
    this.chargeLap();
    this.compileAllowance = 0;
    this.onTick = () => {};
    this.budget = fixedBudget(seconds, "Abandoned.");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<DriverReply> {
    for (let index = 0; this.open || index < this.replies.length; index++) {
      if (index === this.replies.length) {
        await new Promise<void>((resolve) => {
          this.wakeConsumer = resolve;
        });
      }
      yield this.replies[index];
    }
  }

  private chargeLap(): void {
    this.stopwatch.tick();
    const { isStarved } = this.stopwatch;
    const seconds = this.stopwatch.lap();
    const excused = Math.min(seconds, this.compiling, this.compileAllowance);
    [this.compiling, this.compileAllowance] = [0, this.compileAllowance - excused];
    this.excused += excused;
    this.budget.charge(seconds - excused, isStarved);
    this.repliesAtLap = this.replies.length;
  }

  private checkTime(): void {
    if (!this.open) return;
    const index = this.replies.length;
    if (index > this.repliesAtLap) this.chargeLap();
    else this.stopwatch.tick();
    const allowed = this.budget.allowed(index);
    // Until the reply comes, any of its time may be compiling.
    if (allowed <= 0 || this.stopwatch.seconds >= allowed + this.compileAllowance) {
      // The wait for a report of compiling was the grader's choice.
      this.compiling = this.compileAllowance;
      this.chargeLap();
      this.counterpart.kill(this.budget.timeUp());
    } else this.onTick();
  }

  private finish(): void {
    this.open = false;
    clearInterval(this.timer);
    this.chargeLap();
    this.resolveFinished();
  }
}
