/** A student's whole submission, for a marker to read. */

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { GradeError, UnreadableSubmission } from "../../../../core/errors.ts";
import { itemsOf } from "../../../../core/json.ts";
import { type Html, html } from "../../../../reports/html/html.ts";
import { typesetUntrusted } from "../../../../reports/html/markdown.ts";
import { plainText } from "../../../../reports/plain-text.ts";
import { type FoundFile, sizeOf } from "../../../../submissions/folders.ts";
import { LIMITS } from "../../../../submissions/limits.ts";
import { field, savedText, withLineFeeds } from "../../../../submissions/notebooks.ts";
import { formatOf, readText } from "../../../../submissions/read-source.ts";
import { visitFiles } from "../../unpacked.ts";
import type { Snapshot } from "../live-class.ts";
import { memberAt, type Viewing } from "./marks.ts";
import type { FileView } from "./shapes.ts";

/** What a browser is trusted to show itself. Any other file is sent as bytes to be saved. */
const SHOWN: Record<string, [FileView["shownAs"], type: string]> = {
  ".pdf": ["pdf", "application/pdf"],
  ".png": ["picture", "image/png"],
  ".jpg": ["picture", "image/jpeg"],
  ".jpeg": ["picture", "image/jpeg"],
  ".gif": ["picture", "image/gif"],
  ".webp": ["picture", "image/webp"],
  ".svg": ["picture", "image/svg+xml"],
  ".html": ["page", "text/html; charset=utf-8"],
  ".htm": ["page", "text/html; charset=utf-8"],
};
const PROSE = /\.[rq]?md$/i;
const PLAIN_TEXT = /\.(?:txt|tex|stan|m|bug|jags)$/i;
const MOST_CHARACTERS = 200_000;

const extensionOf = (path: string): string => posix.extname(path).toLowerCase();
const asCode = (text: string): Html | false =>
  text.trim() !== "" && html`<pre>${plainText(withLineFeeds(text))}</pre>`;

function outputMarkup(output: unknown): Html | false {
  const type = ["image/png", "image/jpeg", "image/svg+xml"].find((one) => field(output, "data", one));
  if (!type) return asCode(savedText(field(output, "text") ?? field(output, "data", "text/plain")));
  const data = savedText(field(output, "data", type));
  const base64 = type === "image/svg+xml" ? Buffer.from(data).toString("base64") : data;
  return html`<img class="picture" src="data:${type};base64,${base64}" alt="A cell's picture">`;
}

function notebookMarkup(notebook: unknown): Html {
  const cells = itemsOf(field(notebook, "cells")).map((cell) => {
    const source = savedText(field(cell, "source"));
    const attached = Object.values(field(cell, "attachments") ?? {}).map((data) => outputMarkup({ data }));
    return field(cell, "cell_type") === "markdown"
      ? html`${typesetUntrusted(source)}${attached}`
      : html`${asCode(source)}<div class="output">${itemsOf(field(cell, "outputs")).map(outputMarkup)}</div>`;
  });
  return html`${cells}`;
}

/** Undefined for a file that is not text, or is damaged or too long. The marker can still save it. */
function markupOf({ path, file }: FoundFile): string | undefined {
  if (!formatOf(path) && !PROSE.test(path) && !PLAIN_TEXT.test(path)) return undefined;
  try {
    if (formatOf(path) === "jupyter")
      return notebookMarkup(JSON.parse(readText(file, LIMITS.notebookBytes))).markup;
    const text = readText(file, MOST_CHARACTERS);
    return (PROSE.test(path) ? typesetUntrusted(text) : html`${asCode(text)}`).markup;
  } catch (error) {
    if (error instanceof UnreadableSubmission || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Files are asked for by their number, so no path from the browser reaches the disk. */
async function visitWork(snapshot: Snapshot, ref: string, see: (file: FoundFile, index: number) => void) {
  const { key, attempt } = memberAt(snapshot, ref).submitter;
  let index = 0;
  if (attempt)
    await visitFiles(snapshot.store.submissionFolder(key, attempt.digest), (file) => see(file, index++));
}

const plainName = (path: string, index: number): string => `file-${index + 1}${extensionOf(path)}`;

/** A file is often named after its writer. Gives a function that calls files in a text what `fileViews` calls them. */
export async function fileRenamer(viewing: Viewing, ref: string): Promise<(text: string) => string> {
  const names: [path: string, plain: string][] = [];
  if (!viewing.showsNames)
    await visitWork(viewing, ref, ({ path }, index) => names.push([path, plainName(path, index)]));
  const longestFirst = names.filter(([path]) => extensionOf(path)).sort(([a], [b]) => b.length - a.length);
  return (text) =>
    longestFirst.reduce((renamed, [path, plain]) => renamed.replaceAll(path, () => plain), text);
}

export async function fileViews(viewing: Viewing, ref: string): Promise<FileView[]> {
  const views: FileView[] = [];
  await visitWork(viewing, ref, (found, index) => {
    const markup = markupOf(found);
    views.push({
      name: viewing.showsNames ? found.path : plainName(found.path, index),
      address: `files/${ref}/${index}`,
      shownAs: SHOWN[extensionOf(found.path)]?.[0] ?? (markup === undefined ? "download" : "markup"),
      html: markup,
    });
  });
  return views;
}

export interface ServedFile {
  bytes: Buffer<ArrayBuffer>;
  shownAs: FileView["shownAs"];
  type: string;
}

export async function fileAt(snapshot: Snapshot, ref: string, wanted: number): Promise<ServedFile> {
  let served: ServedFile | undefined;
  await visitWork(snapshot, ref, (found, index) => {
    if (index !== wanted || sizeOf(found) > LIMITS.totalBytes) return;
    const [shownAs, type] = SHOWN[extensionOf(found.path)] ?? ["download", "application/octet-stream"];
    served = { bytes: readFileSync(found.file), shownAs, type };
  });
  if (!served) throw new GradeError("This submission has no such file.");
  return served;
}
