import { readdirSync } from "node:fs";
import { basename } from "node:path";

const WRITE_UP = /\.(?:pdf|docx?|odt|rtf|pages|tex|md|jpe?g|heic|ipynb|rmd|qmd|zip)$/i;

/** The names of a submission's files that can hold prose which the grader does not read. */
export const writeUpsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => WRITE_UP.test(path))
    .map((path) => basename(path))
    .sort();
