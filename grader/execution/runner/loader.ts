import type { Place } from "../../../schemas/result.ts";
import { digest } from "../../core/hash.ts";
import { isRecord, itemsOf } from "../../core/json.ts";
import { normaliseName } from "../../core/names.ts";
import type { Definition, Failure, Loaded, Raw } from "../../core/program.ts";
import type { DriverReply, Request } from "../../core/protocol.ts";
import type { CodeFile } from "../../core/source-file.ts";
import { StatementGraph, type Target } from "../graph/graph.ts";
import { Strength } from "../graph/things.ts";
import { Blame } from "./blame.ts";
import type { Driver } from "./driver.ts";
import { fixedBudget } from "./exchange.ts";
import { LoadBudget } from "./load-budget.ts";
import type { Recipe } from "./loops/watched-copy.ts";
import type { ProgramOptions } from "./open-program.ts";
import { namesIn, type ParsedFile, parseFile } from "./parse-file.ts";
import type { SourceMap } from "./source-map.ts";
import { isTroubled, type Statement } from "./statement.ts";

const BOOKKEEPING_SECONDS = 20;
/** An import that takes longer is running the student's own code. */
const LONGEST_IMPORT_SECONDS = 5;
const NO_TIME_LEFT: Failure = {
  kind: "timeout",
  cause: "time-limit",
  message: "This statement was left out, because too many before it crashed or ran too long.",
};

/** Runs a file's top level in one driver after another, and remembers which statements to leave out. */
export class Loader {
  /** Undefined until the file is parsed, and if all of it is to run. */
  graph: StatementGraph | undefined;
  /** The time that statements other than imports have taken. */
  workSeconds = 0;
  private readonly budget: LoadBudget;
  private parsed: ParsedFile | undefined;
  /** The positions of the statements that the latest driver was to run. */
  private planned = new Set<number>();

  constructor(
    private readonly file: CodeFile,
    private readonly sources: SourceMap,
    private readonly options: ProgramOptions,
  ) {
    this.budget = new LoadBudget(options.loadSeconds);
  }

  get statements(): Statement[] {
    return this.parsed?.statements ?? [];
  }

  /** Each of these names, with every way in which the file spells it. */
  spellings(names: string[]): string[] {
    const wanted = new Set(names.map(normaliseName));
    const bound = this.graph?.names.filter((name) => wanted.has(normaliseName(name))) ?? [];
    return [...new Set([...names, ...bound])];
  }

  /** Whether the latest driver has all that a name needs. */
  covers(name: string): boolean {
    return this.neededBy([name]).every((index) => this.planned.has(index));
  }

  /** What another driver must parse and run to hold a name. */
  recipeFor(name: string): Recipe {
    const statements = this.neededBy([name]).flatMap((index) => {
      const { id, added, failure } = this.statements[index];
      return id !== undefined && added && !failure ? [{ id, ...this.seedsOf(index) }] : [];
    });
    return { blocks: this.parsed?.blocks ?? [], statements };
  }

  /** Whether the latest driver was spared any statement but a definition or an import. With a name, any suspect of it. */
  leavesOut(name?: string): boolean {
    const needed = new Set(name === undefined ? [] : this.neededBy([name]));
    return (name === undefined ? [...this.statements.keys()] : this.suspectsOf(name)).some((index) => {
      const { id, role } = this.statements[index];
      return id !== undefined && role === "other" && !this.planned.has(index) && !needed.has(index);
    });
  }

  /** Positions, which may repeat. With no graph, they are all. */
  neededBy(targets: Target[]): number[] {
    const { graph, statements } = this;
    return graph ? targets.flatMap((target) => graph.statementsNeededBy(target)) : [...statements.keys()];
  }

  /** The graph's suspects, and whatever else sets a name that the needed statements set. */
  private suspectsOf(name: string): number[] {
    const { graph, statements } = this;
    const set = new Set([name, ...this.neededBy([name]).flatMap((index) => statements[index].names)]);
    const rivals = statements.flatMap(({ names }, index) => (names.some((one) => set.has(one)) ? index : []));
    return [...(graph?.suspectsOf(name) ?? []), ...rivals];
  }

  async parseIn(driver: Driver): Promise<void> {
    if (this.parsed) await this.ask(driver, { op: "parse", blocks: this.parsed.blocks, sketches: false });
    else await this.parse(driver);
  }

  /** Runs what the names need in a driver that has just parsed. False if that cost the driver: the next attempt gets further. */
  async loadInto(driver: Driver, names: string[]): Promise<boolean> {
    const { statements } = this;
    const spellings = this.spellings(names);
    const suspects = this.options.wanted?.withSuspects
      ? spellings.flatMap((one) => this.suspectsOf(one))
      : [];
    this.planned = new Set([...suspects, ...this.neededBy([...spellings, ...suspects])]);
    let waiting = [...this.planned].sort((a, b) => a - b);
    while (driver.alive) {
      waiting = waiting.filter((index) => this.mayRun(index));
      if (waiting.length === 0) return true;
      // Those that have run before cost nothing, so they go in a request of their own.
      const isKnown = (index: number): boolean => statements[index].added !== undefined;
      const end = waiting.findIndex((index) => isKnown(index) !== isKnown(waiting[0]));
      waiting = waiting.slice(await this.run(driver, end < 0 ? waiting : waiting.slice(0, end)));
    }
    return false;
  }

