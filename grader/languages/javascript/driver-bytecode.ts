import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { digest } from "../../core/hash.ts";
import type { Interpreter } from "../../core/language.ts";
import type { LaunchRequest, StagedFile } from "../../core/launcher.ts";
import { remember } from "../../core/memo.ts";
import { graderBuild } from "../../core/package-files.ts";
import { bytecodeFileFor, readBytecode } from "../../core/start-up/bytecode.ts";
import { BYTECODE_IN_HOME } from "./driver/bytecode-name.ts";

const compilations = new Map<string, Promise<unknown>>();

/** The JavaScript driver's bytecode. It is made outside the sandbox, by a run that sees no submission. */
export async function driverBytecode(
  { command }: Interpreter,
  { options, driver }: LaunchRequest,
): Promise<StagedFile[]> {
  const file = bytecodeFileFor(`driver-${digest([graderBuild().id, options])}`);
  const staged = [{ from: file, to: BYTECODE_IN_HOME }];
  if (readBytecode(file)) return staged;
  // V8 refuses bytecode that was made under other flags, such as those of NODE_OPTIONS.
  const settings = { cwd: dirname(driver), env: { SYSTEMROOT: process.env.SYSTEMROOT }, timeout: 60_000 };
  const compile = () => promisify(execFile)(command, [...options, driver, "--compile", file], settings);
  // A failure costs only time.
  await remember(compilations, file, () => compile().catch(() => {}));
  return readBytecode(file) ? staged : [];
}
