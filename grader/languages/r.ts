import { builtFile } from "../package-files.ts";
import type { Runtime } from "../runner/runtime.ts";
import { type Notation, write } from "../runner/write-request.ts";

/** R's parser can misread a decimal by one bit, so fractions go in hexadecimal. */
function writeNumber(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "Inf");
  if (Object.is(value, -0)) return "-0";
  if (Number.isSafeInteger(value)) return String(value);
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeDoubleBE(Math.abs(value));
  const exponent = bytes.readUInt16BE() >> 4;
  const fraction = bytes.toString("hex").slice(3);
  const size = exponent === 0 ? `0x${fraction}p0*2^-1074` : `0x1.${fraction}p${exponent - 1023}`;
  return value < 0 ? `-${size}` : size;
}

const ESCAPES: Record<string, string> = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\0": " " };

/** Base R reads no JSON, so a request is R source. */
export const R_SOURCE: Notation = {
  number: writeNumber,
  string: (value) => `"${value.replace(/[\\"\n\r\0]/g, (character) => ESCAPES[character])}"`,
  boolean: (value) => (value ? "TRUE" : "FALSE"),
  list: (items) => `list(${items.join(",")})`,
  record: (fields) => `list(${fields.map(([key, item]) => `${key}=${item}`).join(",")})`,
};

export const r: Runtime = {
  command: ({ interpreters, memoryMb, platform }) => ({
    interpreter: interpreters.rscript ?? "Rscript",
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
  remedy: "Install R 4.0 or later, with Rscript on PATH.",
  hoists: false,
  outline: {
    inert: /#.*|(["'])[ \t]*(?:model.*)?\n[\s\S]*?\1|(["'`])(?:\\[\s\S]|[^\\\n])*?(?:\2|$)/gm,
    unfinished: /(?:[-+*/^=,~&|%>]|\belse)$|(?:\bfunction|^if|^for|^while)\s*\(.*\)$/,
    definition: /^([\p{L}\p{N}_.]+)\s*(?:<<?-|=(?!=))/u,
    indented: false,
  },
};
