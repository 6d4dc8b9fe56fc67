import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import type { CodeLanguage } from "../runner/program.ts";
import { locateInterpreter } from "./interpreter.ts";

/** Changes when the interpreter does. Throws `GradeError` if it is missing. */
export async function interpreterFingerprint(language: CodeLanguage, interpreter: string): Promise<string> {
  const path = locateInterpreter(language, interpreter);
  const { size, mtimeMs } = await stat(path);
  return createHash("sha256")
    .update(JSON.stringify([path, size, mtimeMs]))
    .digest("hex");
}
