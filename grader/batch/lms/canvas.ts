import { readFileSync, statSync } from "node:fs";
import { parse } from "node:path";
import { LIMITS } from "../../intake/limits.ts";
import { formatOf } from "../../intake/read-source.ts";
import { type Entry, type HandIn, joinPieces, type Layout } from "./layout.ts";

const upload = String.raw`(?:(?<attachment>\d{3,})_(?<file>.+)|(?<entry>(?:text|link)\.html))$`;
/** A name can itself end in digits, as `team_2` does, so an id of three digits or more is looked for first. */
const patterns = [
  new RegExp(`^(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]{5})_${upload}`),
  new RegExp(String.raw`^(?<name>[\p{L}\p{M}\p{N}_]*?)_(?<late>(?:LATE|late)_)?(?<id>\d{3,})_${upload}`, "u"),
  new RegExp(String.raw`^(?<name>[\p{L}\p{M}\p{N}_]*?)_(?<late>(?:LATE|late)_)?(?<id>\d+)_${upload}`, "u"),
];
const REPEAT_SUFFIX = /-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(?:\.[a-z]\w*)*$)/i;

function pieceOf(entry: Entry): HandIn | undefined {
  const found = patterns.map((pattern) => pattern.exec(entry.name)?.groups).find(Boolean);
  if (!found || entry.isFolder) return undefined;
  return {
    student: { id: found.id, name: found.name === "anon" ? `anon_${found.id}` : found.name },
    parts: [{ entry, as: found.file ?? found.entry }],
    late: found.late !== undefined,
    order: found.attachment ? Number(found.attachment) : undefined,
  };
}

/**
 * Canvas adds `-1` to a file name that the student has used before, which breaks their imports. As a name can
 * also end so by itself, the suffix goes only if the student's code uses the name without it, or it follows an id.
 */
function withOriginalNames(handIn: HandIn): HandIn {
  const { parts } = handIn;
  if (!parts.some(({ as }) => REPEAT_SUFFIX.test(as))) return handIn;
  const isCode = ({ entry, as }: HandIn["parts"][number]): boolean =>
    formatOf(as) !== undefined && statSync(entry.path).size <= LIMITS.notebookBytes;
  const code = parts.filter(isCode).map(({ entry }) => readFileSync(entry.path));
  const isUsed = (name: string): boolean => code.some((bytes) => bytes.includes(name));
  const names = new Set(parts.map(({ as }) => as));
  const restored = parts.map(({ entry, as }) => {
    const original = as.replace(REPEAT_SUFFIX, "");
    const stem = parse(original).name;
    const reference = formatOf(as) !== undefined && /^\w+$/.test(stem) ? stem : original;
    if (names.has(original) || isUsed(as) || !(isUsed(reference) || /\d\.\d+$/.test(stem)))
      return { entry, as };
    names.add(original);
    return { entry, as: original };
  });
  return { ...handIn, parts: restored };
}

export const canvas: Layout = {
  name: "Canvas",
  owns: (entry) => pieceOf(entry) !== undefined,
  handIns(entries) {
    const pieces = entries.flatMap((entry) => pieceOf(entry) ?? []);
    // Newest first, so that of two copies of one name the later upload takes it.
    return joinPieces(pieces.sort((a, b) => (b.order ?? 0) - (a.order ?? 0))).map(withOriginalNames);
  },
};
