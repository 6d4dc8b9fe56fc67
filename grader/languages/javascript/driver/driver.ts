// Runs session.ts, from its bytecode where the grader has put that in the home folder. With `--compile FILE`,
// which is for the grader alone, it makes that bytecode.
import { join } from "node:path";
import { cachedScript } from "../../../core/start-up/bytecode.ts";
import { BYTECODE_IN_HOME } from "./bytecode-name.ts";

const [flag, bytecodeFile = join(process.env.HOME ?? "", BYTECODE_IN_HOME)] = process.argv.slice(2);
const script = cachedScript(join(__dirname, "session.cjs"), bytecodeFile);
const session = { exports: {} as typeof import("./session.ts") };
script.run(session);
if (flag === "--compile") session.exports.rehearse(script.save);
else session.exports.serve();
