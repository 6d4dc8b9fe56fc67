import { itemsOf } from "../../core/json.ts";
import type { Failure } from "../../core/program.ts";
import type { Block, Described, DriverReply, Role } from "../../core/protocol.ts";
import type { Sketch } from "../../core/sketch.ts";
import type { CodeFile } from "../../core/source-file.ts";
import { apparentlyChanged, apparentNames, splitBlocks } from "./outline.ts";
import type { SourceMap } from "./source-map.ts";
import type { Statement } from "./statement.ts";

const HOISTING_ORDER: Role[] = ["function", "import", "other"];

export const namesIn = (value: unknown): string[] =>
  itemsOf(value).filter((name) => typeof name === "string");

export interface ParsedFile {
  /** Those that parse, in the order that gives the statements their numbers. */
  blocks: Block[];
  /** In the order of running. */
  statements: Statement[];
}

type Parse = (
  blocks: Block[],
) => Promise<(Exclude<DriverReply, { failure: object }> | { failure: Failure })[]>;

/** A block that does not parse stands as one statement that failed, and may have set what it appears to. */
function brokenStatement(block: Block, failure: Failure, { language }: CodeFile): Statement {
  const { outline } = language.scanner;
  const names = apparentNames(block, outline);
  const changes = apparentlyChanged(block, outline).map((name): Sketch => ["grow", name]);
  const sketch: Sketch = ["either", ["all", ...changes, ["let", ["list", ...names], null]], null];
  return {
    line: block.line,
    text: block.code,
    occurrence: 0,
    role: "other",
    names,
    sketch,
    failure,
    leftOut: true,
  };
}

/** Has a driver parse a file's blocks. A script that does not parse is cut into pieces, and tried again. */
export async function parseFile(file: CodeFile, sources: SourceMap, parse: Parse): Promise<ParsedFile> {
  const { blocks, statements }: ParsedFile = { blocks: [], statements: [] };
  const occurrences = new Map<string, number>();
  async function parseAll(candidates: Block[]): Promise<{ block: Block; failure: Failure }[]> {
    const replies = await parse(candidates);
    return candidates.flatMap((block, index) => {
      const reply = replies[Math.min(index, replies.length - 1)];
      if (reply.failure) return [{ block, failure: reply.failure }];
      blocks.push(block);
      // None of the student's code has run yet, so the reply is the driver's own.
      const described = itemsOf(reply.value) as Described[];
      const endOf = (line: number): number =>
        described.find(([other]) => other > line)?.[0] ?? block.line + block.code.split("\n").length - 1;
      for (const [line, role, names, json, [first, last] = [line, endOf(line)]] of described) {
        const text = sources.code(first, last + 1);
        const occurrence = occurrences.get(text) ?? 0;
        occurrences.set(text, occurrence + 1);
        statements.push({
          id: statements.length,
          line,
          text,
          occurrence,
          role,
          names: namesIn(names),
          sketch: json === null ? undefined : JSON.parse(json),
        });
      }
      return [];
    });
  }

  const isScript = file.cells.length === 1 && file.cells[0].number === undefined;
  let broken = await parseAll(sources.blocks);
  if (isScript && broken[0]?.failure.kind === "exception") {
    const pieces = await parseAll(splitBlocks(broken[0].block, file.language.scanner.outline));
    // If every piece parses, the fault lies between them and is still worth reporting.
    broken = pieces.length > 0 ? pieces : [{ ...broken[0], block: { code: "", line: 1 } }];
  }
  const rank = ({ role }: Statement): number =>
    file.language.driver.hoists ? HOISTING_ORDER.indexOf(role) : 0;
  const all = [...statements, ...broken.map(({ block, failure }) => brokenStatement(block, failure, file))];
  return { blocks, statements: all.sort((a, b) => rank(a) - rank(b) || a.line - b.line) };
}
