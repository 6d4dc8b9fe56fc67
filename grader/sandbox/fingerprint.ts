import type { CodeLanguage } from "../runner/program.ts";
import { findInterpreter } from "./interpreter.ts";

/**
 * Changes with an interpreter's path or version, and when a package is installed, upgraded or removed.
 * Throws `GradeError` if the interpreter is missing.
 */
export async function interpreterFingerprint(language: CodeLanguage, interpreter: string): Promise<string> {
  return (await findInterpreter(language, interpreter)).fingerprint;
}
