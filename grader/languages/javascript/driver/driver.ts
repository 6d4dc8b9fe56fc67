// Runs session.ts, from its bytecode where the grader has checked that and put it in the home folder. With
// `--compile FILE`, which is for the grader alone, it makes that bytecode.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKSUM_BYTES, cachedScript } from "../../../core/start-up/cached-script.ts";
import { unlessThrown } from "../../../core/unless-thrown.ts";
import { BYTECODE_IN_HOME } from "./bytecode-name.ts";

const [flag, bytecodeFile = join(process.env.HOME ?? "", BYTECODE_IN_HOME)] = process.argv.slice(2);
const isCompiling = flag === "--compile";
const stored = isCompiling ? undefined : unlessThrown(() => readFileSync(bytecodeFile));
const script = cachedScript(join(__dirname, "session.cjs"), stored?.subarray(0, -CHECKSUM_BYTES));
const session = { exports: {} as typeof import("./session.ts") };
script.run(session, require);
if (isCompiling) {
  const cache: typeof import("../../../core/start-up/bytecode.ts") = require("../../../core/start-up/bytecode.ts");
  session.exports.rehearse(() => cache.saveBytecode(bytecodeFile, script.bytecode()));
} else session.exports.serve();
