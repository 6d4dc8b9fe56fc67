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
const OUTWARD_PATH = /["'`](?:[~/]\/?\w|\\\\|[A-Za-z]:[\\/]|(?:https?|ftp):\/\/)/;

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
    const files = once(() => (readsAnyFile ? this.others : this.filesOpenTo(text)));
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
        if ((await options.launcher.isolation()) === "none" && this.leadsOutside(text, files())) return;
        const interpreter = interpreterOf(file.language, options.interpreters, options.platform);
        const { fingerprint } = await findInterpreter(file.language, interpreter);
        return digest([fingerprint, options.seed, needed.map((index) => loader.seedsOf(index))]);
      }),
    };
  }

  private hashOf(staged: StagedFile): string {
    return remember(this.hashes, staged, () => sha256(readFileSync(staged.from)));
  }

  /** All data counts, named or not. So does everything, once the code may name a script or a document. */
  private filesOpenTo(code: string): StagedFile[] {
    const text = code.toLowerCase();
    const isNamed = (path: string): boolean =>
      [posix.extname(path), ...path.split("/").map((step) => posix.parse(step).name)].some((part) =>
        new RegExp(`(?<![a-z])${part.replace(/[^a-z\d]/g, ".")}(?![a-z])`).test(text),
      );
    const { isReadOnlyByName } = this.keeping;
    const namesOne = this.others.some(
      ({ to }) => isReadOnlyByName(to) && isNamed(this.fromCode(to).toLowerCase().replaceAll("../", "")),
    );
    return namesOne ? this.others : this.others.filter(({ to }) => !isReadOnlyByName(to));
  }

  private leadsOutside(code: string, files: StagedFile[]): boolean {
    const scripts = files.filter(({ to }) => this.file.language.scriptName.test(to));
    return [code, ...scripts.map(({ from }) => readFileSync(from, "utf8"))].some((text) =>
      OUTWARD_PATH.test(text),
    );
  }
}
