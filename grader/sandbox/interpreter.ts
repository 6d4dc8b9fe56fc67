import { GradeError } from "../errors.ts";
import type { CodeLanguage } from "../runner/program.ts";
import { findProgram } from "./host.ts";

const REMEDIES: Record<CodeLanguage, string> = {
  python: "Install Python 3, or name yours with --python PATH.",
  r: "Install R, and put the folder that holds Rscript on PATH.",
  javascript: "Reinstall Node.js.",
};

export function locateInterpreter(language: CodeLanguage, interpreter: string): string {
  const path = findProgram(interpreter);
  if (!path) throw new GradeError(`Cannot find the program ${interpreter}. ${REMEDIES[language]}`);
  return path;
}
