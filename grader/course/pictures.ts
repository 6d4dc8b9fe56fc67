/**
 * A compiled exercise holds its pictures within its Markdown, as `![text](data:... "dag.png")`. So a page or a
 * notebook that shows the text needs no other file.
 */

import { readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { ExerciseFile } from "../../schemas/exercise.ts";
import { GradeError } from "../core/errors.ts";
import { isInside } from "../core/paths.ts";
import { listOf } from "../core/words.ts";
import { kindOf } from "../tasks/kinds.ts";
import type { YamlPath } from "./read-yaml.ts";

const MEDIA_TYPES: Record<string, string | undefined> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
  ".svg": "svg+xml",
};
/** Each student's feedback page holds a copy. */
const MOST_MEGABYTES = 2;

/** Code and TeX come first, so that a factorial before a bracket is no picture. */
const CODE_OR_TEX = /```[\s\S]*?```|`[^`]*`|\\.|\$\$[^$]+\$\$|\$(?!\s)[^$]+(?<!\s)\$(?!\d)/;
const WRITTEN = /!\[([^\]]*)\]\(\s*(?:<([^>]+)>|([^)"]+?))\s*(?:"[^"]*"\s*)?\)/;
const EMBEDDED = /!\[([^\]]*)\]\(data:image\/[\w+]+;base64,([\w+/=]*) "([^"]+)"\)/g;

function dataAddress(folder: string, path: string): string {
  const file = join(folder, path);
  const type = MEDIA_TYPES[extname(path).toLowerCase()];
  const stats = isInside(folder, file) ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (!stats?.isFile()) throw new GradeError(`There is no picture ${path} in the exercise's folder.`);
  if (!type) throw new GradeError(`The picture ${path} must be ${listOf(Object.keys(MEDIA_TYPES), "or")}.`);
  if (stats.size > MOST_MEGABYTES * 1e6)
    throw new GradeError(`The picture ${path} is larger than ${MOST_MEGABYTES} MB. Save it smaller.`);
  return `data:image/${type};base64,${readFileSync(file, "base64")}`;
}

/** Puts the files of `folder` into the Markdown that shows them. An address on the web stays as it is. */
export const embedPictures = (markdown: string, folder: string): string =>
  markdown.replace(
    new RegExp(`${CODE_OR_TEX.source}|${WRITTEN.source}`, "g"),
    (whole, text: string | undefined, bracketed?: string, bare = "") => {
      const path = (bracketed ?? bare).replaceAll("%20", " ");
      if (text === undefined || /^(?:https?|data):/.test(path)) return whole;
      return `![${text}](${dataAddress(folder, path)} "${path.replaceAll("/", "-")}")`;
    },
  );

/** For plain text: each picture as its description and the name of its file. */
export const namePictures = (markdown: string): string =>
  markdown.replace(EMBEDDED, (_, text, _content, name) => `[Picture ${name}${text && `: ${text}`}]`);

/** A copy of an exercise, with a change to each text that students see as Markdown. */
export function mapMarkdown<Exercise extends ExerciseFile>(
  exercise: Exercise,
  change: (markdown: string, path: YamlPath) => string,
): Exercise {
  const copy = structuredClone(exercise);
  copy.statement = change(copy.statement, ["statement"]);
  copy.hints &&= copy.hints.map((hint) => change(hint, ["hints"]));
  for (const [index, task] of copy.tasks.entries()) {
    task.prompt = change(task.prompt, ["tasks", index, "prompt"]);
    task.hints &&= task.hints.map((hint) => change(hint, ["tasks", index, "hints"]));
    kindOf(task).changeMarkdown?.(task, (markdown, ...path) => change(markdown, ["tasks", index, ...path]));
  }
  return copy;
}

/** The pictures that students see, by the names of their files. */
export function picturesOf(question: ExerciseFile): Map<string, Buffer> {
  const pictures = new Map<string, Buffer>();
  mapMarkdown(question, (markdown) => {
    for (const [, , content, name] of markdown.matchAll(EMBEDDED))
      pictures.set(basename(name), Buffer.from(content, "base64"));
    return markdown;
  });
  return pictures;
}
