import { itemsOf } from "../../core/json.ts";
import type { Definition, Failure, Loaded, LoadProblem, Raw } from "../../core/program.ts";
import type { Block, DriverReply, Request, Role } from "../../core/protocol.ts";
import type { CodeFile } from "../../core/source-file.ts";
import type { Driver } from "./driver.ts";
import { fixedBudget } from "./exchange.ts";
import { LoadBudget } from "./load-budget.ts";
import { apparentNames, splitBlocks } from "./outline.ts";
import type { SourceMap } from "./source-map.ts";

interface Statement {
  /** The driver's number for it. */
  id: number;
  line: number;
  role: Role;
  /** The names that its text binds. */
  names: string[];
  /** The names that appeared when it ran. Undefined until it has run to its end or raised. */
  added?: string[];
  failure?: Failure;
  /** It ended or hung the process, or there was no time for it. No later launch runs it. */
  leftOut?: boolean;
}

const BOOKKEEPING_SECONDS = 20;
const HOISTING_ORDER: Role[] = ["function", "import", "other"];
const NO_TIME_LEFT: Failure = {
  kind: "timeout",
  message: "This statement was left out, because too many before it crashed or ran too long.",
};

const namesIn = (value: unknown): string[] => itemsOf(value).filter((name) => typeof name === "string");

/** Runs a file's top level in one driver after another, and remembers which statements to leave out. */
export class Loader {
  private readonly budget: LoadBudget;
  private readonly parsedBlocks: Block[] = [];
  private readonly statements: Statement[] = [];
  private readonly syntaxProblems: { line: number; problem: LoadProblem }[] = [];
  private parsed = false;

  constructor(
    private readonly file: CodeFile,
    private readonly sources: SourceMap,
    seconds: number,
  ) {
    this.budget = new LoadBudget(seconds);
  }

  /** Loads the file into a fresh driver. False if that cost the driver: the next attempt gets further. */
  async loadInto(driver: Driver): Promise<boolean> {
    if (this.parsed) await this.ask(driver, { op: "parse", blocks: this.parsedBlocks });
    else await this.parse(driver);
    const pending = this.statements.filter((statement) => !statement.leftOut);
    const known = pending.filter((statement) => statement.added);
    const fresh = pending.filter((statement) => !statement.added);
    return (await this.run(driver, known, true)) && (await this.run(driver, fresh, false)) && driver.alive;
  }

  async describe(driver: Driver): Promise<Loaded> {
    const [reply] = await this.ask(driver, { op: "names" });
    const inOrder = this.statements.toSorted((a, b) => a.line - b.line);
    const problems = [...this.syntaxProblems];
    for (const { line, failure, names } of inOrder) {
      if (failure) problems.push({ line, problem: { failure, place: this.sources.place(line), names } });
    }
    if (reply.failure) {
      const failure = this.sources.failure(reply.failure, driver.folder);
      problems.push({ line: Infinity, problem: { failure, place: { file: this.file.path }, names: [] } });
    }
    return {
      definitions: reply.failure ? [] : this.definitions(inOrder, reply.value),
      problems: problems.sort((a, b) => a.line - b.line).map(({ problem }) => problem),
    };
  }

  private definitions(inOrder: Statement[], names: Raw): Definition[] {
    const blank = new Map(itemsOf(names).map((entry) => [itemsOf(entry)[0], itemsOf(entry)[1] === true]));
    // A name that no statement accounts for, such as one set by a callback, has no line.
    const lines = new Map(namesIn([...blank.keys()]).map((name) => [name, 0]));
    for (const { names, added = [], failure, line } of inOrder) {
      const bound = failure ? names.filter((name) => lines.get(name) === 0) : names;
      for (const name of [...added, ...bound]) if (lines.delete(name)) lines.set(name, line);
    }
    return [...lines].map(([name, line]) => ({
      name,
      place: this.sources.place(line),
      ...(blank.get(name) && { blank: true }),
    }));
  }

  private async ask(driver: Driver, request: Request): Promise<DriverReply[]> {
    const exchange = driver.ask(request, fixedBudget(BOOKKEEPING_SECONDS, "Reading the file took too long."));
    await exchange.finished;
    driver.throwIfLost();
    return exchange.replies;
  }

  private async parse(driver: Driver): Promise<void> {
    const { cells } = this.file;
    const isScript = cells.length === 1 && cells[0].number === undefined;
    let broken = await this.parseBlocks(driver, this.sources.blocks);
    if (isScript && broken.length > 0 && driver.alive) {
      const pieces = await this.parseBlocks(
        driver,
        splitBlocks(broken[0].block, this.file.language.scanner.outline),
      );
      // If every piece parses, the fault lies between them and is still worth reporting.
      broken = pieces.length > 0 ? pieces : [{ ...broken[0], block: { code: "", line: 1 } }];
    }
    for (const { block, failure } of broken) {
      const place = failure.trace?.at(-1) ?? this.sources.place(block.line);
      const names = apparentNames(block, this.file.language.scanner.outline);
      this.syntaxProblems.push({ line: block.line, problem: { failure, place, names } });
    }
    this.parsed = true;
    if (this.file.language.driver.hoists) {
      this.statements.sort((a, b) => HOISTING_ORDER.indexOf(a.role) - HOISTING_ORDER.indexOf(b.role));
    }
  }

  /** Records the statements of the blocks that parse, and returns the others. */
  private async parseBlocks(driver: Driver, blocks: Block[]): Promise<{ block: Block; failure: Failure }[]> {
    const replies = await this.ask(driver, { op: "parse", blocks });
    return blocks.flatMap((block, index) => {
      const reply = replies[Math.min(index, replies.length - 1)];
      if (reply.failure) return [{ block, failure: this.sources.failure(reply.failure, driver.folder) }];
      this.parsedBlocks.push(block);
      for (const [line, role, names] of itemsOf(reply.value).map(itemsOf)) {
        const id = this.statements.length;
        this.statements.push({ id, line: Number(line), role: role as Role, names: namesIn(names) });
      }
      return [];
    });
  }

  private async run(driver: Driver, candidates: Statement[], again: boolean): Promise<boolean> {
    for (const statement of again ? [] : candidates) {
      if (!this.budget.admits(statement.role))
        Object.assign(statement, { leftOut: true, failure: NO_TIME_LEFT });
    }
    const statements = candidates.filter((statement) => !statement.leftOut);
    if (statements.length === 0 || !driver.alive) return driver.alive;
    const exchange = driver.ask(
      { op: "run", statements: statements.map(({ id }) => id) },
      again ? this.budget.again() : this.budget.first(statements.map(({ role }) => role)),
    );
    await exchange.finished;
    driver.throwIfLost();
    for (const [index, reply] of exchange.replies.entries()) {
      statements[index].added = reply.failure ? [] : namesIn(reply.value);
      statements[index].failure = reply.failure && this.sources.failure(reply.failure, driver.folder);
    }
    if (!exchange.cutShort) return true;
    statements[exchange.replies.length - 1].leftOut = true;
    this.budget.noteCutOff();
    return false;
  }
}
