import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Installation, InterpreterSearch } from "../../core/language.ts";
import { filesIn } from "../../core/paths.ts";
import { askInterpreter } from "../probes.ts";

async function probe(program: string): Promise<Installation> {
  const script = "['<probe>', process.execPath, process.version, '</probe>'].join('\\n')";
  const [command, version] =
    program === process.execPath
      ? [realpathSync(program), process.version]
      : await askInterpreter(program, ["-p", script], process.cwd(), {});
  // The official builds are one file. Others keep shared libraries beside it.
  const lib = join(dirname(dirname(command)), "lib");
  const runtime = filesIn(lib, /\.(so|dylib)\b/).length > 0 ? [command, lib] : [command];
  return { command, version, runtime, libraries: [], env: {}, settings: [] };
}

export const javascriptInterpreter: InterpreterSearch = {
  usualProgram: () => process.execPath,
  probe,
  trial: ["-p", "'ok'"],
  libraryVariable: "NODE_PATH",
  remedy: "Reinstall bayes-grader, on Node 20.19 or later.",
};
