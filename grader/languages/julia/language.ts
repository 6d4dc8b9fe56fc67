import type { Language } from "../../core/language.ts";
import { builtFile } from "../../core/package-files.ts";
import { write } from "../write-request.ts";
import { juliaAuthorCells } from "./author-cells.ts";
import { juliaBehaviour } from "./behaviour.ts";
import { juliaInterpreter, PLAIN_START } from "./interpreter.ts";
import { juliaLiterals, TOML } from "./literals.ts";
import { juliaLoops } from "./loops.ts";
import { juliaScanner } from "./scanner.ts";
import { juliaStarter } from "./starter.ts";

/** IJulia's lines for the package manager, for help and for the shell. */
const SPECIAL_MODE = /^[\]?;].*$/;

export const julia: Language = {
  name: "julia",
  scriptName: /\.jl(?:\.txt)?$/i,
  interpreter: juliaInterpreter,
  driver: {
    command: (memoryMb) => ({
      // Julia would otherwise collect its garbage by the whole machine's memory, and run into the limit.
      options: [...PLAIN_START, `--heap-size-hint=${Math.ceil(memoryMb / 2)}M`],
      driver: builtFile("drivers", "julia", "driver.jl"),
      // GR, which draws for Plots, opens no window on this device.
      env: { JULIA_PKG_OFFLINE: "true", JULIA_PKG_SERVER: "", GKSwstype: "100" },
      replyDescriptor: 1,
    }),
    compileSeconds: 30,
    encode: (request) => `request=${write(request, TOML)}`,
    hoists: false,
    behaviour: juliaBehaviour,
    loops: juliaLoops,
    slips: {
      "lacks-arguments": /^MethodError: no method matching [^\s(]+\(\)/,
      "bare-word": /^UndefVarError/,
    },
  },
  scanner: juliaScanner,
  notebook: {
    kernel: /^julia/i,
    kernelProgram: /^julia(?:\.exe)?$/i,
    typicalCell: /^using [A-Z]|^function [\w!]+\(.*\)$/m,
    plainCell: (code) => (SPECIAL_MODE.test(code.trim()) ? undefined : { language: "julia", code }),
  },
  literals: juliaLiterals,
  starters: [juliaStarter],
  authorCells: juliaAuthorCells,
};
