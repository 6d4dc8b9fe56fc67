/** Works out what an answer depends on. In doubt it finds too much: a stale answer would be a wrong mark. */

import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { digest, sha256 } from "../../core/hash.ts";
import type { AnswerKey, Keeping } from "../../core/kept-answers.ts";
import { interpreterOf } from "../../core/language.ts";
import type { StagedFile } from "../../core/launcher.ts";
import { once, remember } from "../../core/memo.ts";
import type { CodeFile } from "../../core/source-file.ts";
import type { StatementGraph } from "../graph/graph.ts";
import type { Loader } from "../runner/loader.ts";
import type { ProgramOptions } from "../runner/open-program.ts";
import { findInterpreter } from "../sandbox/interpreter.ts";

/** A quoted absolute path or address. With no sandbox, code can read what lies there. */
const OUTWARD_PATH = /["'`](?:~\/|\/[\w"'`]|\\\\|[A-Za-z]:[\\/"'`]|(?:https?|ftp):\/\/)/;

/** Write-ups, feedback pages and packs beside the code change often. Code that reads one spells out its ending. */
const REPORT = /^(?:\.\.\/)*[^/]*\.(?:pdf|docx?|html?|md|tex|zip)$/i;

const hasWord = (code: string, word: string): boolean =>
  new RegExp(`(?<![a-z])${word.replace(/[^a-z\d]/gi, ".")}(?![a-z])`, "i").test(code);

const spellsEnding = (code: string, path: string): boolean =>
  new RegExp(`\\${posix.extname(path)}(?![a-z])`, "i").test(code);

function stampOf({ from }: StagedFile): unknown {
  const stats = statSync(from, { throwIfNoEntry: false });
  return [stats?.size, stats?.ctimeMs, stats?.mtimeMs];
}

export class AnswerKeys {
  private readonly others: StagedFile[];
  private readonly stamp: string;
  private readonly hashes = new Map<StagedFile, string>();

  /** Must be made before the files are first copied for a run. */
  constructor(
    private readonly file: CodeFile,
    private readonly loader: Loader,
    private readonly options: ProgramOptions,
    private readonly keeping: Keeping,
  ) {
    this.others = options.files.filter(({ to }) => to !== file.path);
    this.stamp = digest(this.others.map(stampOf));
  }

  /** False if a file has been saved since, so that the keys may not be those of what ran. */
  get areCurrent(): boolean {
    return digest(this.others.map(stampOf)) === this.stamp;
  }

  /** A path in the working folder, as the code would write it. */
  fromCode(path: string): string {
    return posix.relative(posix.join("/", posix.dirname(this.file.path)), posix.join("/", path));
  }

  keyOf(name: string, graph: StatementGraph): AnswerKey {
    const { file, loader, options } = this;
    const needed = graph.statementsNeededBy(name);
    const statements = needed.map((index) => loader.statements[index]);
    const text = statements.map((statement) => statement.text).join("\n");
    const footprints = [name, ...needed].map((target) => graph.footprintOf(target));
    const readsAnyFile = footprints.some(({ isOpaque, readsAnyFile }) => isOpaque || readsAnyFile);
    const opensUnnamedFile = footprints.some((footprint) => footprint.opensUnnamedFile);
    const files = once(() => (opensUnnamedFile ? this.others : this.filesOpenTo(text, readsAnyFile)));
    return {
      code: digest([
        [file.language.name, posix.basename(file.path), name],
        [Boolean(options.wanted?.exactly), Boolean(options.isSecondTry)],
        statements.map(({ text, names }) => [text, names]),
      ]),
      files: once(() =>
        digest(
          files()
            .map((staged) => `${this.fromCode(staged.to)} ${this.hashOf(staged)}`)
            .sort(),
        ),
      ),
      run: once(async () => {
        const isConfined = (await options.launcher.isolation()) !== "none";
        if (!isConfined && (opensUnnamedFile || OUTWARD_PATH.test(`${text}\n${this.scriptsText()}`)))
          return undefined;
        const interpreter = interpreterOf(file.language, options.interpreters, options.platform);
        const { fingerprint } = await findInterpreter(file.language, interpreter);
        return digest([fingerprint, options.seed, needed.map((index) => loader.seedsOf(index))]);
      }),
    };
  }

  private hashOf(staged: StagedFile): string {
    return remember(this.hashes, staged, () => sha256(readFileSync(staged.from)));
  }

  private readonly scriptsText = once((): string =>
    this.others
      .filter(({ to }) => this.file.language.scriptName.test(to))
      .map(({ from }) => readFileSync(from, "utf8"))
      .join("\n"),
  );

  /** All data counts, named or not. So does every script and picture, once the code may read one of them. */
  private filesOpenTo(code: string, readsAnyFile: boolean): StagedFile[] {
    const { isReadOnlyByName } = this.keeping;
    const isNamed = ({ to }: StagedFile): boolean =>
      spellsEnding(code, to) ||
      this.fromCode(to)
        .split("/")
        .some((step) => step !== ".." && hasWord(code, posix.parse(step).name));
    const readsMore = readsAnyFile || this.others.some((one) => isReadOnlyByName(one.to) && isNamed(one));
    const allCode = readsMore ? `${code}\n${this.scriptsText()}` : code;
    return this.others.filter(({ to }) =>
      REPORT.test(this.fromCode(to)) ? spellsEnding(allCode, to) : readsMore || !isReadOnlyByName(to),
    );
  }
}
