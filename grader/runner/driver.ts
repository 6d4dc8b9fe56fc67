import { posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { GradeError } from "../errors.ts";
import type { CodeFile } from "../intake/submission.ts";
import type { Exit, Launched } from "../sandbox/launcher.ts";
import { type Budget, Exchange, fixedBudget } from "./exchange.ts";
import type { ProgramOptions } from "./open-program.ts";
import { countReplies, type DriverFailure, type Request } from "./protocol.ts";
import { readReply } from "./read-reply.ts";
import { MAX_REPLY_MB, splitReplies } from "./reply-lines.ts";
import { type Runtime, runtimeOf } from "./runtime.ts";

const START_SECONDS = 30;
const MAX_REQUEST_REPLIES_MB = 4 * MAX_REPLY_MB;
/** How long a process's exit and the end of its replies wait for each other. */
const LAST_WORDS_MS = 2000;

/** The sandbox went from under the process. What was asked of it may be asked again of another. */
export class SandboxLost extends GradeError {
  constructor() {
    super("The sandbox keeps being ended from outside. Check that the machine has memory to spare.");
  }
}

const crash = (message: string): DriverFailure => ({ kind: "crash", message });
const GARBAGE = crash("The program wrote something unreadable to the grader's channel.");
const TOO_LARGE = crash(`The result is too large to mark: the limit is ${MAX_REPLY_MB} MB as text.`);

function describeExit(exit: Exit | undefined, memoryMb: number): string {
  if (!exit) return "The program closed its channel to the grader.";
  if (/out of memory|bad_alloc|cannot allocate|allocation fail/i.test(exit.stderr)) {
    return `The program ran out of memory: the limit is ${memoryMb} MB.`;
  }
  // The sandbox words its other limits itself.
  if (exit.signal === "SIGKILL" && exit.stderr.startsWith("Your code ")) return exit.stderr.slice(0, 200);
  // A sandbox passes a signal on as a status above 128.
  if (exit.signal === null && (exit.code ?? 0) <= 128) return `The program exited with status ${exit.code}.`;
  const cause = exit.signal ?? `status ${exit.code}`;
  return `The program crashed (${cause}). Runaway recursion or using more than ${memoryMb} MB can cause this.`;
}

/** One driver process, from its launch until it ends or is ended. */
export class Driver {
  /** Its working folder, as it sees it. */
  folder = "";
  alive = true;

  private exchange: Exchange | undefined;
  private receivedLength = 0;
  private exit: Exit | undefined;
  private stopping: Promise<void> | undefined;

  private constructor(
    readonly launched: Launched,
    private readonly runtime: Runtime,
    sharesOutput: boolean,
    memoryMb: number,
  ) {
    const { requests, replies } = launched;
    // A broken pipe shows as the process's exit.
    for (const stream of [requests, replies]) stream.on("error", () => {});
    replies.setEncoding("utf8").on(
      "data",
      splitReplies({
        reply: (text) => this.receive(text),
        stray: () => sharesOutput || this.kill(GARBAGE),
        tooLong: () => this.kill(TOO_LARGE),
      }),
    );
    void this.awaitEnd().then(() => this.kill(crash(describeExit(this.exit, memoryMb))));
  }

  /** No student's code has run when this returns, so any failure is the machine's. */
  static async start(file: CodeFile, options: ProgramOptions): Promise<Driver> {
    const runtime = runtimeOf(file.language);
    const command = runtime.command({ ...options, platform: options.platform ?? process.platform });
    const launched = await options.launcher.launch({
      ...command,
      language: file.language,
      files: options.files,
      homeFiles: await runtime.homeFiles?.(command),
      cwd: posix.dirname(file.path),
      memoryMb: options.memoryMb,
    });
    const descriptor = command.replyDescriptor;
    const driver = new Driver(launched, runtime, descriptor === 1, options.memoryMb);
    const hello = driver.ask(
      { op: "start", descriptor, file: posix.basename(file.path), seed: options.seed & 0x7fffffff },
      fixedBudget(START_SECONDS, "It did not answer."),
    );
    await hello.finished;
    const [reply] = hello.replies;
    if (!reply.failure) {
      driver.folder = String(reply.value);
      return driver;
    }
    await driver.stop();
    driver.throwIfLost();
    const cause = driver.exit?.stderr.trim().split("\n").at(-1) || reply.failure.message;
    throw new GradeError(`${command.interpreter} could not start (${cause}). ${runtime.remedy}`);
  }

  /** Sends a request. The one before it must have finished. */
  ask(request: Request, budget: Budget): Exchange {
    const exchange = new Exchange(countReplies(request), budget, {
      cpuSeconds: () => (this.alive ? this.launched.cpuSeconds() : undefined),
      kill: (failure) => this.kill(failure),
    });
    [this.exchange, this.receivedLength] = [exchange, 0];
    if (!this.alive) exchange.fail(crash("The program ended unexpectedly."));
    else if (exchange.open) this.launched.requests.write(`${this.runtime.encode(request)}\n`);
    return exchange;
  }

  /** Call this before holding a crash against the student. */
  throwIfLost(): void {
    if (this.exit?.lost) throw new SandboxLost();
  }

  stop(): Promise<void> {
    this.exchange?.fail(crash("The program was stopped."));
    this.alive = false;
    this.stopping ??= this.launched.stop();
    return this.stopping;
  }

  private kill(failure: DriverFailure): void {
    this.exchange?.fail(failure);
    // Whoever owns this driver awaits the same promise, and sees the error there.
    this.stop().catch(() => {});
  }

  private receive(text: string): void {
    if (!this.alive) return;
    this.receivedLength += text.length;
    const reply = this.receivedLength > MAX_REQUEST_REPLIES_MB * 2 ** 20 ? TOO_LARGE : readReply(text);
    if (!reply || !this.exchange?.open) this.kill(GARBAGE);
    else if ("kind" in reply) this.kill(reply);
    else if (reply.failure?.kind === "crash") this.kill(reply.failure);
    else this.exchange.receive(reply);
  }

  private async awaitEnd(): Promise<void> {
    const { exited, replies } = this.launched;
    const ends = [
      exited.then((exit) => {
        this.exit = exit;
      }),
      new Promise((resolve) => replies.once("end", resolve).once("close", resolve)),
    ];
    await Promise.race(ends);
    await Promise.race([Promise.all(ends), delay(LAST_WORDS_MS, undefined, { ref: false })]);
  }
}
