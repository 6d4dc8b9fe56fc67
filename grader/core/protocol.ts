import type { CallRequest } from "./call-request.ts";
import type { Adapter, Failure, Raw } from "./program.ts";

/*
 * The grader writes one request per line and waits for all of its replies before it writes another.
 * A reply is a line of JSON after REPLY_MARK, in which NaN, Infinity, Inf and NA may stand as numbers.
 * It holds `value` or `failure`, and may hold `notices`: sentences for the student, about what the driver did for them.
 */

/** ASCII's record separator. It tells replies from stray output where the two share a descriptor. */
export const REPLY_MARK = "\x1e";

/** Code that is parsed as one. All blocks of a file share one numbering of lines. */
export interface Block {
  code: string;
  line: number;
}

export type Request =
  /** Replies with the driver's working folder. */
  | { op: "start"; descriptor: 1 | 3; file: string; seed: number }
  /** Replies per block with its statements, each `Described`. They are numbered as they come. */
  | { op: "parse"; blocks: Block[]; sketches: boolean }
  /**
   * Replies per statement with the names that it `added` and the packages that it `lacks`, having looked for them
   * without raising. After a failure the rest are not run, and reply with null. A seed restarts the generators, and
   * `stream` is the seed of any that the statement makes without one.
   */
  | { op: "run"; statements: { id: number; seed?: number; stream: number }[] }
  /** Replies with `[name, blank]` for each top-level name. */
  | { op: "names" }
  | { op: "read"; name: string; adapter?: Adapter }
  /** Replies per call. */
  | CallRequest;

export type Role = "function" | "import" | "other";

/**
 * The `Sketch` is JSON as text, or null if it was not asked for or could not be made. With no `lines`, the statement
 * is taken to reach as far as the line where the next starts.
 */
export type Described = [
  line: number,
  role: Role,
  names: string[],
  sketch: string | null,
  lines?: [first: number, last: number],
];

/** A path, absolute or from the driver's working folder, and a line. */
export type Frame = [path: string, line: number];

export interface DriverFailure extends Omit<Failure, "trace"> {
  /** Innermost last. */
  frames?: Frame[];
}

export type DriverReply = ({ value: Raw; failure?: undefined } | { failure: DriverFailure }) & {
  notices?: string[];
  /** The seconds since the last reply that went on compiling. */
  compiling?: number;
};

export function countReplies(request: Request): number {
  if (request.op === "parse") return request.blocks.length;
  if (request.op === "run") return request.statements.length;
  return request.op === "call" ? request.calls.length : 1;
}
