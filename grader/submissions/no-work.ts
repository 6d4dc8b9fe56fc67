/** What to say when no file holds work on any exercise. */

import { posix } from "node:path";
import type { Notice } from "../../schemas/result.ts";
import type { CodeFile } from "../core/source-file.ts";
import { listOf } from "../core/words.ts";

const MOST_CITED = 3;
const MOST_NAMES = 6;
const ABOUT_THE_FOLDER = /^(?:readme|licen[sc]e|changelog|requirements)\b/i;
const AS_OFTEN_DATA = /\.(?:txt|md|xlsx?|t?gz)$/i;

const namesIn = ({ language, cells }: CodeFile): string[] => [
  ...new Set(cells.flatMap(({ code }) => language.scanner.definedNames(code)).map(([name]) => name)),
];

function lacksTaskNames({ path, names }: { path: string; names: string[] }): Notice {
  const shown = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), "more"] : names;
  const message =
    `${path} defines ${names.length > 0 ? `${listOf(shown)}, but ` : ""}no name that a task asks for. ` +
    "Give each answer the name that its task states, at the top level of the file.";
  return { kind: "unreadable", message, place: { file: path } };
}

/** The student's own code, with the file that defines most first. */
export const otherCodeNotices = (files: CodeFile[]): Notice[] =>
  files
    .map((file) => ({ path: file.path, names: namesIn(file) }))
    .toSorted((a, b) => b.names.length - a.names.length)
    .slice(0, MOST_CITED)
    .map(lacksTaskNames);

/** Whether a document could be the work itself. Beside code, plain text is its data or its notes. */
export const mayBeWork = (path: string, isBesideCode: boolean): boolean =>
  !ABOUT_THE_FOLDER.test(posix.basename(path)) && !(isBesideCode && AS_OFTEN_DATA.test(path));
