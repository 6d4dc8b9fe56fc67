import type { Notice } from "../../../schemas/result.ts";
import { GradeError } from "../../core/errors.ts";
import type { Machine, StagedFile } from "../../core/launcher.ts";
import type { FileReply, Loaded, Program, Reply, Subject } from "../../core/program.ts";
import type { Request } from "../../core/protocol.ts";
import type { CodeFile } from "../../core/source-file.ts";
import { callRequest } from "./call-request.ts";
import { Driver, SandboxLost } from "./driver.ts";
import { type Budget, type Exchange, fixedBudget } from "./exchange.ts";
import { Loader } from "./loader.ts";
import { SourceMap } from "./source-map.ts";

export interface ProgramOptions extends Machine {
  /** The working folder's contents: the submission's files and the exercises' data. */
  files: StagedFile[];
  /** Seeds the language's generators before loading. */
  seed: number;
  loadSeconds: number;
  memoryMb: number;
  /** Launch as on this system. The default is the one that the grader runs on. */
  platform?: NodeJS.Platform;
}

/** Loading leaves out one more statement with each launch, and gives up on them well before this. */
const MAX_LAUNCHES_PER_LOAD = 40;
const MAX_SANDBOXES_LOST = 3;
const MAX_NOTICES = 20;
const LEAST_DRAIN_SECONDS = 0.5;

/** Keeps a loaded driver at hand: when one is lost, the next request launches another. */
class ChildProgram implements Program {
  private readonly sources: SourceMap;
  private readonly loader: Loader;
  private readonly loaded: Promise<Loaded>;
  private driver: Driver | undefined;
  private launching: Promise<unknown> = Promise.resolve();
  /** Settles when the driver is free for another request. */
  private free: Promise<unknown>;
  /** What a relaunch would cost, and so how long an abandoned batch is worth waiting for. */
  private reloadSeconds = 0;
  private readonly told = new Set<string>();
  private sandboxesLost = 0;
  private closed = false;

  constructor(
    private readonly file: CodeFile,
    private readonly options: ProgramOptions,
  ) {
    this.sources = new SourceMap(file, options.files);
    this.loader = new Loader(file, this.sources, options.loadSeconds);
    this.loaded = this.persist(async () => this.loader.describe(await this.loadedDriver()));
    this.free = this.loaded.catch(() => {});
  }

  load(): Promise<Loaded> {
    return this.loaded;
  }

  subject(name: string, cpuSeconds: number): Subject {
    const budget = fixedBudget(
      cpuSeconds,
      `It did not finish within the task's ${cpuSeconds} s of CPU time.`,
    );
    return {
      language: this.file.language,
      name,
      read: async (adapter) => {
        for await (const reply of this.replies({ op: "read", name, adapter }, budget)) return reply;
        throw new Error("A request ended without a reply.");
      },
      call: (request) => this.replies(callRequest(name, this.file.language, request), budget),
      readFile: (path, maxBytes) => this.readFile(path, maxBytes),
    };
  }

  notices(): Notice[] {
    return [...this.told].map((message) => ({ kind: "adapted", message, place: { file: this.file.path } }));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.launching;
    await this.driver?.stop();
  }

  /** Returns if `error` is a lost sandbox and another is worth trying. */
  private forgive(error: unknown): void {
    if (!(error instanceof SandboxLost) || ++this.sandboxesLost > MAX_SANDBOXES_LOST) throw error;
  }

  private persist<T>(attempt: () => Promise<T>): Promise<T> {
    return attempt().catch((error) => {
      this.forgive(error);
      return this.persist(attempt);
    });
  }

  private async launch(): Promise<Driver> {
    await this.driver?.stop();
    if (this.closed) throw new Error("The program is closed.");
    this.driver = await Driver.start(this.file, this.options);
    this.driver.onNotice = (message) => this.told.size < MAX_NOTICES && this.told.add(message);
    return this.driver;
  }

  private async loadedDriver(): Promise<Driver> {
    if (this.driver?.alive) return this.driver;
    for (let launches = 0; launches < MAX_LAUNCHES_PER_LOAD; launches++) {
      const started = performance.now();
      const launching = this.launch();
      this.launching = launching.catch(() => {});
      const driver = await launching;
      if (await this.loader.loadInto(driver)) {
        this.reloadSeconds = (performance.now() - started) / 1000;
        return driver;
      }
    }
    throw new GradeError(`The process for ${this.file.path} keeps ending. Check the machine's memory.`);
  }

  /** Runs `use` when all earlier requests have finished. */
  private inTurn<T>(use: (driver: Driver) => T | Promise<T>, until: (result: T) => unknown): Promise<T> {
    const turn = this.free.then(async () => {
      await this.loaded;
      return use(await this.persist(() => this.loadedDriver()));
    });
    this.free = turn.then(until, () => {});
    return turn;
  }

  private async *replies(request: Request, budget: Budget): AsyncGenerator<Reply> {
    if (request.op === "call" && request.calls.length === 0) return;
    if (budget.allowed(0) <= 0) {
      yield { failure: { kind: "timeout", message: budget.timeoutMessage(0) } };
      return;
    }
    const { exchange, driver } = await this.inTurn<{ exchange: Exchange; driver: Driver }>(
      (driver) => ({ exchange: driver.ask(request, budget), driver }),
      (asked) => asked.exchange.finished,
    );
    let answered = 0;
    try {
      for await (const reply of exchange) {
        if (reply.failure?.kind === "crash") driver.throwIfLost();
        yield reply.failure ? { failure: this.sources.failure(reply.failure, driver.folder) } : reply;
        answered++;
      }
    } catch (error) {
      this.forgive(error);
      const rest = request.op === "call" ? { ...request, calls: request.calls.slice(answered) } : request;
      yield* this.replies(rest, budget);
    } finally {
      exchange.abandon(Math.max(LEAST_DRAIN_SECONDS, this.reloadSeconds));
    }
  }

  private readFile(path: string, maxBytes: number): Promise<FileReply> {
    return this.inTurn(
      (driver) => driver.launched.readFile(this.sources.locate(path, driver.folder), maxBytes),
      () => {},
    );
  }
}

/** Code that runs in a child process, which starts at once. */
export function openProgram(file: CodeFile, options: ProgramOptions): Program {
  return new ChildProgram(file, options);
}
