/** Which variable a name means, at each point of a sketch. */

import { remember } from "../../core/memo.ts";
import { type Scope, Thing } from "./things.ts";

/** One run of a function, a block or a top-level statement. */
export class Frame {
  /** What each of its own names may stand for at this point. */
  readonly values = new Map<string, Set<Thing>>();
  /** The names that it has surely bound by now. */
  bound = new Set<string>();
  /** How many branches and loops lie around this point. */
  depth = 0;
  /** Counts additions to `values`, so that a loop is followed until it adds none. */
  growth = 0;

  /** A top-level statement has no scope. A block has the frame that it lies in. */
  constructor(
    readonly scope?: Scope,
    readonly outer?: Frame,
    readonly returned: Set<Thing> = outer?.returned ?? new Set(),
  ) {}

  /** Follows one branch, and gives the names that it would leave bound. */
  branch(follow: () => void): Set<string> {
    const before = this.bound;
    this.bound = new Set(before);
    this.depth++;
    follow();
    this.depth--;
    const after = this.bound;
    this.bound = before;
    return after;
  }

  /** Whether a name surely means a variable of a function or block around this one, and so none at the top level. */
  inherits(name: string): boolean {
    for (let { outer } = this; outer?.scope; { outer } = outer) if (outer.bound.has(name)) return true;
    for (let scope = this.scope?.parent; scope; scope = scope.parent)
      if (scope.parameters?.has(name)) return true;
    return false;
  }
}

export const variableIn = (variables: Map<string, Thing>, name: string): Thing =>
  remember(variables, name, () => new Thing());

/** The variables of that name in the functions and blocks around a scope, innermost first. */
export function enclosing(scope: Scope | undefined, name: string): Thing[] {
  const variable = scope?.variables.get(name);
  return scope ? [...(variable ? [variable] : []), ...enclosing(scope.parent, name)] : [];
}
