import { pathToFileURL } from "node:url";

/** This is a chunk of its own, as one that uses `import()` cannot be run from bytecode. */
export const importFile = <Exports>(path: string): Promise<Exports> => import(pathToFileURL(path).href);
