import { builtFile } from "../package-files.ts";
import type { Runtime } from "../runner/runtime.ts";
import { writeJson } from "../runner/write-request.ts";

export const python: Runtime = {
  command: ({ interpreters, platform }) => ({
    interpreter: interpreters.python ?? (platform === "win32" ? "python" : "python3"),
    options: [],
    driver: builtFile("drivers", "python", "driver.py"),
    env: {
      PYTHONHASHSEED: "0",
      PYTHONUTF8: "1",
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONBREAKPOINT: "0",
      // This renderer has nowhere to draw, where the default would wait for a browser.
      PLOTLY_RENDERER: "json",
    },
    replyDescriptor: platform === "win32" ? 1 : 3,
  }),
  encode: writeJson,
  remedy: "Give a working Python 3.9 or later with --python PATH.",
  hoists: false,
  outline: {
    inert: /#.*|("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|$(?![\s\S]))|(["'])(?:\\[\s\S]|[^\\\n])*?(?:\2|$)/gm,
    unfinished: /\\$|^@/,
    definition: /^(?:(?:async\s+)?(?:def|class)\s+([\p{L}\p{N}_]+)|([\p{L}\p{N}_]+)\s*(?::[^=]+)?=(?!=))/u,
    indented: true,
  },
};
