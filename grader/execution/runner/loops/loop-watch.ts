/**
 * Ends a call that will never return, well before its task's time is up. Time alone cannot tell a loop from a compiler
 * or a long burn-in, so a slow call runs on undisturbed while a copy of it is watched. Only a stuck loop ends it.
 */

import type { CallRequest } from "../../../core/call-request.ts";
import type { DriverFailure, Frame } from "../../../core/protocol.ts";
import type { CodeFile } from "../../../core/source-file.ts";
import type { Exchange } from "../exchange.ts";
import type { ProgramOptions } from "../open-program.ts";
import { loopsOnDemand } from "./on-demand.ts";
import type { Recipe, StuckLoop } from "./watched-copy.ts";

/** The seconds on the clock after which a call is looked into, and the CPU time for which a loop must be stuck. */
const AT_FIRST = { overdue: 1.5, stuck: 2 };
/** The same, once that loop has been found stuck under another task. */
const ONCE_KNOWN = { overdue: 0.3, stuck: 0.5 };
/** A loop must also be stuck for this many times as long as the task's limit leaves for one result. */
const RESULTS_OF_PATIENCE = 10;
/** Slow code pays for no more copies than this for each task. */
const MOST_COPIES = 4;
/** More than the default limit allows a call to sleep, so that such a task times out as usual. */
const STALL_SECONDS = 13;

const STALLED: DriverFailure = {
  kind: "timeout",
  cause: "stalled",
  message: `It was stopped after waiting for ${STALL_SECONDS} s without computing anything.`,
};

const stuckAt = ({ frame, mayEnd }: StuckLoop): DriverFailure => ({
  kind: "timeout",
  ...(mayEnd && { cause: "stuck" }),
  message: "It is stuck in this loop, which keeps turning and gets no nearer to its end.",
  frames: [frame],
});

/** Watches the calls of one program. */
export class LoopWatch {
  private readonly stuck = new Set<string>();
  private readonly copiesOf = new Map<string, number>();
  private inquiries: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: CodeFile,
    private readonly options: ProgramOptions,
    private readonly recipeFor: (name: string) => Recipe,
  ) {}

  /** `seconds` are what is left of the task's time. */
  watch(exchange: Exchange, request: CallRequest, seconds: number): void {
    const { name, calls } = request;
    let inquiry: { index: number; ending: AbortController } | undefined;
    void exchange.finished.then(() => inquiry?.ending.abort());
    exchange.onTick = () => {
      const { stopwatch, replies } = exchange;
      const index = replies.length;
      const { results } = calls[index];
      if (results === undefined) return;
      if (stopwatch.idleSeconds >= STALL_SECONDS && !this.options.isPatient) return exchange.stop(STALLED);
      if (inquiry?.index === index) return;
      inquiry?.ending.abort();
      const copies = this.copiesOf.get(name) ?? 0;
      const { overdue } = this.stuck.size > 0 ? ONCE_KNOWN : AT_FIRST;
      if (stopwatch.wallSeconds < overdue || copies >= MOST_COPIES) return;
      this.copiesOf.set(name, copies + 1);
      inquiry = { index, ending: new AbortController() };
      const patience = (RESULTS_OF_PATIENCE * seconds) / results;
      const found = this.inquire({ ...request, calls: [calls[index]] }, patience, inquiry.ending.signal);
      this.inquiries = Promise.all([this.inquiries, found]);
      void found.then((loop) => {
        if (!loop || replies.length !== index || (loop.mayEnd && this.options.isPatient)) return;
        this.stuck.add(String(loop.frame));
        exchange.stop(stuckAt(loop));
      });
    };
  }

  /** Waits until no copy is left. Each ends with the exchange that it was made for. */
  async close(): Promise<void> {
    await this.inquiries;
  }

  private async inquire(request: CallRequest, patience: number, signal: AbortSignal) {
    const { file, options } = this;
    const secondsFor = (frame: Frame): number =>
      Math.max(patience, (this.stuck.has(String(frame)) ? ONCE_KNOWN : AT_FIRST).stuck);
    try {
      const { findStuckLoop } = await loopsOnDemand.copy();
      const recipe = this.recipeFor(request.name);
      return await findStuckLoop({ file, options, recipe, request, secondsFor, signal });
    } catch {
      // Whatever becomes of the copy, the call itself has its full time.
      return undefined;
    }
  }
}
