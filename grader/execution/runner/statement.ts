import type { Failure } from "../../core/program.ts";
import type { Role } from "../../core/protocol.ts";
import type { Sketch } from "../../core/sketch.ts";

/** A top-level statement, and what became of it. */
export interface Statement {
  /** The driver's number for it. A block that does not parse has none. */
  id?: number;
  line: number;
  /** The whole lines that it lies on. */
  text: string;
  /** How many statements before it have the same text. */
  occurrence: number;
  role: Role;
  /** The names that its text binds. */
  names: string[];
  sketch?: Sketch;
  /** The names that appeared when it ran. Undefined until it has run to its end or raised. */
  added?: string[];
  /** The packages that it looked for in vain, without raising. */
  lacks?: string[];
  /** What its driver had to say of it. */
  notices?: string[];
  failure?: Failure;
  /** The statement that failed, without which this one cannot run. */
  blockedBy?: Statement;
  /** It ended or hung the process, or there was no time for it. No later launch runs it. */
  leftOut?: boolean;
}

export const isTroubled = ({ failure, blockedBy }: Statement): boolean => Boolean(failure ?? blockedBy);
