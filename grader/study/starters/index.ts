import { GradeError } from "../../errors.ts";
import { listOf } from "../../values/format.ts";
import { javascriptStarter, typescriptStarter } from "./javascript.ts";
import { notebookStarter } from "./notebook.ts";
import { pythonStarter } from "./python.ts";
import { rStarter } from "./r.ts";
import type { Starter } from "./starter.ts";
import { yamlStarter } from "./yaml.ts";

export const STARTERS: Record<string, Starter> = {
  python: pythonStarter,
  r: rStarter,
  ts: typescriptStarter,
  js: javascriptStarter,
  yaml: yamlStarter,
  notebook: notebookStarter,
};

const OTHER_NAMES = new Map([
  ["python3", "python"],
  ["typescript", "ts"],
  ["javascript", "js"],
  ["node", "js"],
  ["yml", "yaml"],
  ["jupyter", "notebook"],
]);

/** By a language's name or its files' ending, in any case. */
export function starterFor(language: string): Starter {
  const typed = language.trim().toLowerCase().replace(/^\./, "");
  const wanted = OTHER_NAMES.get(typed) ?? typed;
  const found = Object.entries(STARTERS).find(([name, { extension }]) => [name, extension].includes(wanted));
  if (found) return found[1];
  throw new GradeError(
    `There is no starter for "${language}". Choose ${listOf(Object.keys(STARTERS), "or")}.`,
  );
}
