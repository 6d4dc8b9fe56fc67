import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import type { Result } from "../../../schemas/result.ts";
import { GradeError } from "../../core/errors.ts";
import { fromVersion1, type StateVersion1 } from "./migrate-state.ts";
import { type BatchState, STATE_VERSION } from "./state.ts";

export const STATE_FILE = "batch.json";
export const ADJUSTMENTS_FILE = "adjustments.csv";
export const ADJUSTMENTS_WORKBOOK = "adjustments.xlsx";
export const GRADEBOOK_FILE = "gradebook.csv";
export const FEEDBACK_ZIP = "feedback.zip";
/** The tables that each run writes afresh. */
export const WRITTEN_TABLES = ["marks.csv", "tasks.csv", "changes.csv", "similar.csv", GRADEBOOK_FILE];
/** The tables that an instructor writes. */
export const READ_TABLES = ["adjustments", "extensions", "excused", "teams"].flatMap((name) => [
  `${name}.csv`,
  `${name}.xlsx`,
]);

export interface StoredResult extends Result {
  student: { id: string; name: string };
  marked: {
    submission: string;
    /** By exercise: a digest of all else that its marks depend on. */
    conditions: Record<string, string>;
    /** Earlier revisions are kept under history/KEY. */
    revision: number;
    /** The run that made this revision. */
    run: number;
  };
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The output folder. Every file in it is written whole or not at all. */
export class Store {
  readonly folder: string;
  /** For unpacking and half-written files. It is emptied at the start and the end of a run. */
  readonly scratch: string;
  private drafts = 0;
  private readonly isReadOnly: boolean;

  /** Takes the folder for this run. With `readOnly` it takes no lock, and drops whatever it is asked to write. */
  constructor(given: string, { readOnly = false } = {}) {
    mkdirSync(given, { recursive: true });
    this.folder = realpathSync(given);
    this.scratch = this.path(".work");
    this.isReadOnly = readOnly;
    if (readOnly) return;
    const foreign = readdirSync(this.folder).filter(
      (name) => !name.startsWith(".") && !READ_TABLES.includes(name),
    );
    if (foreign.length > 0 && !foreign.includes(STATE_FILE)) {
      throw new GradeError(
        `${given} already holds other files, such as ${foreign[0]}. Give --out a new or empty folder.`,
      );
    }
    this.lock();
    rmSync(this.scratch, { recursive: true, force: true });
    mkdirSync(this.scratch, { mode: 0o700 });
  }

  /** A lock that lapses by the clock, as proper-lockfile's does, holds up the run after a kill for 10 s. */
  private lock(): void {
    const lock = this.path(".lock");
    const holder = existsSync(lock) ? Number(readFileSync(lock, "utf8")) : 0;
    if (isRunning(holder)) {
      throw new GradeError(
        `Process ${holder} is already marking into ${this.folder}. Wait for it, or delete ${lock} if it has gone.`,
      );
    }
    rmSync(lock, { force: true });
    writeFileSync(lock, String(process.pid), { flag: "wx" });
  }

  release(): void {
    rmSync(this.scratch, { recursive: true, force: true });
    rmSync(this.path(".lock"), { force: true });
  }

  path(...steps: string[]): string {
    return join(this.folder, ...steps);
  }

  /** A path in the scratch folder that nothing else uses. */
  draft(): string {
    return join(this.scratch, `draft-${this.drafts++}`);
  }

  /** Only what cannot be made again waits for the disk. */
  write(path: string, content: string, durable = false): void {
    if (this.isReadOnly) return;
    writeAtomically(this.path(path), content, {
      fsync: durable,
      tmpCreate: () => this.draft(),
      chown: false,
      mode: false,
    });
  }

  readState(): BatchState | undefined {
    if (!existsSync(this.path(STATE_FILE))) return undefined;
    const state = this.readJson<BatchState | StateVersion1>(STATE_FILE);
    if (state?.version === STATE_VERSION) return state;
    if (state?.version === 1) return fromVersion1(state);
    const cause = (state as { version?: number } | undefined)?.version
      ? "was written by a later bayes-grader. Upgrade"
      : "is damaged. Restore it";
    throw new GradeError(`${this.path(STATE_FILE)} ${cause}, or give --out a new folder.`);
  }

  writeState(state: BatchState): void {
    this.write(STATE_FILE, JSON.stringify(state, null, 1), true);
  }

  submissionFolder(key: string, digest: string): string {
    return this.path("submissions", key, digest);
  }

  /** A result that is damaged counts as absent, so it is made again. */
  readResult(key: string): StoredResult | undefined {
    return this.readJson(join("results", `${key}.json`));
  }

  writeResult(key: string, result: StoredResult): void {
    this.write(join("results", `${key}.json`), JSON.stringify(result));
  }

  archive(key: string, result: StoredResult): void {
    this.write(join("history", key, `${result.marked.revision}.json`), JSON.stringify(result), true);
  }

  /** The student's earlier results, oldest first. */
  history(key: string): StoredResult[] {
    const folder = this.path("history", key);
    return (existsSync(folder) ? readdirSync(folder) : [])
      .flatMap((name) => this.readJson<StoredResult>(join("history", key, name)) ?? [])
      .sort((a, b) => a.marked.revision - b.marked.revision);
  }

  /** The results that one attempt has had, oldest first. */
  resultsOf(key: string, digest: string): StoredResult[] {
    const all = this.history(key).concat(this.readResult(key) ?? []);
    return all.filter(({ marked }) => marked.submission === digest);
  }

  readJson<Content>(path: string): Content | undefined {
    try {
      return JSON.parse(readFileSync(this.path(path), "utf8"));
    } catch (error) {
      if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT")
        return undefined;
      throw error;
    }
  }
}
