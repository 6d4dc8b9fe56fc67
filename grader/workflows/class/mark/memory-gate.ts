import { totalmem } from "node:os";
import { MEGABYTE } from "../../../submissions/limits.ts";

/** What a job is taken to need before any has been seen, and the least after that. */
const FIRST_GUESS = 1000 * MEGABYTE;
const LEAST = 250 * MEGABYTE;
/** The appetite of this many finished jobs is remembered, so that one large job does not slow the whole class. */
const JOBS_REMEMBERED = 16;
const SAMPLE_MS = 200;

/** macOS counts what it has cached as used, so there the figure is a fixed share. */
const freeMemory = (): number => (process.platform === "darwin" ? totalmem() / 2 : process.availableMemory());

/** Starts a job only if there is memory for it, going by what jobs have really used. One always runs. */
export class MemoryGate {
  private readonly waiting: (() => void)[] = [];
  /** The most that each running job has been seen to use, taking them all to use the same. */
  private readonly running = new Set<{ peak: number }>();
  private finishedPeaks: number[] = [];
  private freeWhenIdle = 0;

  constructor(private readonly free: () => number = freeMemory) {}

  async within<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const job = { peak: 0 };
    await new Promise<void>((start) => {
      this.waiting.push(() => {
        this.running.add(job);
        start();
      });
      this.review();
    });
    const sampling = setInterval(() => this.review(), SAMPLE_MS).unref();
    try {
      return await work();
    } finally {
      clearInterval(sampling);
      this.running.delete(job);
      this.finishedPeaks = [...this.finishedPeaks, job.peak].slice(-JOBS_REMEMBERED);
      this.review();
    }
  }

  private review(): void {
    const { running, waiting, finishedPeaks } = this;
    const free = this.free();
    this.freeWhenIdle = running.size === 0 ? free : Math.max(this.freeWhenIdle, free);
    for (const job of running) job.peak = Math.max(job.peak, (this.freeWhenIdle - free) / running.size);
    const peaks = [...finishedPeaks, ...[...running].map(({ peak }) => peak)];
    const need = Math.max(finishedPeaks.length > 0 ? LEAST : FIRST_GUESS, ...peaks);
    while (waiting.length > 0 && (running.size === 0 || (running.size + 1) * need <= this.freeWhenIdle))
      waiting.shift()?.();
  }
}
