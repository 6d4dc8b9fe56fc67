import type { Language } from "../../core/language.ts";
import { builtFile } from "../../core/package-files.ts";
import { writeJson } from "../write-request.ts";
import { javascriptBehaviour } from "./behaviour.ts";
import { driverBytecode } from "./driver-bytecode.ts";
import { javascriptInterpreter } from "./interpreter.ts";
import { javascriptLiterals } from "./literals.ts";
import { javascriptLoops } from "./loops.ts";
import { javascriptScanner } from "./scanner.ts";
import { javascriptStarter, typescriptStarter } from "./starter.ts";
/** JavaScript and TypeScript, on the Node that runs the grader. */
export const javascript: Language = {
  name: "javascript",
  scriptName: /(?<!\.d|\.min)\.[cm]?[jt]s$/i,
  isBundled: true,
  interpreter: javascriptInterpreter,
  driver: {
    command: (memoryMb, platform) => ({
      // V8 collects garbage by this figure, and it is the only cap where the system has none.
      options: [`--max-old-space-size=${Math.floor(memoryMb * 0.75)}`],
      driver: builtFile("drivers", "javascript", "driver.cjs"),
      env: {},
      replyDescriptor: platform === "win32" ? 1 : 3,
    }),
    homeFiles: driverBytecode,
    encode: writeJson,
    hoists: true,
    behaviour: javascriptBehaviour,
    loops: javascriptLoops,
    slips: { "bare-word": /is not defined|^SyntaxError/ },
  },
  scanner: javascriptScanner,
  literals: javascriptLiterals,
  starters: [typescriptStarter, javascriptStarter],
};
