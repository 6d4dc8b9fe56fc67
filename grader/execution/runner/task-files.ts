import { basename, dirname } from "node:path";
import type { StagedFile } from "../../core/launcher.ts";
import { remember } from "../../core/memo.ts";
import type { FileReply } from "../../core/program.ts";
import { readFileInside } from "../../core/read-inside.ts";
import type { SourceMap } from "./source-map.ts";

/** The files that tasks read. One that was handed in is read as it came, whatever the code has since written over it. */
export class TaskFiles {
  private readonly read = new Map<string, Map<string, StagedFile | undefined>>();

  constructor(
    private readonly sources: SourceMap,
    private readonly handedIn: StagedFile[],
  ) {}

  /** The paths that a name's task has read, each with its file if that was handed in. */
  pathsRead(name: string): Map<string, StagedFile | undefined> {
    return remember(this.read, name, () => new Map());
  }

  /** Undefined if no such file was handed in. `folder` is the driver's. */
  readHandedIn(name: string, path: string, folder: string, maxBytes: number): Promise<FileReply> | undefined {
    const located = this.sources.locate(path, folder);
    const file = this.handedIn.find(({ to }) => to === located);
    if (!file) return undefined;
    this.pathsRead(name).set(path, file);
    return readFileInside(dirname(file.from), basename(file.from), maxBytes);
  }

  noteWritten(name: string, path: string): void {
    this.pathsRead(name).set(path, undefined);
  }
}
