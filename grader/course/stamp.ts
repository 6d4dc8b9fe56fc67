/** Exercise numbers recur between courses, so each starter carries a line that names its own. */

import { digest } from "../core/hash.ts";
import type { SourceFile } from "../core/source-file.ts";
import { shorten } from "../core/words.ts";
import type { CourseIndex } from "./course.ts";

const STAMP = /Course: (.{0,60}?) ?\[grade ([0-9a-f]{8})(, own numbers)?\]/g;

export interface Stamp {
  title: string;
  code: string;
  /** The starter had the numbers of a variant. */
  isVaried: boolean;
}

/** It rests on the title alone, and so outlasts any correction to the course. */
export const stampCode = ({ title }: Pick<CourseIndex, "title">): string => digest(title).slice(0, 8);

export function stampLine(course: Pick<CourseIndex, "title">, isVaried: boolean): string {
  const title = course.title.replace(/[^\p{L}\p{N},.:()-]+/gu, " ").trim();
  return `Course: ${shorten(title, 48)} [grade ${stampCode(course)}${isVaried ? ", own numbers" : ""}]`;
}

export function stampsIn(file: SourceFile): Stamp[] {
  const texts = file.language ? file.cells.map(({ code }) => code) : [file.text];
  return texts.flatMap((text) =>
    [...text.matchAll(STAMP)].map(([, title, code, own]) => ({ title, code, isVaried: own !== undefined })),
  );
}
