import { readFileSync, statSync } from "node:fs";
import { parse } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { listOf } from "../../../core/words.ts";
import { LIMITS } from "../../../submissions/limits.ts";
import { formatOf } from "../../../submissions/read-source.ts";
import type { Table } from "../spreadsheet.ts";
import type { Gradebook, GradebookRow } from "./platform.ts";
import { type Entry, type HandIn, joinPieces, type Platform } from "./platform.ts";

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

function assignmentColumn(
  file: string,
  headings: string[],
  first: number,
  wanted: string | undefined,
): number {
  const titleOf = (heading: string): string => heading.replace(/\s*\(\d+\)$/, "");
  const all = headings.flatMap((heading, index) =>
    index >= first && !/(?:current|final|override) (?:score|points|grade)|^$/i.test(heading) ? [index] : [],
  );
  const withIds = all.filter((index) => titleOf(headings[index]) !== headings[index]);
  const columns = withIds.length > 0 && wanted === undefined ? withIds : all;
  const chosen = columns.filter(
    (index) =>
      wanted === undefined ||
      [headings[index], titleOf(headings[index])].some(
        (title) => title.toLowerCase() === wanted.trim().toLowerCase(),
      ),
  );
  if (chosen.length === 1) return chosen[0];
  if (columns.length === 0)
    throw new GradeError(
      `${file} has no assignment column. Create the assignment in Canvas, then export again.`,
    );
  throw new GradeError(
    `Say which column of ${file} to fill in, with --column ${listOf(
      columns.map((index) => `"${headings[index]}"`),
      "or",
    )}.`,
  );
}

function canvasGradebook(table: Table, file: string, wanted: string | undefined): Gradebook {
  const headings = table.rows[table.header].map((cell) => cell.trim());
  const column = (name: string): number => headings.findIndex((heading) => heading.toLowerCase() === name);
  const identity = Array.from({ length: column("section") + 1 }, (_, index) => index);
  const gradeColumn = assignmentColumn(file, headings, identity.length, wanted);
  const maxima = table.rows.find((cells) => /points\spossible/i.test(cells[0] ?? ""));
  const rows = table.rows.flatMap((cells, index): GradebookRow[] => {
    const [id, sis, login] = ["id", "sis user id", "sis login id"].map(
      (name) => cells[column(name)]?.trim().replace(/^(\d+)[.,]0$/, "$1") ?? "",
    );
    const name = cells.slice(0, column("id")).join(", ").trim();
    if (index <= table.header || cells === maxima || !(id || sis || login)) return [];
    const firstNameFirst = name.split(",").reverse().join(" ");
    return [
      {
        student: { id: id || sis || login, name },
        aliases: [sis, login, name, firstNameFirst],
        index,
        maximum: maxima?.[gradeColumn] ?? "",
      },
    ];
  });
  return { table, gradeColumn, keptColumns: [...identity, gradeColumn], rows };
}

export const canvas: Platform = {
  name: "Canvas",
  squashesNames: true,
  gradebook: {
    description: "a Canvas export (with the columns Student, ID and Section)",
    maximumIn: 'row "Points Possible"',
    isHeader: (cells) =>
      ["student", "lastname"].includes(cells[0]) && cells.includes("id") && cells.includes("section"),
    read: canvasGradebook,
  },
  owns: (entry) => pieceOf(entry) !== undefined,
  handIns(entries) {
    const pieces = entries.flatMap((entry) => pieceOf(entry) ?? []);
    // Newest first, so that of two copies of one name the later upload takes it.
    return joinPieces(pieces.sort((a, b) => (b.order ?? 0) - (a.order ?? 0))).map(withOriginalNames);
  },
};
