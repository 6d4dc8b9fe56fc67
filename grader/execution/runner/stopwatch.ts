export const TICK_MS = 50;

/** A longer gap between ticks is the grader's own delay, or a laptop asleep. */
const LONGEST_TICK_MS = 4 * TICK_MS;
/** Wall time may reach this multiple of a limit, so that a busy machine fails nobody. */
const WALL_FACTOR = 12;
const WALL_FACTOR_WITHOUT_CPU = 3;
/** A process that uses no CPU at all is waiting for something: after this, every second counts. */
const IDLE_GRACE_SECONDS = 2;

/** The time to hold against a process: its CPU time, with wall time as the backstop. */
export class Stopwatch {
  private lastTick = performance.now();
  private lastCpu: number | undefined;
  private cpu = 0;
  private wall = 0;
  private idle = 0;

  constructor(private readonly cpuSeconds: () => number | undefined) {
    this.lastCpu = cpuSeconds();
  }

  tick(): void {
    const now = performance.now();
    const elapsed = Math.min(now - this.lastTick, LONGEST_TICK_MS) / 1000;
    const cpu = this.cpuSeconds() ?? this.lastCpu;
    // The total falls when a descendant ends.
    this.cpu += Math.max(0, (cpu ?? 0) - (this.lastCpu ?? cpu ?? 0));
    this.wall += elapsed;
    this.idle = cpu === this.lastCpu ? this.idle + elapsed : 0;
    [this.lastTick, this.lastCpu] = [now, cpu];
  }

  get seconds(): number {
    if (this.lastCpu === undefined) return this.wall / WALL_FACTOR_WITHOUT_CPU;
    return Math.max(this.cpu, this.wall / WALL_FACTOR, this.idle - IDLE_GRACE_SECONDS);
  }

  get wallSeconds(): number {
    return this.wall;
  }

  /** How long the process has now gone without using a processor, where the system tells. */
  get idleSeconds(): number {
    return this.lastCpu === undefined ? 0 : this.idle;
  }

  /** Whether it is wall time that counts, though the process was working: the machine is busy. */
  get isStarved(): boolean {
    const working = this.lastCpu !== undefined && this.idle < this.wall / 2;
    return working && this.wall / WALL_FACTOR > this.cpu;
  }

  /** The time so far, after which it counts from zero. */
  lap(): number {
    this.idle = 0;
    const { seconds } = this;
    [this.cpu, this.wall] = [0, 0];
    return seconds;
  }
}