  /** `kept` are the names that are defined without a run. */
  async describe(driver: Driver, names: string[], kept: string[]): Promise<Loaded & { blame: Blame }> {
    const [reply] = await this.ask(driver, { op: "names" });
    const blame = new Blame(this.statements, this.graph, this.sources, this.file.language);
    const problems = blame.problems();
    if (reply.failure) {
      const failure = this.sources.failure(reply.failure, driver.folder);
      return {
        blame,
        definitions: [],
        problems: [...problems, { failure, place: { file: this.file.path }, names: [] }],
      };
    }
    const blocked = this.spellings(names).flatMap((name) => blame.blocker(name) ?? []);
    const isSound = ({ name }: Definition): boolean =>
      !kept.includes(name) && !blocked.some((problem) => problem.names.includes(name));
    const definitions = [
      ...this.definitions(reply.value).filter(isSound),
      ...kept.map((name) => ({ name, place: this.sources.place(this.lineThatSets(name)) })),
    ];
    return {
      blame,
      definitions,
      problems: [...problems, ...blocked.filter((one) => !problems.includes(one))],
    };
  }

  /** They follow from its text and not its position, so that an edit elsewhere leaves its random numbers as they were. */
  seedsOf(index: number): { stream: number; seed?: number } {
    const { text, occurrence } = this.statements[index];
    const stream = Number.parseInt(digest([this.options.seed, occurrence, text]).slice(0, 8), 16) >>> 1;
    return { stream, seed: this.graph?.isReseeded(index) ? stream : undefined };
  }

  private lineThatSets(name: string): number {
    const needed = this.neededBy([name]).map((index) => this.statements[index]);
    return needed.findLast(({ names }) => names.includes(name))?.line ?? 0;
  }

  /** The names that are there, after those of the statements that nobody needs. */
  private definitions(names: Raw): Definition[] {
    const blank = new Map(itemsOf(names).map((entry) => [itemsOf(entry)[0], itemsOf(entry)[1] === true]));
    const inOrder = this.statements.toSorted((a, b) => a.line - b.line);
    const unneeded = this.statements.filter(
      ({ id, role }, index) => id !== undefined && role !== "import" && !this.planned.has(index),
    );
    const elsewhere = new Map(unneeded.flatMap(({ names, line }) => names.map((name) => [name, line])));
    // A name that no statement accounts for, such as one set by a callback, has no line.
    const lines = new Map(namesIn([...blank.keys()]).map((name) => [name, 0]));
    for (const { names, added, failure, line } of inOrder) {
      const bound = failure ? names.filter((name) => lines.get(name) === 0) : names;
      for (const name of added ? [...added, ...bound] : []) if (lines.delete(name)) lines.set(name, line);
    }
    return [...[...elsewhere].filter(([name]) => !lines.has(name)), ...lines].map(([name, line]) => ({
      name,
      place: this.sources.place(line),
      ...(blank.get(name) && { blank: true }),
    }));
  }

  private async ask(driver: Driver, request: Request): Promise<DriverReply[]> {
    const budget = fixedBudget(BOOKKEEPING_SECONDS, "Reading the file took too long.", "time-limit");
    const exchange = driver.ask(request, budget);
    await exchange.finished;
    driver.throwIfLost();
    return exchange.replies;
  }

  private async parse(driver: Driver): Promise<void> {
    const { wanted, files } = this.options;
    this.parsed = await parseFile(this.file, this.sources, async (blocks) => {
      const replies = await this.ask(driver, { op: "parse", blocks, sketches: wanted !== undefined });
      return replies.map((reply) =>
        reply.failure ? { failure: this.sources.failure(reply.failure, driver.folder) } : reply,
      );
    });
    if (!wanted) return;
    this.graph = new StatementGraph(
      this.statements.map(({ sketch }) => sketch),
      {
        behaviour: this.file.language.driver.behaviour,
        presentFiles: files.map(({ to }) => to),
        exactly: wanted.exactly,
      },
    );
  }

  /** Asked in the order of running, so that a failure blocks all that follows from it. */
  private mayRun(index: number): boolean {
    const statement = this.statements[index];
    if (statement.leftOut) return false;
    const needs = this.graph?.directNeeds(index, Strength.certain) ?? [];
    const troubled = needs.map((need) => this.statements[need]).find(isTroubled);
    statement.blockedBy = troubled && (troubled.blockedBy ?? troubled);
    if (troubled) return false;
    if (!statement.added && !this.budget.admits(statement.role))
      Object.assign(statement, { leftOut: true, failure: NO_TIME_LEFT });
    return !statement.leftOut;
  }

  /** Runs statements until one fails, and gives the number that were tried. */
  private async run(driver: Driver, indexes: number[]): Promise<number> {
    const statements = indexes.map((index) => this.statements[index]);
    const exchange = driver.ask(
      {
        op: "run",
        statements: indexes.map((index) => ({ id: this.statements[index].id ?? 0, ...this.seedsOf(index) })),
      },
      statements[0].added ? this.budget.again() : this.budget.first(statements.map(({ role }) => role)),
    );
    const running = (): Place =>
      this.sources.place(statements[Math.min(exchange.replies.length, statements.length - 1)].line);
    const finish = this.options.onRunning?.(running);
    let [at, since] = [0, performance.now()];
    for await (const _reply of exchange) {
      const seconds = (performance.now() - since) / 1000;
      if (statements[at++].role !== "import" || seconds > LONGEST_IMPORT_SECONDS) this.workSeconds += seconds;
      since = performance.now();
    }
    finish?.();
    driver.throwIfLost();
    for (const [at, reply] of exchange.replies.entries()) {
      const outcome = !reply.failure && isRecord(reply.value) ? reply.value : {};
      const failure = reply.failure && this.sources.failure(reply.failure, driver.folder);
      Object.assign(statements[at], {
        added: namesIn(outcome.added),
        lacks: namesIn(outcome.lacks),
        notices: reply.notices,
        failure,
      });
      if (!failure) continue;
      if (exchange.cutShort) {
        statements[at].leftOut = true;
        this.budget.noteCutOff();
      }
      return at + 1;
    }
    return statements.length;
  }
}
