import type { Notice } from "../../schemas/result.ts";
import type { StagedFile } from "../core/launcher.ts";
import type { FileReply } from "../core/program.ts";
import type { CodeFile, SourceFile } from "../core/source-file.ts";

/** What the search for work needs to know of an exercise. */
export interface Wanted {
  id: string;
  slug: string;
  sheet?: string;
  tasks: { name: string; kind?: string }[];
}

export interface Candidate {
  file: SourceFile;
  /** It is named for this exercise. It is marked even if it defines nothing. */
  named: boolean;
  /** The exercise's tasks that its text appears to define. */
  taskNames: string[];
  /** Those of them that appear to be more than a starter's placeholder. */
  answered: string[];
  /** It came out of a zip that `grade pack` made, so it yields to any other file's answer. */
  isPacked?: boolean;
}

export interface Submission {
  /** The folder that paths are relative to. */
  root: string;
  /** The file, where the user gave one as the path. It is among an exercise's candidates only by its name or text. */
  only?: SourceFile;
  /** The files that may hold an exercise's work, best first, and what to say about the choice. */
  candidates(exercise: Wanted): { candidates: Candidate[]; notices: Notice[] };
  /** The files to copy beside a code file when it runs. */
  filesFor(file: CodeFile): StagedFile[];
  /** A file of the submission, by a path relative to a document that shows it. */
  readBeside(document: SourceFile, path: string, maxBytes: number): Promise<FileReply>;
  /** Files that looked like work but could not be read, and the like. */
  notices: Notice[];
  /** Removes anything that was unpacked. */
  close(): Promise<void>;
}
