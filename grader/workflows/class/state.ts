/** batch.json: what later runs need to know. */
import type { Interpreters } from "../../core/language.ts";
import type { JobLimits } from "../../marking/job.ts";
import type { Identity } from "./identity.ts";

export const STATE_VERSION = 2;

export type Span = [least: number, most: number];

/** The files that a student handed in at one time. */
export interface Attempt {
  /** Of its files' names and contents. They are kept under submissions/KEY/DIGEST. */
  digest: string;
  /** A digest of the contents alone, as a platform renames a file that is sent again. */
  contents?: string;
  source: string;
  /** The name of its platform. */
  layout: string;
  /** What the download called each file or folder. Returning work to the platform takes these. */
  entries: { name: string; as: string; attachment?: string }[];
  /** Greater for a later attempt of the same layout. */
  order?: number;
  /** The latest date in the platform's zip. */
  downloadedAt?: number;
  /** Absent while no platform has said. */
  late?: boolean;
  /** By how many seconds, as the platform says. */
  lateBy?: Span;
  /** The platform has given them an extension, and counts lateness from that. */
  isExtended?: boolean;
  /** When these files first came, in ISO form. It ends in Z if the platform states a zone. */
  handedIn?: string;
  /** The gradebook's words on it, such as how late it is. */
  status?: string;
  isDraft?: boolean;
  /** Its download also held other attempts by this student. */
  hadOthers?: boolean;
  /** `--replace` made it count, which settles that it came last. */
  isChosen?: boolean;
  isEmpty: boolean;
  /** Files that could not be taken in. */
  problems: string[];
}

export interface Enrolment {
  /** What marks.csv and manual marks call them. It never passes to another student. */
  id: string;
  name: string;
  /** The id, made fit to be a file name. */
  key: string;
  identity: Identity;
  /** The attempt that counts. */
  attempt?: Attempt;
  /** Every other attempt that has been met. */
  otherAttempts: Attempt[];
  /** The digest of their last attempt, while an earlier one counts for its better total. */
  setAside?: string;
  /** Why another of their attempts may have a better total. */
  doubt?: string;
  /** The digest of the attempt in the last finished run's reports: "" if there was none. */
  published?: string;
}

/** Someone who was known only from a gradebook, and is no longer listed under this id. */
export interface FormerEnrolment extends Enrolment {
  /** The id of the student whom their row now stands for. */
  became?: string;
}

/** What a manual mark was made against. */
export interface Basis {
  /** The attempt's digest: "" if there was none. */
  work: string;
  /** Of the task, or else of the total. Each is absent until there has been a result. */
  automatic?: number;
  maximum?: number;
  /** A digest of a written answer. */
  answer?: string;
}

export interface BatchState {
  version: typeof STATE_VERSION;
  seed: number;
  exercises?: string[];
  withOptional?: boolean;
  limits?: JobLimits;
  course?: string;
  /** The folder that `grade release` wrote. `course` is then its copy of the course. */
  release?: string;
  interpreters: Interpreters;
  /** `filled` is the digest of the export from which marks were last written for upload. */
  gradebook?: { file: string; column?: string; columns?: string[]; digest?: string; filled?: string };
  /** A digest of each summary that has been written for a column of comments. Any other comment is a person's. */
  summaries?: string[];
  /** As `--late` and `--due` gave them. */
  late?: string;
  due?: string;
  /** A digest of all that similar.json was made from. */
  searched?: string;
  /** The column that the download's names or ids are to be found in. */
  match?: string;
  /** One more than the number of runs that have finished. */
  run: number;
  students: Enrolment[];
  formerStudents: FormerEnrolment[];
  /** Every download, and earlier output found in one. They hold students' work, so no submission may see them. */
  sources: string[];
  strays: string[];
  /** By the key of each manual mark. */
  bases: Record<string, Basis>;
}
