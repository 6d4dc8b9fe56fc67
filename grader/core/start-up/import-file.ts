import { pathToFileURL } from "node:url";

/**
 * This is a chunk of its own, as one that uses `import()` cannot be run from bytecode.
 * A file runs afresh for each `copy` that is named.
 */
export const importFile = <Exports>(path: string, copy?: string): Promise<Exports> =>
  import(pathToFileURL(path).href + (copy ? `?${copy}` : ""));
