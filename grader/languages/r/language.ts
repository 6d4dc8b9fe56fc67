import type { Language } from "../../core/language.ts";
import { builtFile } from "../../core/package-files.ts";
import { languagesOnDemand } from "../on-demand.ts";
import { write } from "../write-request.ts";
import { rAuthorCells } from "./author-cells.ts";
import { rBehaviour } from "./behaviour.ts";
import { onlyIf } from "./chunks.ts";
import { rInterpreter } from "./interpreter.ts";
import { R_SOURCE, rLiterals } from "./literals.ts";
import { rLoops } from "./loops.ts";
import { rScanner } from "./scanner.ts";
import { rStarter } from "./starter.ts";
export const r: Language = {
  name: "r",
  scriptName: /\.r(?:\.txt)?$/i,
  interpreter: rInterpreter,
  driver: {
    command: (memoryMb, platform) => ({
      options: ["--no-init-file", "--no-site-file"],
      driver: builtFile("drivers", "r", "driver.R"),
      env: {
        // On Windows, R 4.2 and later use UTF-8 already.
        ...(platform !== "win32" && { LC_ALL: platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" }),
        LANGUAGE: "en",
        R_MAX_VSIZE: `${memoryMb}M`,
      },
      // R cannot open a descriptor by its number. The driver diverts the student's output instead.
      replyDescriptor: 1,
    }),
    encode: (request) => write(request, R_SOURCE),
    hoists: false,
    behaviour: rBehaviour,
    loops: rLoops,
    slips: {
      "lacks-arguments": /argument \S+ is missing/,
      "bare-word": /object .+ not found|unexpected symbol/,
    },
    opensDraws: ["rds", "rda", "rdata", "parquet"],
    hostsStan: true,
  },
  scanner: rScanner,
  notebook: {
    kernel: /^(?:r|ir[\d.-]*|xr)$/i,
    typicalCell: /^[\w.]+ *(?:<-|= *function\b)|^library\(/m,
    onlyIf,
    parametersCode: async (frontMatter) =>
      (await languagesOnDemand.rParameters()).parametersCode(frontMatter),
  },
  literals: rLiterals,
  starters: [rStarter],
  authorCells: rAuthorCells,
};
