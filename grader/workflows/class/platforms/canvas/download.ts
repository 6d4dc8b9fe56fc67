import { readFileSync, statSync } from "node:fs";
import { parse } from "node:path";
import { LIMITS } from "../../../../submissions/limits.ts";
import { formatOf } from "../../../../submissions/read-source.ts";
import { indexBy } from "../../identity.ts";
import { type Clues, type Entry, type HandIn, joinPieces, type Part, type Platform } from "../platform.ts";
import { canvasGradebook } from "./gradebook.ts";
import { piecesOf, readingsOf } from "./names.ts";

const TEST_STUDENT = "studenttest";
const REPEAT_SUFFIX = /-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(?:\.[a-z]\w*)*$)/i;

/**
 * Canvas adds `-1` to a file name that the student has used before, which breaks their imports. As a name can
 * also end so by itself, the suffix goes only if the student's code uses the name without it, or it follows an id.
 */
function withOriginalNames(handIn: HandIn): HandIn {
  const { parts } = handIn;
  if (!parts.some(({ as }) => REPEAT_SUFFIX.test(as))) return handIn;
  const isCode = ({ entry, as }: Part): boolean =>
    formatOf(as) !== undefined && statSync(entry.path).size <= LIMITS.notebookBytes;
  const code = parts.filter(isCode).map(({ entry }) => readFileSync(entry.path));
  const isUsed = (name: string): boolean => code.some((bytes) => bytes.includes(name));
  const names = new Set(parts.map(({ as }) => as));
  const restored = parts.map((part) => {
    const { as } = part;
    const original = as.replace(REPEAT_SUFFIX, "");
    const stem = parse(original).name;
    const reference = formatOf(as) !== undefined && /^\w+$/.test(stem) ? stem : original;
    if (names.has(original) || isUsed(as) || !(isUsed(reference) || /\d\.\d+$/.test(stem))) return part;
    names.add(original);
    return { ...part, as: original };
  });
  return { ...handIn, parts: restored };
}

/** Canvas gives a user one name, and a file one id. Numbers such as a year or a sheet's do not keep to that. */
function doubt(entries: Entry[], clues: Clues): string | undefined {
  const pieces = piecesOf(entries, clues);
  const ofUser = indexBy(pieces, ({ student }) => [student.id]);
  const ofAttachment = indexBy(pieces, ({ parts }) => [parts[0].attachment ?? ""]);
  for (const { student, parts } of pieces) {
    if (ofUser(student.id)[0].student.name !== student.name)
      return `the user id ${student.id} would belong to several names`;
    if (ofAttachment(parts[0].attachment ?? "").length > 1)
      return `the file id ${parts[0].attachment} would belong to several files`;
  }
  const [{ student }] = pieces;
  const isAllOneStranger = ofUser(student.id).length === pieces.length && !clues.isKnown(student);
  return pieces.length > 1 && isAllOneStranger ? "all the files would be one student's" : undefined;
}

export const canvas: Platform = {
  name: "Canvas",
  option: "canvas",
  gradebook: canvasGradebook,
  roster: {
    fits: (headings) => headings.includes("section") && ["student", "lastname"].includes(headings[0]),
    ownId: { heading: "id", kind: "canvas-user" },
    noOne: /^points possible$/i,
  },
  owns: (entry) => readingsOf(entry).length > 0,
  doubt,
  handIns(entries, clues) {
    const pieces = piecesOf(entries, clues).filter(({ student }) => student.name !== TEST_STUDENT);
    // Newest first, so that of two copies of one name the later upload takes it.
    return joinPieces(pieces.sort((a, b) => (b.order ?? 0) - (a.order ?? 0))).map(withOriginalNames);
  },
};
