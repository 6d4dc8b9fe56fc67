/** Files in a language's own format. They may hold code, so that language opens them in the sandbox. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isBlamedOn } from "../../../../schemas/causes.ts";
import { MissingInterpreter } from "../../../core/errors.ts";
import type { Language } from "../../../core/language.ts";
import type { Machine } from "../../../core/launcher.ts";
import { openProgram } from "../../../execution/runner/open-program.ts";
import { withPrivateFolder } from "../../../execution/sandbox/temporary-folders.ts";
import { LANGUAGES } from "../../../languages/registry.ts";
import { type Held, readHeld } from "./held.ts";
import { DrawsFailed, UnreadableDraws } from "./unreadable.ts";

const SECONDS = 120;
const MEMORY_MB = 4096;

/** The language that opens a file with this extension: the student's own if it can. */
export function openerOf(extension: string, own?: Language): Language | undefined {
  const openers = LANGUAGES.filter(({ driver }) => driver.opensDraws?.includes(extension));
  return openers.find((language) => language === own) ?? openers[0];
}

export interface Saved {
  bytes: Buffer;
  extension: string;
  language: Language;
}

async function openStaged(
  from: string,
  { extension, language }: Saved,
  names: string[],
  machine: Machine,
): Promise<Held> {
  const to = `saved.${extension}`;
  // This line means the same in every language that opens files.
  const cells = [{ code: `draws = "${to}"`, firstLine: 1 }];
  const program = openProgram(
    { language, path: `open.${language.starters[0].extension}`, cells },
    { ...machine, files: [{ from, to }], seed: 1, loadSeconds: SECONDS, memoryMb: MEMORY_MB },
  );
  try {
    await program.load();
    return await readHeld(program.subject("draws", SECONDS), names, extension);
  } finally {
    await program.close();
  }
}

/** What this machine lacks blocks the task. Any other failure is the file's. */
function explained(error: unknown, { extension }: Saved): unknown {
  const blocked = (failure: Omit<DrawsFailed["failure"], "kind">): DrawsFailed =>
    new DrawsFailed({
      ...failure,
      kind: "exception",
      message: `This machine cannot open a .${extension} file. ${failure.message} Draws in CSV need no other program.`,
    });
  if (error instanceof MissingInterpreter) return blocked({ cause: "missing-tool", message: error.message });
  if (!(error instanceof DrawsFailed)) return error;
  const { kind, cause, missingPackage } = error.failure;
  const message = error.message.replace(/\.?$/, ".");
  if (missingPackage) return blocked({ cause: "missing-package", missingPackage, message });
  if (isBlamedOn("blocked", cause)) return blocked({ cause, message });
  if (kind === "timeout") return blocked({ cause: "time-limit", message });
  return new UnreadableDraws(
    `could not be opened as a .${extension} file. ${message} Save the draws again, or as CSV.`,
  );
}

export const openSaved = (saved: Saved, names: string[], machine: Machine): Promise<Held> =>
  withPrivateFolder(async (folder) => {
    await writeFile(join(folder, "saved"), saved.bytes);
    return openStaged(join(folder, "saved"), saved, names, machine);
  }).catch((error) => Promise.reject(explained(error, saved)));
