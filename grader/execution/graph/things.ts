/** The values that a file's code may make, as far as can be told without running it. */

import type { Sketch } from "../../core/sketch.ts";

/** How surely one statement needs another. */
export const Strength = {
  /** It is run to be safe, as a change of folder is. Its failure is no reason to doubt what follows. */
  possible: 0,
  /** If it fails, what follows still runs, but is not called wrong. */
  likely: 1,
  /** If it fails, what follows does not run. */
  certain: 2,
} as const;

export interface Write {
  statement: number;
  strength: number;
}

export type FunctionSketch = Extract<Sketch, { 0: "function" }>;

/** The names of one function or block, over all the times that one statement runs it. */
export interface Scope {
  parent?: Scope;
  parameters?: Set<string>;
  variables: Map<string, Thing>;
}

/** One object, or one variable, which holds all that it may stand for. */
export class Thing {
  private static count = 0;
  readonly id = Thing.count++;
  /** What it contains. */
  holds = new Set<Thing>();
  /** What a library made it from, and may still be a view of. */
  readonly shares = new Set<Thing>();
  /** The files that it may name, as `fileKey` gives them. */
  readonly files = new Set<string>();
  /** The statements so far that made it what it is. */
  writes: Write[] = [];
  text?: string;
  code?: { sketch: FunctionSketch; scope?: Scope };
  /** For a module or something in one, such as `numpy.random`. */
  path?: string;
  /** From code that nothing is known of, such as the student's own module. */
  isForeign = false;
  isIterator = false;
  /** Any use may change it. */
  remembers = false;
  isGenerator = false;
  isReference = false;
  isPlot = false;
  /** It was worked out from constants alone, so that nothing can change it. */
  isNumber = false;
  /** It was only read out of what it shares, as a chain is from a sampler, and cannot run that one's functions. */
  isData = false;
  /** For a variable: an import bound it, and a function may well mention it without using it. */
  isImported = false;
}

export type Things = ReadonlySet<Thing>;

export const NOTHING: Things = new Set();

export function union(all: Iterable<Thing>[]): Things {
  const found = new Set<Thing>();
  for (const things of all) for (const thing of things) found.add(thing);
  return found;
}

/** These, and whatever `addNext` adds for each thing that is found. */
function closure(things: Iterable<Thing>, addNext: (thing: Thing, found: Set<Thing>) => void): Things {
  const found = new Set(things);
  for (const thing of found) addNext(thing, found);
  return found;
}

function addAll(found: Set<Thing>, things: Things): void {
  if (things.size > 0) things.forEach(found.add, found);
}

/** These, and all that they contain. */
export const withParts = (things: Iterable<Thing>): Things =>
  closure(things, ({ holds }, found) => addAll(found, holds));

/** These, and all that they may be views of. */
export const withBases = (things: Iterable<Thing>): Things =>
  closure(things, ({ shares }, found) => shares.size > 0 && addAll(found, withParts(shares)));

/** All that these lead to. */
export const reach = (things: Iterable<Thing>): Things =>
  closure(things, ({ holds, shares }, found) => {
    addAll(found, holds);
    addAll(found, shares);
  });

/** These, and all that calling them or their methods may run. */
export const withCallables = (things: Iterable<Thing>): Things =>
  closure(things, ({ holds, shares, isData }, found) => {
    addAll(found, holds);
    if (!isData) addAll(found, shares);
  });
