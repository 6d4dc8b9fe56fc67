import { unlessThrown } from "../../../core/unless-thrown.ts";
import { savedText } from "../../../submissions/notebooks.ts";
import { formatOf } from "../../../submissions/read-source.ts";

/** A comment in any of the languages, or in YAML. One sign in a string too many only sends a person to look. */
const COMMENT = /(?:^|\s)(?:(?:#+'?|\/\/)(.*)|\/\*([\s\S]*?)(?:\*\/|(?![\s\S])))|^"""([\s\S]*?)"""/gm;
/** One that is never closed runs to the end, as such a comment does, so that the search takes linear time. */
const CHUNK = /^```+ *\{[\s\S]*?(?:^```|(?![\s\S]))/gm;
const FRONT_MATTER = /^---\r?\n[\s\S]*?\n---/;

const commentsOf = (code: string): string[] =>
  [...code.matchAll(COMMENT)].map((found) => found.slice(1).join(""));

function jupyterProse(text: string): string[] {
  const { cells }: { cells: { cell_type: string; source: unknown }[] } = JSON.parse(text);
  return cells.flatMap(({ cell_type, source }) =>
    cell_type === "code" ? commentsOf(savedText(source)) : savedText(source),
  );
}

function passagesOf(path: string, text: string): string[] {
  const format = formatOf(path);
  // The result already has a notice of a broken notebook.
  if (format === "jupyter") return unlessThrown(() => jupyterProse(text)) ?? [];
  if (format !== "markdown") return commentsOf(text);
  return [
    text.replace(FRONT_MATTER, "").replace(CHUNK, ""),
    ...(text.match(CHUNK) ?? []).flatMap(commentsOf),
  ];
}

/** The lines of a script or notebook that are for people: its comments, and the text between its code. */
export const proseOf = (path: string, text: string): string[] =>
  passagesOf(path, text).flatMap((passage) => passage.split("\n"));
