/** What the graph of statements is built from: a driver's sketch of each, and how its language's library behaves. */

import type { Cause } from "../../schemas/result.ts";

/** Code in any language, reduced to how values flow. A string reads that name, and `null` is a constant. */
export type Sketch =
  | null
  | string
  | ["text", string]
  /** Arithmetic: a new value, made from these. */
  | ["new", ...Sketch[]]
  /** A container that holds these. As a target, several names. */
  | ["list", ...Sketch[]]
  /** An iterator, which every use moves on. */
  | ["lazy", ...Sketch[]]
  /** Each runs in turn, and the value is that of any. */
  | ["all", ...Sketch[]]
  /** The same, for a block whose first assignments stand if it fails later. */
  | ["steps", ...Sketch[]]
  /** One of these runs. */
  | ["either", ...Sketch[]]
  | ["loop", ...Sketch[]]
  /** A block with names of its own. */
  | ["scope", ...Sketch[]]
  /** An expression whose value is not used. */
  | ["discard", Sketch]
  | ["part", whole: Sketch, attribute: string | null, index?: Sketch]
  | ["call", callee: Sketch, ...Sketch[]]
  /** An argument by name. With no name, it is spread over the parameters. */
  | ["named", name: string | null, Sketch]
  /** `let` binds a name in the innermost scope, and `set` where it is already bound, or else at the top level. */
  | ["let" | "set", target: Sketch, value: Sketch]
  /** A value that may be changed in place, as by `+=`. */
  | ["grow", Sketch, by?: Sketch]
  /** A parameter that takes all further arguments starts with `*`. A method has a name. */
  | ["function", parameters: string[], body: Sketch, defaults?: Sketch, method?: string | null]
  | ["return", Sketch]
  | ["import", path: string];

/**
 * What the functions that a student did not write may do. Each pattern is tried on the path of a call, such as
 * `numpy.random.seed` or `print`, or on a dot and the name of a method.
 */
export interface CallPatterns {
  /** Belongs to a library that changes nothing, except as these patterns say. */
  known: RegExp;
  /** A method that leaves its object as it is. */
  harmless: RegExp;
  /** Changes nothing, and its result shares no memory with its arguments. */
  fresh: RegExp;
  prints: RegExp;
  plots: RegExp;
  /** Runs code or reaches names that cannot be seen, as `eval` does. */
  evaluates: RegExp;
  /** Binds names that cannot be seen, as `library` does. */
  attaches: RegExp;
  /** Changes the whole process: its folder, path or options. */
  configures: RegExp;
  seeds: RegExp;
  makesGenerator: RegExp;
  draws: RegExp;
  changesObject: RegExp;
  changesArgument: RegExp;
  /** Its result moves on with every use, as an open file does. */
  iterates: RegExp;
  /** Its result keeps a record of every use, as a cached function does. */
  remembers?: RegExp;
  buildsPath: RegExp;
  readsFile: RegExp;
  writesFile: RegExp;
  savesPlot: RegExp;
}

export interface Behaviour {
  calls: CallPatterns;
  /** For a language that copies a value when it is changed: the calls whose results it does not copy. */
  references?: RegExp;
  /** A call of `f` may run `f.anything`, and a function may be passed by its name as text. */
  findsFunctionsByName?: boolean;
  /** Names through which a file may hand over any answer. */
  exports?: string[];
  /** The interpreter's words for a name that is not defined. */
  unknownName: RegExp;
  /** Its words for each way of being blocked. A pattern may capture a name that must not be the student's own. */
  causes: [Cause, RegExp][];
}
