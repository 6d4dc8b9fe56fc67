import type { Table } from "../spreadsheet.ts";
/** A file or folder at the top of a download. */
export interface Entry {
  name: string;
  isFolder: boolean;
  /** On this machine. */
  path: string;
}

export interface Student {
  /** What the download and the gradebook know them by. */
  id: string;
  name: string;
  email?: string;
}

/** One student's attempt, as a download holds it. */
export interface HandIn {
  student: Student;
  /** Each entry, and its path in the student's own folder: "" for a folder that is the whole of it. */
  parts: { entry: Entry; as: string }[];
  late?: boolean;
  /** Greater for a later attempt, where the download tells. */
  order?: number;
  /** The download also held other attempts by this student. */
  hadOthers?: boolean;
}

export interface GradebookRow {
  student: Student;
  /** The other cells that can identify them, most trusted first. */
  aliases: string[];
  /** Its index among the table's rows. */
  index: number;
  maximum: string;
}

/** The table of marks that an instructor exported from a platform. */
export interface Gradebook {
  table: Table;
  gradeColumn: number;
  /** The columns to upload. Canvas would write any other assignment's column back over newer marks. */
  keptColumns: number[];
  rows: GradebookRow[];
}

export interface GradebookFormat {
  /** Such as "a Canvas export (with the columns ...)". */
  description: string;
  /** Where it states the maximum mark. */
  maximumIn: string;
  /** The cells are trimmed, and in lower case. */
  isHeader(cells: string[]): boolean;
  read(table: Table, file: string, column: string | undefined): Gradebook;
}

/** All that is particular to one learning platform. */
export interface Platform {
  name: string;
  /** Whether an entry is named in this platform's way. */
  owns(entry: Entry): boolean;
  /** The attempts in the entries that it owns, several per student if need be. */
  handIns(entries: Entry[]): HandIn[];
  /** Its downloads run a name together, as okaforada. */
  squashesNames?: boolean;
  gradebook?: GradebookFormat;
}

/** Joins the pieces that have the same key into one hand-in each. */
export function joinPieces(
  pieces: HandIn[],
  keyOf: (piece: HandIn) => string = ({ student }) => student.id,
): HandIn[] {
  const joined = new Map<string, HandIn>();
  for (const piece of pieces) {
    const earlier = joined.get(keyOf(piece));
    if (!earlier) joined.set(keyOf(piece), { ...piece, parts: [...piece.parts] });
    else {
      earlier.parts.push(...piece.parts);
      earlier.late ||= piece.late;
      if (piece.order !== undefined) earlier.order = Math.max(earlier.order ?? 0, piece.order);
    }
  }
  return [...joined.values()];
}
