import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { graderBuild } from "../course/load.ts";
import { BYTECODE_IN_HOME } from "../drivers/javascript/bytecode-name.ts";
import { digest } from "../hash.ts";
import { remember } from "../memo.ts";
import type { DriverCommand } from "../runner/runtime.ts";
import type { StagedFile } from "../sandbox/launcher.ts";
import { bytecodeFileFor, readBytecode } from "./bytecode.ts";

const compilations = new Map<string, Promise<unknown>>();

/** The JavaScript driver's bytecode. It is made outside the sandbox, by a run that sees no submission. */
export async function driverBytecode({ interpreter, options, driver }: DriverCommand): Promise<StagedFile[]> {
  const file = bytecodeFileFor(`driver-${digest([graderBuild().id, options])}`);
  const staged = [{ from: file, to: BYTECODE_IN_HOME }];
  if (readBytecode(file)) return staged;
  // V8 refuses bytecode that was made under other flags, such as those of NODE_OPTIONS.
  const settings = { cwd: dirname(driver), env: { SYSTEMROOT: process.env.SYSTEMROOT }, timeout: 60_000 };
  const compile = () => promisify(execFile)(interpreter, [...options, driver, "--compile", file], settings);
  // A failure costs only time.
  await remember(compilations, file, () => compile().catch(() => {}));
  return readBytecode(file) ? staged : [];
}
