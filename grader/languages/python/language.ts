import type { Language } from "../../core/language.ts";
import { builtFile } from "../../core/package-files.ts";
import { writeJson } from "../write-request.ts";
import { pythonAuthorCells } from "./author-cells.ts";
import { pythonBehaviour } from "./behaviour.ts";
import { pythonHomeFiles } from "./caches.ts";
import { pythonInterpreter } from "./interpreter.ts";
import { pythonLiterals } from "./literals.ts";
import { pythonLoops } from "./loops.ts";
import { pythonNotebook } from "./magics.ts";
import { pythonPreloads } from "./preloads.ts";
import { pythonScanner } from "./scanner.ts";
import { pythonStarter } from "./starter.ts";
export const python: Language = {
  name: "python",
  // Notepad adds `.txt` to whatever name it is given.
  scriptName: /\.py(?:\.txt)?$/i,
  interpreter: pythonInterpreter,
  driver: {
    command: (_memoryMb, platform) => ({
      options: [],
      driver: builtFile("drivers", "python", "driver.py"),
      env: {
        PYTHONHASHSEED: "0",
        PYTHONUTF8: "1",
        PYTHONDONTWRITEBYTECODE: "1",
        PYTHONBREAKPOINT: "0",
        // This renderer has nowhere to draw, where the default would wait for a browser.
        PLOTLY_RENDERER: "json",
        // pandas imports Arrow, whose thread would keep a fork server from preloading it.
        JE_ARROW_MALLOC_CONF: "background_thread:false",
      },
      replyDescriptor: platform === "win32" ? 1 : 3,
    }),
    homeFiles: pythonHomeFiles,
    forkServer: "fork_server.py",
    usesPreloaded: /^[ \t]*(?:import|from) +scipy\b/m,
    preloadsFor: pythonPreloads,
    encode: writeJson,
    hoists: false,
    behaviour: pythonBehaviour,
    loops: pythonLoops,
    slips: { "lacks-arguments": /missing \d+ required/, "bare-word": /is not defined|^SyntaxError/ },
    advice: [
      [/operand type\(s\) for \^|ufunc 'bitwise_xor'/, "In Python a power is written with **, not ^."],
    ],
    opensDraws: ["npy", "npz", "nc", "feather", "parquet"],
    hostsStan: true,
    otherStyles: (parameters) =>
      parameters.some(({ type }) => type === "vector" || type === "matrix") ? [{ asLists: true }] : [],
  },
  scanner: pythonScanner,
  notebook: pythonNotebook,
  literals: pythonLiterals,
  starters: [pythonStarter],
  authorCells: pythonAuthorCells,
};
