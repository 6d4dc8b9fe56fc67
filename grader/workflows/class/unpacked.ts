import { privateFolder, removeFolder } from "../../execution/sandbox/temporary-folders.ts";
import { extractZip } from "../../submissions/archive.ts";
import { LIMITS } from "../../submissions/limits.ts";

/** Unpacks the wanted files of a zip, within a submission's limits, for as long as `use` takes. */
export async function withUnpacked<Outcome>(
  zip: string,
  isWanted: (path: string) => boolean,
  use: (folder: string, paths: string[]) => Promise<Outcome>,
): Promise<Outcome> {
  const folder = privateFolder();
  try {
    const limits = { maxBytes: LIMITS.totalBytes, maxFiles: LIMITS.totalFiles, maxDepth: LIMITS.depth };
    return await use(folder, (await extractZip(zip, folder, limits, isWanted)).files);
  } finally {
    await removeFolder(folder);
  }
}
