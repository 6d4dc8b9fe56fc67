import type { Notice, Place } from "../../../schemas/result.ts";
import { GradeError, RunCutShort } from "../../core/errors.ts";
import type { Keeping } from "../../core/kept-answers.ts";
import type { LaunchRequest, Machine, StagedFile } from "../../core/launcher.ts";
import { normaliseName } from "../../core/names.ts";
import type {
  Dependencies,
  FileReply,
  Loaded,
  LoadProblem,
  Program,
  Reply,
  Subject,
} from "../../core/program.ts";
import type { Request } from "../../core/protocol.ts";
import type { CodeFile } from "../../core/source-file.ts";
import type { GraphOptions, StatementGraph } from "../graph/graph.ts";
import { Keeper } from "../kept/keeper.ts";
import type { Blame } from "./blame.ts";
import { callRequest } from "./call-request.ts";
import { Driver, SandboxLost } from "./driver.ts";
import { type Budget, type Exchange, fixedBudget } from "./exchange.ts";
import { Loader } from "./loader.ts";
import { LoopWatch } from "./loops/loop-watch.ts";
import { SourceMap } from "./source-map.ts";
import { TaskFiles } from "./task-files.ts";

/** Hears that statements have begun to run, with a way to ask which one is running. It returns what to call at their end. */
export type OnRunning = (running: () => Place) => () => void;

export interface ProgramOptions extends Machine {
  /** The working folder's contents: the submission's files and the exercises' data. */
  files: StagedFile[];
  shown?: LaunchRequest["shown"];
  /** Seeds the language's generators before loading. */
  seed: number;
  loadSeconds: number;
  memoryMb: number;
  /** Only the statements that these names need are run. Without this, the whole file is. */
  wanted?: { names: string[]; exactly?: GraphOptions["exactly"]; withSuspects?: boolean };
  keeping?: Keeping;
  /** This run follows one whose random numbers may have been unlucky. */
  isSecondTry?: boolean;
  /** A call that is slow, but may yet end, has its task's full time. */
  isPatient?: boolean;
  /** No second process is launched to go on after the first. */
  launchesOnce?: boolean;
  onRunning?: OnRunning;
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
  private readonly loops: LoopWatch;
  private readonly loaded: Promise<Loaded>;
  private driver: Driver | undefined;
  private launching: Promise<unknown> = Promise.resolve();
  /** Settles when the driver is free for another request. */
  private free: Promise<unknown>;
  /** What a relaunch would cost, and so how long an abandoned batch is worth waiting for. */
  private reloadSeconds = 0;
  private readonly told = new Set<string>();
  private readonly tell = (notice: string): unknown => this.told.size < MAX_NOTICES && this.told.add(notice);
  /** The names that have been read or called, and those whose code has run in the present driver. */
  private readonly asked = new Set<string>();
  private readonly called = new Set<string>();
  private readonly files: TaskFiles;
  private readonly keeper: Keeper | undefined;
  private sandboxesLost = 0;
  private closed = false;

  constructor(
    private readonly file: CodeFile,
    private readonly options: ProgramOptions,
  ) {
    this.sources = new SourceMap(file, options.files);
    this.loader = new Loader(file, this.sources, options);
    this.files = new TaskFiles(this.sources, options.wanted && !options.wanted.exactly ? options.files : []);
    const { loader, files } = this;
    const host = { loader, files, liveSubject: this.liveSubject.bind(this), tell: this.tell };
    this.keeper = options.keeping && new Keeper(file, options, options.keeping, host);
    this.loops = new LoopWatch(file, options, (name) => this.loader.recipeFor(name));
    this.loaded = this.persist(async () => {
      const driver = await this.loadedDriver();
      const { blame, ...loaded } = await loader.describe(driver, this.wanted, this.keeper?.served ?? []);
      const { graph } = this.loader;
      return graph ? { ...loaded, dependencies: this.dependencies(graph, blame) } : loaded;
    });
    this.free = this.loaded.catch(() => {});
  }

  load(): Promise<Loaded> {
    return this.loaded;
  }

  subject(name: string, cpuSeconds: number): Subject {
    const live = this.liveSubject(name, cpuSeconds);
    return this.keeper?.subject(live) ?? live;
  }

