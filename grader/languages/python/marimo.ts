/** A marimo notebook is a script whose cells are functions: each takes the names it uses and returns those it makes. */

import type { Cell } from "../../core/source-file.ts";

const IS_MARIMO = /^app = marimo\.App\(/m;
/** Where each top-level part starts. Code in a cell is indented, even within its strings. */
const PART_START = /^(?=@app\.|with app\.setup|app\._unparsable_cell|if __name__ ==)/m;
const CELL_HEAD = /^(?:@app\.cell[\s\S]*?^(?:async )?def \w+\(([\s\S]*?)\)(?: *->.*)?|with app\.setup.*):\n/m;
const RETURN = /^ {4}return\b([^\n]*(?:\n {8}.*)*(?:\n {4}\))?)\s*$(?![\s\S])/m;

interface MarimoCell extends Cell {
  uses: string[];
  makes: string[];
  /** Other cells use its names without listing them. */
  isShared: boolean;
}

const namesIn = (text = ""): string[] => text.replace(/:[^,]*/g, "").match(/[\p{L}\p{N}_]+/gu) ?? [];
const countLines = (text: string): number => text.split("\n").length - 1;

function cellOf(part: string, firstLine: number): MarimoCell[] {
  if (/^@app\.(?:function|class_definition)/.test(part)) {
    return [{ code: part.replace(/^.*/, ""), firstLine, uses: [], makes: [], isShared: true }];
  }
  const head = CELL_HEAD.exec(part);
  if (!head) return [];
  const body = part.slice(head[0].length);
  const code = body.replace(RETURN, "").replace(/^ {4}/gm, "");
  const [uses, makes] = [head[1], RETURN.exec(body)?.[1]].map(namesIn);
  return [{ code, firstLine: firstLine + countLines(head[0]), uses, makes, isShared: head[1] === undefined }];
}

/** Its cells as plain code, each after those that it uses. Undefined for any other script. */
export function marimoCells(script: string): Cell[] | undefined {
  if (!IS_MARIMO.test(script)) return undefined;
  let line = 1;
  const cells = script.split(PART_START).flatMap((part) => {
    const firstLine = line;
    line += countLines(part);
    return cellOf(part, firstLine);
  });
  const makers = new Map(cells.flatMap((cell) => cell.makes.map((name) => [name, cell])));
  const seen = new Set<MarimoCell>();
  const inOrder = (cell?: MarimoCell): Cell[] => {
    if (!cell || seen.has(cell)) return [];
    seen.add(cell);
    const earlier = cell.uses.flatMap((name) => inOrder(makers.get(name)));
    return [...earlier, { code: cell.code, firstLine: cell.firstLine, number: cells.indexOf(cell) + 1 }];
  };
  return [...cells.filter(({ isShared }) => isShared), ...cells].flatMap(inOrder);
}
