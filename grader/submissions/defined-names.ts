import { normaliseName } from "../core/names.ts";
import type { SourceFile } from "../core/source-file.ts";
import { namesInAnswers } from "../languages/yaml/program.ts";
/** By normalised name: whether the definition holds an answer, not a starter's placeholder. */
export type DefinedNames = Map<string, boolean>;

/** A name that is only called, printed or imported unchanged is not defined here. */
export async function definedNames(file: SourceFile): Promise<DefinedNames> {
  const found = file.language
    ? file.cells.flatMap(({ code }) => file.language.scanner.definedNames(code))
    : await namesInAnswers(file.text);
  const names: DefinedNames = new Map();
  for (const [name, isAnswer] of found) {
    const key = normaliseName(name);
    names.set(key, isAnswer || names.get(key) === true);
  }
  return names;
}
