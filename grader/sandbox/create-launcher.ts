import type { Launcher, LauncherOptions } from "./launcher.ts";

/** The strongest isolation that this machine offers. Nothing starts until it is first used. */
export declare function createLauncher(options: LauncherOptions): Launcher;
