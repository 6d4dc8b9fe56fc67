import type { Cause, Notice, Place } from "../../schemas/result.ts";
import type { Numeric, ParameterShape } from "../../schemas/shape.ts";
import type { Language } from "./language.ts";

/**
 * What a program gave, as plain data. Numbers may be NaN or infinite. Named things (dicts, named vectors,
 * named tuples) are objects in their own order; a data frame is an object of columns; a matrix is its rows.
 * None, NULL and undefined are null. Anything else is a string that describes it, like `<function>`.
 */
export type Raw = null | boolean | number | string | Raw[] | { [key: string]: Raw };

/** A function to pass as an argument, as an expression in each language, by name. It needs no imports. */
export interface FunctionArgument {
  source: Record<string, string>;
}

export interface Call {
  args: (Numeric | FunctionArgument)[];
  /** Seeds every ordinary generator of the language just before this call. From 0 to 2^31 - 1. */
  seed?: number;
  /**
   * How many values, draws or steps like this call's the task's time must cover.
   * With this, a call that is stuck in a loop is ended early.
   */
  results?: number;
}

/** A way of passing arguments, other than the language's usual one. */
export interface CallStyle {
  /** Vectors and matrices are plain lists, not arrays. */
  asLists?: boolean;
}

export type Parameter = ParameterShape | { type: "function"; about?: string };

/**
 * A kind's own step inside the driver, for what cannot travel as plain data, such as a fitted model. The driver's file
 * `adapter_NAME` defines `adapt(value, options)` for a read, or `adapt(function, arguments, options)` in place of a call.
 * The JavaScript driver has none, and reads or calls as usual.
 */
export interface Adapter {
  name: string;
  options?: { [key: string]: Raw };
}

export interface Calls extends CallStyle {
  adapter?: Adapter;
  /** For a course's own TypeScript, which otherwise has no limit: the time after which one call is given up. */
  mostSeconds?: number;
  /** The stated name of each parameter. */
  names?: string[];
  /** The declared type of each positional argument, which decides its native form. */
  parameters: Parameter[];
  calls: Call[];
}

/** A beginner's slip that an interpreter's message points to. */
export type Slip = "lacks-arguments" | "bare-word";

export interface Failure {
  /** `unimplemented` is a starter's placeholder; `crash` covers a hard exit and running out of memory. */
  kind: "exception" | "unimplemented" | "not-a-function" | "crash" | "timeout";
  /** One or two lines for the student, such as `ZeroDivisionError: division by zero`. */
  message: string;
  /** A long error in full, such as a compiler's. */
  output?: string;
  /** The student's own frames, innermost last. */
  trace?: Place[];
  /** Where something more is known than `kind` says. */
  cause?: Cause;
  slip?: Slip;
  /** The language's own remedy for this error. */
  advice?: string;
  /** The package whose import failed, where that was the cause. */
  missingPackage?: string;
}

export type Reply = { value: Raw; failure?: undefined } | { failure: Failure };

export interface Definition {
  name: string;
  place: Place;
  /** It holds None, NULL, NA, null, undefined or `...`, as in a starter file. */
  blank?: boolean;
}

/** A top-level statement or cell that could not run. */
export interface LoadProblem {
  failure: Failure;
  place: Place;
  /** The names that it would have defined. */
  names: string[];
  /** The earlier problem that this one follows from. */
  root?: LoadProblem;
}

/** A later statement that took the place of a definition. */
export interface Replacement {
  name: string;
  earlier: Place;
  later: Place;
}

/** What a program knows from having run only the statements that some names need. */
export interface Dependencies {
  /** The problems among the statements that a name needs, with those of the code that does not parse. */
  problemsOf(name: string): LoadProblem[];
  /** The problem that may be why a name lost marks. `raised` is the error that it gave, if any. */
  rootCause(name: string, raised?: Pick<Failure, "message" | "trace">): LoadProblem | undefined;
  /** The problem that may be why a name was never set. */
  causeOfAbsence(name: string): LoadProblem | undefined;
  /** The definitions of a name, or of the functions that it uses, that were replaced. */
  replacements(name: string): Replacement[];
  /** Where a name that an error mentions is defined, if only after the statement that raised it. */
  definedTooLate(problem: LoadProblem): Definition | undefined;
  /** Whether a run of the whole file could give a name other random numbers, or another file than the one that was read. */
  isInexact(name: string): boolean;
  /** Whether a name's answer is one that was kept from an earlier run. */
  isKept(name: string): boolean;
  /** The answer that was kept for a name, even if this run computes it afresh. */
  keptSubject(name: string, cpuSeconds: number): Subject | undefined;
  /** A new program in which these names are just as a run of the whole file leaves them, on the same seed or the next. */
  openExactly(names: string[], isSecondTry: boolean): Program;
  /**
   * Whether any statement but a definition or an import was left out as not needed. With a name, only its suspects
   * count: the statements that could bear on it if a library did more than is known of it.
   */
  leavesOut(name?: string): boolean;
  /**
   * A new program that runs every statement, or what these names and their suspects need.
   * If it runs out of time or crashes, it throws `RunCutShort`.
   */
  openWider(seconds: number, names?: string[]): Program;
  /** Undoes whatever the calls so far may have done to these names. */
  startAfresh(names: string[]): Promise<void>;
}

export interface Loaded {
  /** The top-level names, in the order of their last definition. */
  definitions: Definition[];
  problems: LoadProblem[];
  /** Absent if the whole file ran. */
  dependencies?: Dependencies;
}

/** One name in a program, with one allowance of CPU time for all that is asked of it. */
export interface Subject {
  /** Absent for typed answers. */
  language?: Language;
  /** The name as the student spelt it. */
  name: string;
  /** The style of every call. */
  style?: CallStyle;
  /** Its value. A function is called with no arguments. */
  read(adapter?: Adapter): Promise<Reply>;
  /**
   * One reply per call, in order. A crash or a time-out is the last reply. The consumer may stop early.
   * No call sees a change that another made to its arguments.
   */
  call(request: Calls): AsyncIterable<Reply>;
  /** A file of the submission, by a path relative to the file that defines the name. */
  readFile(path: string, maxBytes: number): Promise<FileReply>;
}

export type FileReply = { bytes: Buffer; problem?: undefined } | { problem: string };

/**
 * A submitted file, a model solution or a file of mistakes, in any language. It serves one request at a time.
 * The student's faults come back as failures; the machine's (no interpreter) are thrown as `GradeError`.
 */
export interface Program {
  /** Runs the top level, once however often it is asked. */
  load(): Promise<Loaded>;
  /** `name` is spelt as in `definitions`. */
  subject(name: string, cpuSeconds: number): Subject;
  /** What its driver has had to say so far, such as that a path was taken to mean another. */
  notices?(): Notice[];
  close(): Promise<void>;
}

export async function collectReplies(subject: Subject, request: Calls): Promise<Reply[]> {
  const replies: Reply[] = [];
  for await (const reply of subject.call(request)) replies.push(reply);
  return replies;
}

/** The same subject, with every call made in another style. */
export const withStyle = (subject: Subject, style?: CallStyle): Subject => ({
  ...subject,
  style,
  call: (request) => subject.call({ ...request, ...style }),
});
