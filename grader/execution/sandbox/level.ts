import type { Isolation } from "../../../schemas/result.ts";
import type { Interpreter } from "../../core/language.ts";
import type { Launched, LaunchRequest, StagedFile } from "../../core/launcher.ts";

/** A file that any user may read, which a level must hide though it lies in a folder that is shown. */
export interface Decoy {
  shown: string;
  hidden: string;
  file: string;
}

/** One process to start, in terms that suit any level. Its scratch folder holds `work` and `home`. */
export interface Plan extends Pick<LaunchRequest, "env" | "memoryMb" | "replyDescriptor" | "shown"> {
  interpreter: Pick<Interpreter, "command" | "runtime" | "libraries" | "env"> & Partial<Interpreter>;
  args: string[];
  /** The last argument is a driver's main file, as it is in all but the self-tests. */
  isDriver: boolean;
  /** The folder that the process may read besides the interpreter's and the system's. */
  drivers: string;
  hidden: string[];
  /** By their paths in the scratch folder. */
  files: StagedFile[];
  /** Within the scratch folder. */
  cwd: string;
  preloads?: string[];
  /** For bubblewrap, which then starts nothing if it can be read. */
  decoy?: Decoy;
}

/** One way of isolating a process. */
export interface Level {
  name: Isolation;
  start(plan: Plan): Promise<Launched>;
  close?(): Promise<void>;
}

export const readablePaths = ({ interpreter, drivers, shown = [] }: Plan): string[] => [
  ...interpreter.runtime,
  ...interpreter.libraries,
  drivers,
  ...shown,
];
