/** Serves a program's answers from its shelf where their keys match, and records the others as they are read. */

import { digest } from "../../core/hash.ts";
import { isRecord } from "../../core/json.ts";
import type { AnswerKey, Keeping, KeptAnswer } from "../../core/kept-answers.ts";
import { once, remember } from "../../core/memo.ts";
import { normaliseName } from "../../core/names.ts";
import type { Adapter, Subject } from "../../core/program.ts";
import type { CodeFile } from "../../core/source-file.ts";
import type { Loader } from "../runner/loader.ts";
import type { ProgramOptions } from "../runner/open-program.ts";
import { namesIn } from "../runner/parse-file.ts";
import { isTroubled, type Statement } from "../runner/statement.ts";
import type { TaskFiles } from "../runner/task-files.ts";
import { AnswerKeys } from "./answer-keys.ts";

const IMPORTS_SECONDS = 20;

/** The running program. */
export interface Host {
  loader: Loader;
  files: TaskFiles;
  liveSubject(name: string, cpuSeconds: number): Subject;
  tell(notice: string): void;
}

const readingKey = (adapter?: Adapter): string => digest(adapter ?? null);

export class Keeper {
  private readonly answerKeys: AnswerKeys;
  /** These are by each name as the file spells it. */
  private readonly keys = new Map<string, AnswerKey>();
  private readonly found = new Map<string, KeptAnswer>();
  private readonly recorded = new Map<string, KeptAnswer>();
  private imports: Promise<string[] | undefined> | undefined;

  constructor(
    private readonly file: CodeFile,
    private readonly options: ProgramOptions,
    private readonly keeping: Keeping,
    private readonly host: Host,
  ) {
    this.answerKeys = new AnswerKeys(file, host.loader, options, keeping);
  }

  /** Looks on the shelf, once the file is parsed. */
  readonly recall = once(async (): Promise<void> => {
    const { graph } = this.host.loader;
    const spellings = new Map<string, string[]>();
    for (const name of graph?.names ?? []) remember(spellings, normaliseName(name), () => []).push(name);
    const asked = new Set(this.options.wanted?.names.map(normaliseName));
    for (const wanted of this.keeping.names.map(normaliseName).filter((name) => asked.has(name))) {
      // Only a run can tell which of several spellings is marked.
      const [name, rival] = spellings.get(wanted) ?? [];
      if (!graph || name === undefined || rival !== undefined) continue;
      const key = this.answerKeys.keyOf(name, graph);
      this.keys.set(name, key);
      const answer = await this.keeping.shelf.find(key);
      if (answer) this.found.set(name, answer);
    }
  });

  /** The names whose statements need not run. */
  get served(): string[] {
    return this.keeping.afresh ? [] : [...this.found.keys()];
  }

  subject(live: Subject): Subject {
    if (!this.keys.has(live.name)) return live;
    return (!this.keeping.afresh && this.keptSubject(live)) || this.recording(live);
  }

  /** What is asked that the shelf lacks comes from a run after all. */
  keptSubject(live: Subject): Subject | undefined {
    const { name } = live;
    const answer = this.found.get(name);
    if (!answer) return undefined;
    let lastKeptRead: { adapter?: Adapter } | undefined;
    return {
      ...live,
      read: async (adapter) => {
        const reading = answer.readings.get(readingKey(adapter));
        lastKeptRead = reading && { adapter };
        if (!reading) return live.read(adapter);
        for (const notice of reading.notices ?? []) this.host.tell(notice);
        return { value: reading.value };
      },
      readFile: async (path, maxBytes) => {
        const kept = lastKeptRead && answer.files.get(path);
        const handedIn = typeof kept === "string" && this.host.files.readHandedIn(name, kept, "", maxBytes);
        if (handedIn) return handedIn;
        if (typeof kept === "object" && kept.length <= maxBytes) {
          this.host.files.noteWritten(name, path);
          return { bytes: kept };
        }
        // It may be the reading that writes the file.
        if (lastKeptRead) await live.read(lastKeptRead.adapter);
        return live.readFile(path, maxBytes);
      },
    };
  }

  /** Puts what was computed on the shelf. */
  async save(): Promise<void> {
    const imports = await this.imports;
    if (!imports || !this.answerKeys.areCurrent) return;
    for (const [name, answer] of this.recorded) {
      const key = this.keys.get(name) as AnswerKey;
      // The files are hashed before they are checked, so that no save can fall between.
      key.files();
      if (this.answerKeys.areCurrent) await this.keeping.shelf.put?.(key, answer, imports);
    }
  }

  private statementsOf(name: string): Statement[] {
    const { loader } = this.host;
    return loader.neededBy([name]).map((index) => loader.statements[index]);
  }

  /** Whether the name's key covers what wrote a file. Otherwise another task's statements may have. */
  private isWrittenFor(name: string, path: string, adapter?: Adapter): boolean {
    const { loader } = this.host;
    const needed = loader.neededBy([name]);
    return (
      path.endsWith(String(adapter?.options?.file)) ||
      (loader.graph?.writersOf(path).some((writer) => needed.includes(writer)) ?? false)
    );
  }

  private recording(live: Subject): Subject {
    const { shelf, leastSeconds } = this.keeping;
    const { name } = live;
    const isWorthIt = this.found.size > 0 || this.host.loader.workSeconds >= leastSeconds;
    if (!shelf.put || !isWorthIt) return live;
    let lastAdapter: Adapter | undefined;
    const drop = (): void => {
      this.recorded.delete(name);
      this.keys.delete(name);
    };
    return {
      ...live,
      read: async (adapter) => {
        lastAdapter = adapter;
        const reply = await live.read(adapter);
        const statements = this.statementsOf(name);
        // A failure is never kept: its cause may be mended outside the code, and its report needs the run.
        if (reply.failure || statements.some((one) => isTroubled(one) || one.lacks?.length)) drop();
        if (reply.failure || !this.keys.has(name)) return reply;
        const { readings } = remember(this.recorded, name, () => ({ readings: new Map(), files: new Map() }));
        const notices = statements.flatMap((statement) => statement.notices ?? []);
        // A later reading may come after the student's functions have changed the value.
        remember(readings, readingKey(adapter), () => ({ value: reply.value, notices }));
        this.imports ??= this.importsNow(name);
        await this.imports;
        return reply;
      },
      readFile: async (path, maxBytes) => {
        const reply = await live.readFile(path, maxBytes);
        const handedIn = this.host.files.pathsRead(name).get(path);
        const files = this.recorded.get(name)?.files;
        if (reply.problem !== undefined || !(handedIn || this.isWrittenFor(name, path, lastAdapter))) drop();
        else if (files)
          remember(files, path, () => (handedIn ? this.answerKeys.fromCode(handedIn.to) : reply.bytes));
        return reply;
      },
    };
  }

  /** The files outside the submission that the running code has loaded, or undefined if they cannot be told. */
  private async importsNow(name: string): Promise<string[] | undefined> {
    if (this.file.language.isBundled) return [];
    const reply = await this.host.liveSubject(name, IMPORTS_SECONDS).read({ name: "imports" });
    if (reply.failure || !isRecord(reply.value)) return undefined;
    return [...namesIn(reply.value.own), ...namesIn(reply.value.installed)];
  }
}
