import { readFileSync } from "node:fs";
import { LOOP_NOTES } from "../core/loop-rules.ts";
import { builtFile } from "../core/package-files.ts";

/** A driver's file `loop_recorder`, with the name of the file that it writes filled in. */
export const recorderText = (language: string, extension: string): string =>
  readFileSync(builtFile("drivers", language, `loop_recorder.${extension}`), "utf8").replace(
    "LOOP_NOTES",
    LOOP_NOTES,
  );
