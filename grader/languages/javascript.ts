import { driverBytecode } from "../cache/driver-bytecode.ts";
import { builtFile } from "../package-files.ts";
import type { Runtime } from "../runner/runtime.ts";
import { writeJson } from "../runner/write-request.ts";

/** JavaScript and TypeScript, on the Node that runs the grader. */
export const javascript: Runtime = {
  command: ({ memoryMb, platform }) => ({
    interpreter: process.execPath,
    // V8 collects garbage by this figure, and it is the only cap where the system has none.
    options: [`--max-old-space-size=${Math.floor(memoryMb * 0.75)}`],
    driver: builtFile("drivers", "javascript", "driver.cjs"),
    env: {},
    replyDescriptor: platform === "win32" ? 1 : 3,
  }),
  homeFiles: driverBytecode,
  encode: writeJson,
  remedy: "Reinstall bayes-grader, on Node 20.19 or later.",
  hoists: true,
  outline: {
    inert:
      /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|`(?:\\[\s\S]|[^\\`])*`?|(["'])(?:\\[\s\S]|[^\\\n])*?(?:\1|$)/gm,
    unfinished: /(?:=>|[^+]\+|[^-]-|[*/=,.?:&|]|\belse)$|^(?:if|for|while)\s*\(.*\)$/,
    definition:
      /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:function|class|const|let|var)[\s*]+([\p{L}\p{N}_$]+)/u,
    indented: false,
  },
};
