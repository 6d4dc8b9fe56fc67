import type { Command } from "commander";
import type { ExitStatus } from "../options.ts";

/** An action that runs a command with its arguments, then all the options that were given. Commands load on use. */
export const runs = (load: () => Promise<(...args: never[]) => Promise<ExitStatus> | Promise<void>>) =>
  async function (this: Command): Promise<void> {
    const run = await load();
    process.exitCode = (await run(...([...this.processedArgs, this.optsWithGlobals()] as never[]))) ?? 0;
  };
