import { parse } from "node:path";
import { formatOf } from "../../../submissions/read-source.ts";
import { type Entry, joinPieces, type Platform } from "./platform.ts";

const OTHER_WORK = /\.(?:zip|pdf|docx?|odt|rar|7z)$/i;
/** What follows the student's name in `ada_exercise-2.3.py`, `ada-2.3.py` or `ada (1).py`. */
const AFTER_NAME = /(?:(?:^|[\s_-]+)(?:(?:exercise|ex|sheet)[\s_-]?\d[\d._-]*|\d+\.\d+))?(?: ?\(\d+\))?$/i;

const ownerOf = ({ name, isFolder }: Entry): string =>
  isFolder ? name : parse(name).name.replace(AFTER_NAME, "");

/** A folder or a file per student, named after them. */
export const plain: Platform = {
  name: "a folder or file per student",
  owns: (entry) =>
    entry.isFolder ||
    ((formatOf(entry.name) !== undefined || OTHER_WORK.test(entry.name)) && ownerOf(entry) !== ""),
  handIns: (entries) =>
    joinPieces(
      entries.map((entry) => ({
        student: { id: ownerOf(entry), name: ownerOf(entry) },
        parts: [{ entry, as: entry.isFolder ? "" : entry.name }],
      })),
    ),
};
