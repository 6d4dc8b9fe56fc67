import { UnreadableSubmission } from "../../core/errors.ts";
import { privateFolder, removeFolder } from "../../execution/sandbox/temporary-folders.ts";
import { extractZip } from "../../submissions/archive.ts";
import { type FoundFile, walkSubmission } from "../../submissions/folders.ts";
import { LIMITS, ZIP_LIMITS } from "../../submissions/limits.ts";
import { isPackedAnswers } from "../../submissions/pack-mark.ts";
import { isZip } from "../../submissions/search.ts";

/** Unpacks the wanted files of a zip, within a submission's limits, for as long as `use` takes. */
export async function withUnpacked<Outcome>(
  zip: string,
  isWanted: (path: string) => boolean,
  use: (folder: string, paths: string[]) => Promise<Outcome>,
): Promise<Outcome> {
  const folder = privateFolder();
  try {
    return await use(folder, (await extractZip(zip, folder, ZIP_LIMITS, isWanted)).files);
  } finally {
    await removeFolder(folder);
  }
}

/** Visits each file of a submission in a fixed order. A zip gives way to the files in it, unless it `isBroken`. */
export async function visitFiles(
  folder: string,
  see: (file: FoundFile, isBroken?: boolean) => void,
  within: string[] = [],
): Promise<void> {
  for (const { file, path: own } of walkSubmission(folder).files) {
    const path = [...within, own];
    const found = { file, path: path.join("/") };
    if (!isZip(own) || within.length >= LIMITS.zipNesting) see(found);
    else
      await withUnpacked(
        file,
        (entry) => !isPackedAnswers(entry),
        (inner) => visitFiles(inner, see, path),
      ).catch((error) => {
        if (!(error instanceof UnreadableSubmission)) throw error;
        see(found, true);
      });
  }
}
