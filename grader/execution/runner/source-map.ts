import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { Cause, Place } from "../../../schemas/result.ts";
import type { StagedFile } from "../../core/launcher.ts";
import type { Failure, Slip } from "../../core/program.ts";
import type { Block, DriverFailure, Frame } from "../../core/protocol.ts";
import type { CodeFile } from "../../core/source-file.ts";

const MAX_TRACE = 8;
const MAX_CODE_LENGTH = 200;
const PLACEHOLDER = /^NotImplementedError\b|^(?:\w+: )?(?:TODO:? )?not (?:yet )?implemented\b/i;

const withCode = (place: Place, text: string | undefined): Place => {
  const code = text?.trim().slice(0, MAX_CODE_LENGTH);
  return code ? { ...place, code } : place;
};

/** Translates a driver's paths and lines into places in the submission. */
export class SourceMap {
  /** The file's cells, with their lines numbered straight through. */
  readonly blocks: Block[] = [];
  private readonly cellLines: string[][];
  private readonly lines: string[];
  private readonly helperLines = new Map<string, string[]>();

  constructor(
    private readonly file: CodeFile,
    private readonly files: StagedFile[],
  ) {
    this.cellLines = file.cells.map((cell) => cell.code.split("\n"));
    this.lines = this.cellLines.flat();
    let line = 1;
    for (const [index, { code }] of file.cells.entries()) {
      this.blocks.push({ code, line });
      line += this.cellLines[index].length;
    }
  }

  /** The place of a line of the blocks. */
  place(line: number): Place {
    const index = this.blocks.findLastIndex((block) => block.line <= line);
    if (index < 0) return { file: this.file.path };
    const { number, firstLine } = this.file.cells[index];
    const offset = Math.min(line - this.blocks[index].line, this.cellLines[index].length - 1);
    const place = {
      file: this.file.cells[index].file ?? this.file.path,
      ...(number !== undefined && { cell: number }),
      line: firstLine + offset,
    };
    return withCode(place, this.cellLines[index][offset]);
  }

  /** A path as a driver that started in `folder` spells it, from the submission's root. */
  locate(path: string, folder: string): string {
    const [target, base] = [path, folder].map((text) =>
      text.replaceAll("\\", "/").replace(/^[a-z]:\//i, "/"),
    );
    const relative = posix.isAbsolute(target) ? posix.relative(base, target) : target;
    return posix.join(posix.dirname(this.file.path), relative);
  }

  /** A driver's failure with the student's frames alone. */
  failure({ frames = [], ...failure }: DriverFailure, folder: string): Failure {
    const places = frames.map((frame) => this.placeOfFrame(frame, folder));
    const trace = places
      .filter((place) => place !== undefined)
      .filter((place, index, all) => JSON.stringify(place) !== JSON.stringify(all[index - 1]))
      .slice(-MAX_TRACE);
    const raisedByLibrary = places.length > 0 && places.at(-1) === undefined;
    const placeholder = failure.kind === "exception" && PLACEHOLDER.test(failure.message) && !raisedByLibrary;
    const { slips, advice } = this.file.language.driver;
    const says = (error: RegExp): boolean => failure.kind === "exception" && error.test(failure.message);
    const cause =
      failure.cause ?? (failure.kind === "exception" ? this.blockedBy(failure.message) : undefined);
    return {
      ...failure,
      ...(cause && { cause }),
      slip: Object.entries(slips).find(([, error]) => says(error))?.[0] as Slip | undefined,
      advice: advice?.find(([error]) => says(error))?.[1],
      ...(placeholder && { kind: "unimplemented" }),
      ...(trace.length > 0 && { trace }),
    };
  }

  /** The code from one line of the blocks up to another. */
  code(from: number, to = Infinity): string {
    return this.lines.slice(from - 1, Math.max(from, to - 1)).join("\n");
  }

  /** What stood in the way, where an interpreter's message shows that the code itself may be right. */
  private blockedBy(message: string): Cause | undefined {
    return this.file.language.driver.behaviour.causes.find(([, wording]) => {
      const match = wording.exec(message);
      return match && !(match[1] && this.isOwn(match[1]));
    })?.[0];
  }

  /** Whether a module or function of this name is the student's. */
  private isOwn(name: string): boolean {
    const definition = new RegExp(`\\b(?:def|class) +${name}\\b`);
    return (
      this.files.some(({ to }) => to.split(/[/.]/).slice(0, -1).includes(name)) ||
      this.file.cells.some(({ code }) => definition.test(code))
    );
  }

  private placeOfFrame([path, line]: Frame, folder: string): Place | undefined {
    const file = this.locate(path, folder);
    if (file === this.file.path) return this.place(line);
    const helper = this.files.find(({ to }) => to === file);
    if (!helper) return undefined;
    const lines = this.helperLines.get(file) ?? readFileSync(helper.from, "utf8").split("\n");
    this.helperLines.set(file, lines);
    return withCode({ file, line }, lines[line - 1]);
  }
}
