import type { Command } from "commander";
import type { ExitStatus } from "../options.ts";

/** Runs a command with its arguments, then all the options that were given. Commands load on use. */
export function runs(command: Command, load: () => Promise<(...args: never[]) => Promise<ExitStatus>>): void {
  command.action(async () => {
    const run = await load();
    process.exitCode = await run(...([...command.processedArgs, command.optsWithGlobals()] as never[]));
  });
}
