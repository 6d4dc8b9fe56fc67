import { posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { GradeError } from "../../core/errors.ts";
import { interpreterOf, type Language } from "../../core/language.ts";
import type { Exit, Launched } from "../../core/launcher.ts";
import { countReplies, type DriverFailure, type Request } from "../../core/protocol.ts";
import type { CodeFile } from "../../core/source-file.ts";
import { type Budget, Exchange, fixedBudget } from "./exchange.ts";
import type { ProgramOptions } from "./open-program.ts";
import { readReply } from "./read-reply.ts";
import { MAX_REPLY_MB, splitReplies } from "./reply-lines.ts";

const START_SECONDS = 30;
/** A submission can forge its reports of compiling, so a process gets no more than this many requests' allowance. */
const COMPILE_ALLOWANCES = 4;
const MAX_REQUEST_REPLIES_MB = 4 * MAX_REPLY_MB;
/** How long a process's exit and the end of its replies wait for each other. */
const LAST_WORDS_MS = 2000;

/** The sandbox went from under the process. What was asked of it may be asked again of another. */
export class SandboxLost extends GradeError {
  constructor() {
    super("The sandbox keeps being ended from outside. Check that the machine has memory to spare.");
  }
}

/** The last words of interpreters and their libraries. */
const INTERPRETERS_OUT_OF_MEMORY = /out of memory|bad_alloc|cannot allocate|allocation fail/i;

const crash = (message: string): DriverFailure => ({ kind: "crash", message });
const GARBAGE = crash("The program wrote something unreadable to the grader's channel.");
const TOO_LARGE = crash(`The result is too large to mark: the limit is ${MAX_REPLY_MB} MB as text.`);

function failureAt(exit: Exit | undefined, memoryMb: number): DriverFailure {
  if (!exit) return crash("The program closed its channel to the grader.");
  if (exit.breach === "processes") return crash("Your code started too many processes.");
  if (exit.breach === "files") return crash("Your code wrote too many files, or too much to them.");
  if (exit.breach || INTERPRETERS_OUT_OF_MEMORY.test(exit.stderr))
    return { ...crash(`The program ran out of memory: the limit is ${memoryMb} MB.`), cause: "memory-limit" };
  // A sandbox passes a signal on as a status above 128.
  if (exit.signal === null && (exit.code ?? 0) <= 128)
    return crash(`The program exited with status ${exit.code}.`);
  const ending = exit.signal ?? `status ${exit.code}`;
  return crash(
    `The program crashed (${ending}). Runaway recursion or using more than ${memoryMb} MB can cause this.`,
  );
}

/** One driver process, from its launch until it ends or is ended. */
export class Driver {
  /** Its working folder, as it sees it. */
  folder = "";
  alive = true;
  onNotice = (_message: string): unknown => undefined;

  private exchange: Exchange | undefined;
  private receivedLength = 0;
  private excusedSeconds = 0;
  private exit: Exit | undefined;
  private stopping: Promise<void> | undefined;

  private constructor(
    readonly launched: Launched,
    private readonly language: Language,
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
    void this.awaitEnd().then(() => this.kill(failureAt(this.exit, memoryMb)));
  }

  /** No student's code has run when this returns, so any failure is the machine's. */
  static async start(file: CodeFile, options: ProgramOptions): Promise<Driver> {
    const { language } = file;
    const command = language.driver.command(options.memoryMb, options.platform ?? process.platform);
    const interpreter = interpreterOf(language, options.interpreters, options.platform);
    const launched = await options.launcher.launch({
      ...command,
      language,
      interpreter,
      files: options.files,
      shown: options.shown,
      cwd: posix.dirname(file.path),
      memoryMb: options.memoryMb,
      code: file.cells.map(({ code }) => code).join("\n"),
    });
    const descriptor = command.replyDescriptor;
    const driver = new Driver(launched, language, descriptor === 1, options.memoryMb);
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
    throw new GradeError(`${interpreter} could not start (${cause}). ${language.interpreter.remedy}`);
  }

  /** Sends a request. The one before it must have finished. */
  ask(request: Request, budget: Budget): Exchange {
    const { compileSeconds = 0 } = this.language.driver;
    this.excusedSeconds += this.exchange?.excused ?? 0;
    const exchange = new Exchange(countReplies(request), budget, {
      cpuSeconds: () => (this.alive ? this.launched.cpuSeconds() : undefined),
      kill: (failure) => this.kill(failure),
      compileSeconds: Math.min(compileSeconds, COMPILE_ALLOWANCES * compileSeconds - this.excusedSeconds),
    });
    [this.exchange, this.receivedLength] = [exchange, 0];
    if (!this.alive) exchange.fail(crash("The program ended unexpectedly."));
    else if (exchange.open) this.launched.requests.write(`${this.language.driver.encode(request)}\n`);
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
    else {
      for (const notice of reply.notices ?? []) this.onNotice(notice);
      this.exchange.receive(reply);
    }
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
