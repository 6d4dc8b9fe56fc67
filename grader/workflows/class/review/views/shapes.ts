/** What the server tells the page. Students go by a `ref` that names no one. A field called `html` is safe markup. */

import type { Flag } from "../../standings/flags.ts";
import type { Basis } from "../../state.ts";
import type { Entry, EntryOf } from "../decisions/format.ts";
import type { Signed } from "../decisions/ledger.ts";
import type { RubricItem } from "../decisions/rubric.ts";

export interface Person {
  ref: string;
  /** Their name only if names were asked for. */
  label: string;
}

/** `blank` is unmarked with no answer found, and `automatic` is marked by the grader alone. */
export type MarkState = "unmarked" | "blank" | "automatic" | "marked" | "disputed" | "outdated";

export interface TaskSummary {
  name: string;
  exercise: string;
  points: number;
  isOptional: boolean;
  /** Students in each state. */
  counts: Partial<Record<MarkState, number>>;
}

export interface Overview {
  title: string;
  marker: string;
  /** Changes whenever anything that the page shows may have. */
  revision: string;
  tasks: TaskSummary[];
  warnings: string[];
}

export interface ItemView extends RubricItem {
  html: string;
  /** How many students have it. */
  count: number;
}

/** Students who gave the same answer. */
export interface AnswerSummary {
  refs: string[];
  state: MarkState;
  /** The same on every copy of the folder. Markers split the answers by it. */
  lot: number;
}

/** Each text is safe markup. `model` is empty if there is no model answer. */
export type QuestionView = Record<"prompt" | "statement" | "model", string> & { isVariant: boolean };

export interface TaskView extends TaskSummary {
  title: string;
  question: QuestionView;
  rubric: ItemView[];
  answers: AnswerSummary[];
  /** What the answers were narrowed to. */
  outcome?: string;
}

export interface OpinionView
  extends Pick<Signed<EntryOf<"total">>, "id" | "marker" | "points" | "comment" | "note" | "basis"> {
  /** What has changed since, if the marker might now decide otherwise. */
  outdated?: string;
}

export interface MarkView extends OpinionView {
  items: string[];
  extra?: number;
}

/** A row of the adjustments. */
export interface RowView {
  digest: string;
  origin: string;
  says: string;
  points?: number;
  /** The decisions in force on it. */
  ids: string[];
  isSetAside: boolean;
  isDisputed: boolean;
  outdated?: string;
  basis: Basis;
}

export interface TaskMark {
  state: MarkState;
  points?: number;
  basis: Basis;
  opinions: MarkView[];
  row?: RowView;
}

export type Respondent = Person & TaskMark;

export interface AnswerView {
  students: Respondent[];
  html: string;
  /** In place of the task's, if the student has a variant. */
  question?: QuestionView;
  /** Absent for a task that only a person marks. */
  automatic?: number;
  /** The answer is not all there is to see, so the files are shown with it. */
  needsFiles: boolean;
}

export interface FileView {
  name: string;
  /** Where the file itself is served, from the page's address. */
  address: string;
  /** `markup` is ours, in `html`. `page` is the student's own HTML, and must stay in a sandbox. */
  shownAs: "pdf" | "picture" | "page" | "markup" | "download";
  html?: string;
}

export interface StudentSummary extends Person {
  total?: number;
  isExcused?: boolean;
  /** The names of the flags that hold or warn. */
  causes: string[];
  needsPerson: boolean;
}

export interface PairView {
  students: [Person, Person];
  reason: string;
  evidence: string;
  excerpts: { place: string; text: string }[][];
  findings: Pick<Signed<EntryOf<"pair">>, "id" | "marker" | "finding" | "note">[];
  isOpen: boolean;
}

export interface TaskStatistics extends TaskSummary {
  mean?: number;
  outcomes: { outcome: string; html: string; count: number }[];
}

export interface ClassView {
  maxScore: number;
  students: StudentSummary[];
  pairs: PairView[];
  tasks: TaskStatistics[];
}

export interface StudentView extends StudentSummary {
  flags: Flag[];
  maxScore: number;
  basis: Basis;
  tasks: { name: string; points?: number; maximum: number; state: MarkState; says: string }[];
  opinions: (OpinionView & { accept?: true })[];
  isDisputed: boolean;
  /** The row that sets the total. */
  row?: RowView;
  rows: RowView[];
  /** The entries that would confirm the decisions which still stand, though something has changed under them. */
  confirmations: Entry[];
  /** Present where our limits cost marks, or there is no result. */
  rerun?: { ids: string[]; loadSeconds: number; memoryMb?: number };
}
