import type { Identity, IdKind, Ids } from "../identity.ts";
import type { Table } from "../spreadsheet.ts";
import type { Attempt } from "../state.ts";

/** A file or folder at the top of a download. */
export interface Entry {
  name: string;
  isFolder: boolean;
  /** On this machine. */
  path: string;
}

export interface Part {
  entry: Entry;
  /** Its path in the student's own folder: "" for a folder that is the whole of it. */
  as: string;
  /** The platform's id of this file. */
  attachment?: string;
}

/** One student's attempt, as a download holds it. */
export interface HandIn {
  student: Identity;
  parts: Part[];
  /** Absent where the download does not tell. */
  late?: boolean;
  /** In ISO form, where the download tells. */
  handedIn?: string;
  /** Greater for a later attempt, where the download tells. */
  order?: number;
  /** Why some of the work may not have been taken in. */
  problems?: string[];
}

/** What the batch already knows, which can settle how a name is read. */
export interface Clues {
  isKnown(student: Pick<Identity, "kind" | "id">): boolean;
  /** The ids of the course's exercises. */
  exercises: string[];
  /** Those of them that were assigned, or all while that is not known. */
  assigned: string[];
}

/** What a platform's gradebook says of the work that was handed in. */
export interface Status extends Pick<Attempt, "lateBy" | "handedIn" | "isExtended"> {
  isDraft: boolean;
  late: boolean;
  words: string;
}

export interface GradebookRow {
  student: Identity;
  /** Every cell that can identify them. */
  ids: Ids;
  /** All its cells. */
  cells: string[];
  maximum: string;
  /** Why the platform takes no mark in this row, such as "excused". */
  closed?: string;
  status?: Status;
  /** Absent if there is no column of comments. It `survives` if an upload can hold it exactly as it is. */
  comment?: { text: string; survives: boolean };
}

/** A column that identifies students. */
export interface IdColumn {
  heading: string;
  kind: IdKind;
}

/** The table of marks that an instructor exported from a platform. */
export interface Gradebook {
  /** The most trusted first. */
  idColumns: IdColumn[];
  rows: GradebookRow[];
  /** How the platform's own download fits the rows, where comparing one column will not do. */
  ownWay?: { kind: IdKind; heading: string; find(student: Identity): GradebookRow[] };
  /** The CSV that sets these marks and changes nothing else. Without `summaries` it has no column of comments. */
  upload(marks: Map<GradebookRow, string>, summaries?: Map<GradebookRow, string>): string;
  /** The mark that excuses a student, if the platform has one. */
  excusedMark?: string;
  /** What to know before any upload. */
  onUpload?: string;
  /** What goes wrong with a second upload that is made from one export. */
  onSecondUpload?: string;
}

/** What `--column` and `--columns` gave. */
export interface ColumnChoice {
  column?: string;
  columns?: string[];
}

export interface GradebookFormat {
  /** Such as "a Canvas export (with the columns ...)". */
  description: string;
  /** Where it states the maximum mark. */
  maximumIn: string;
  /** The cells are trimmed, and in lower case. */
  isHeader(cells: string[], choice: ColumnChoice): boolean;
  read(table: Table, file: string, choice: ColumnChoice): Gradebook;
}

/** How a platform's export differs from a plain table of students. Headings are given as their letters, in lower case. */
export interface RosterRules {
  fits(headings: string[]): boolean;
  /** The column of the platform's own id, and the id in one of its cells. */
  ownId?: IdColumn & { read?(cell: string): string };
  /** The column of the teams that hand in together. */
  teamHeading?: string;
  /** Matches a name or a team that stands for no one. */
  noOne?: RegExp;
}

/** All that is particular to one learning platform. */
export interface Platform {
  /** As it is printed, and as attempts record it. */
  name: string;
  /** What `--from` calls it. */
  option: string;
  /** Whether an entry is named in this platform's way. */
  owns(entry: Entry): boolean;
  /** Why entries that it owns may only look like its download. */
  doubt?(entries: Entry[], clues: Clues): string | undefined;
  /** The attempts among all the entries, several per student if need be. What is in none is listed. */
  handIns(entries: Entry[], clues: Clues): HandIn[];
  /** Whether an entry is the platform's own record, such as a receipt, and so need not be listed. */
  isPaperwork?(entry: Entry): boolean;
  /** A later hand-in may be meant as an addition to an earlier one. */
  takesAdditions?: boolean;
  /** A team hands in one entry, which each of its members gets. */
  sharesEntries?: boolean;
  gradebook?: GradebookFormat;
  roster?: RosterRules;
  /** A student's folder in a zip of feedback, given one of their entries or their row. Absent if it takes no such zip. */
  feedbackFolder?(entry: string | undefined, row: GradebookRow | undefined): string | undefined;
}

/** Names such as "Team", after which a number is a part of the name. */
export const GROUP_WORD = /(?:^|[^\p{L}])(?:team|group|grp|pair|gruppe|groupe|grupo)$/iu;

/** Joins the pieces that have the same key into one hand-in each. */
export function joinPieces(pieces: HandIn[], keyOf = ({ student }: HandIn) => student.id): HandIn[] {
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