  private liveSubject(name: string, cpuSeconds: number): Subject {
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
      readFile: (path, maxBytes) => this.readFile(name, path, maxBytes),
    };
  }

  notices(): Notice[] {
    return [...this.told].map((message) => ({ kind: "adapted", message, place: { file: this.file.path } }));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.launching;
    await Promise.all([this.driver?.stop(), this.keeper?.save()]);
    await this.loops.close();
  }

  /** The names that the driver is to serve. */
  private get wanted(): string[] {
    const kept = new Set(this.keeper?.served.map(normaliseName));
    return this.options.wanted?.names.filter((name) => !kept.has(normaliseName(name))) ?? [];
  }

  private dependencies(graph: StatementGraph, blame: Blame): Dependencies {
    const { loader } = this;
    const isFileInexact = (name: string, [path, handedIn]: [string, unknown]): boolean =>
      graph.writersOf(path).some((writer) => handedIn || !graph.statementsNeededBy(name).includes(writer));
    const inAnySpelling = (find: (name: string) => LoadProblem | undefined) => (name: string) =>
      loader.spellings([name]).map(find).find(Boolean);
    return {
      problemsOf: (name) => blame.problemsOf(loader.spellings([name])),
      rootCause: (name, raised) => blame.rootCause(name, raised),
      causeOfAbsence: inAnySpelling((name) => blame.causeOfAbsence(name)),
      replacements: (name) => loader.spellings([name]).flatMap((spelt) => blame.replacements(spelt)),
      definedTooLate: (problem) => blame.definedTooLate(problem),
      isInexact: (name) =>
        graph.departsFromSeed(name) ||
        [...this.files.pathsRead(name)].some((file) => isFileInexact(name, file)),
      isKept: (name) => this.keeper?.served.includes(name) ?? false,
      keptSubject: (name, cpuSeconds) =>
        loader
          .spellings([name])
          .map((spelt) => this.keeper?.keptSubject(this.liveSubject(spelt, cpuSeconds)))
          .find(Boolean),
      openExactly: (names, isSecondTry) => {
        const files = names.flatMap((name) => [...this.files.pathsRead(name).keys()]);
        const seed = this.options.seed + Number(isSecondTry);
        const wanted = { names, exactly: { files } };
        return new ChildProgram(this.file, { ...this.options, seed, isSecondTry, wanted });
      },
      leavesOut: (name) => loader.leavesOut(name),
      openWider: (seconds, names) =>
        new ChildProgram(this.file, {
          ...this.options,
          wanted: names && { names, withSuspects: true },
          keeping: undefined,
          launchesOnce: true,
          loadSeconds: Math.min(seconds, this.options.loadSeconds),
        }),
      startAfresh: async (names) => {
        const spellings = loader.spellings(names);
        if (![...this.called].some((called) => spellings.some((name) => graph.disturbs(called, name))))
          return;
        await this.free;
        await this.driver?.stop();
      },
    };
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
    if (this.driver && this.options.launchesOnce) throw new RunCutShort();
    await this.driver?.stop();
    this.called.clear();
    if (this.closed) throw new Error("The program is closed.");
    this.driver = await Driver.start(this.file, this.options);
    this.driver.onNotice = this.tell;
    return this.driver;
  }

  /** A new driver loads what `name` needs, and what is still to be asked for. A chain that was read is not run again. */
  private async loadedDriver(name?: string): Promise<Driver> {
    if (this.driver?.alive && (name === undefined || this.loader.covers(name))) return this.driver;
    const done = new Set([...this.asked].map(normaliseName));
    for (let launches = 0; launches < MAX_LAUNCHES_PER_LOAD; launches++) {
      const started = performance.now();
      const launching = this.launch();
      this.launching = launching.catch(() => {});
      const driver = await launching;
      await this.loader.parseIn(driver);
      await this.keeper?.recall();
      const names = [...this.wanted.filter((one) => !done.has(normaliseName(one))), ...(name ? [name] : [])];
      if (await this.loader.loadInto(driver, names)) {
        this.reloadSeconds = (performance.now() - started) / 1000;
        return driver;
      }
    }
    throw new GradeError(`The process for ${this.file.path} keeps ending. Check the machine's memory.`);
  }

  /** Runs `use` when all earlier requests have finished. */
  private inTurn<T>(
    name: string,
    use: (driver: Driver) => T | Promise<T>,
    until: (result: T) => unknown,
  ): Promise<T> {
    const turn = this.free.then(async () => {
      await this.loaded;
      return use(await this.persist(() => this.loadedDriver(name)));
    });
    this.free = turn.then(until, () => {});
    return turn;
  }

  private async *replies(request: Extract<Request, { name: string }>, budget: Budget): AsyncGenerator<Reply> {
    if (request.op === "call" && request.calls.length === 0) return;
    if (budget.allowed(0) <= 0) {
      yield { failure: budget.timeUp() };
      return;
    }
    const { name } = request;
    const { exchange, driver } = await this.inTurn<{ exchange: Exchange; driver: Driver }>(
      name,
      (driver) => {
        this.asked.add(name);
        if (request.op === "call" || this.loader.graph?.isFunction(name)) this.called.add(name);
        return { exchange: driver.ask(request, budget), driver };
      },
      (asked) => asked.exchange.finished,
    );
    if (request.op === "call") this.loops.watch(exchange, request, budget.allowed(0));
    let answered = 0;
    try {
      for await (const reply of exchange) {
        if (reply.failure?.kind === "crash") driver.throwIfLost();
        yield reply.failure
          ? { failure: this.sources.failure(reply.failure, driver.folder) }
          : { value: reply.value };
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

  private readFile(name: string, path: string, maxBytes: number): Promise<FileReply> {
    const read = ({ folder, launched }: Driver): Promise<FileReply> => {
      this.files.noteWritten(name, path);
      const handedIn = this.files.readHandedIn(name, path, folder, maxBytes);
      return handedIn ?? launched.readFile(this.sources.locate(path, folder), maxBytes);
    };
    return this.inTurn(name, read, () => {});
  }
}

/** Code that runs in a child process, which starts at once. */
export function openProgram(file: CodeFile, options: ProgramOptions): Program {
  return new ChildProgram(file, options);
}
