/** The files that code speaks of, from its text alone. */

import type { CodeFile } from "../core/source-file.ts";
import { stemOf } from "./file-names.ts";

const IN_QUOTES = /(?<=["'`])[^"'`\n]{1,300}(?=["'`])/g;
const PYTHON_IMPORT = /^[ \t]*(?:from|import) [^#\n]*/gm;
const LOADING_LINE = /\b(?:import|from|require|source|run_path)\b[^\n]{0,300}/g;
const SHORTEST_PREFIX = 3;

const comparable = (text: string) => text.normalize("NFC").toLowerCase();

export const codeOf = ({ cells }: Pick<CodeFile, "cells">): string =>
  cells.map(({ code }) => code).join("\n");

/**
 * Whether code names a file or folder: as a module, in a string, or by the start of its name, as
 * `f"chain{i}.csv"` and `paste0("chain", i)` do.
 */
export function mentionsIn(code: string): (name: string) => "exactly" | "perhaps" | undefined {
  const inStrings = (code.match(IN_QUOTES) ?? []).flatMap((text) => [
    ...text.split(/[/\\]/),
    ...text.split(/[/\\{}%*$?]/),
  ]);
  const modules = (code.match(PYTHON_IMPORT) ?? []).flatMap((line) => line.split(/[\s.,;()]/));
  const words = new Set([...inStrings, ...modules].map(comparable));
  return (spelt) => {
    const name = comparable(spelt);
    const module = name.replace(/\.(?:py|[cm]?[jt]s)$/, "");
    if ([name, module, `${module}.js`, `${module}.mjs`].some((form) => words.has(form))) return "exactly";
    for (let length = SHORTEST_PREFIX; length < name.length; length++) {
      if (words.has(name.slice(0, length))) return "perhaps";
    }
    return undefined;
  };
}

/** Whether `main` imports, sources or includes `helper`. */
export function loads(main: CodeFile, helper: CodeFile): boolean {
  if (main.cells.some(({ file }) => file === helper.path)) return true;
  if (main.language !== helper.language || stemOf(main.path) === stemOf(helper.path)) return false;
  const word = stemOf(helper.path).replace(/\W/g, ".");
  const asWord = new RegExp(String.raw`[\s./"']${word}(?:[\s,;"']|\.[a-z]|$)`, "i");
  const uncommented = codeOf(main).replace(/^[ \t]*(?:#|\/\/).*/gm, "");
  return (uncommented.match(LOADING_LINE) ?? []).some((line) => asWord.test(line));
}
