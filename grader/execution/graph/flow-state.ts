/** What is known so far of a file's values, and the point that is being followed. */

import { remember } from "../../core/memo.ts";
import type { Behaviour, CallPatterns, Sketch } from "../../core/sketch.ts";
import { type FileWrite, Footprint } from "./footprint.ts";
import { type Scope, Strength, Thing, type Things, withBases } from "./things.ts";
import { Frame } from "./variables.ts";

export type Node = Exclude<Sketch, null | string>;
export type NodeOf<Tag> = Extract<Node, { 0: Tag }>;

/** What lies around the point that is being followed. */
interface Surroundings {
  /** It may not be reached. */
  guarded?: boolean;
  /** What it assigns may stand, though the statement fails. */
  inSteps?: boolean;
  /** A failure would leave its work half done. */
  inLoop?: boolean;
  /** It is in a function that may never be called. */
  speculative?: boolean;
}

export abstract class FlowState {
  readonly canvas = new Thing();
  readonly foreignState = new Thing();
  readonly topLevel = new Map<string, Thing>();
  protected readonly fileWrites: FileWrite[] = [];
  protected readonly modules = new Map<string, Thing>();
  protected readonly matched = new Map<string, boolean>();
  /** Variables that an inner function assigns to. */
  protected readonly captured = new Set<Thing>();
  /** Counts additions to what things hold, so that a loop is followed until it adds none. */
  protected growth = 0;
  /** The part of it that came from outside speculative calls. */
  protected sureGrowth = 0;

  footprint = new Footprint([]);
  protected top = new Frame();
  protected frame = this.top;
  protected around: Surroundings = {};
  protected steps = 0;
  protected made = new Map<object, Thing>();
  protected scopes = new Map<object, Scope>();
  protected standIns = new Map<Thing, { standIn: Thing; given: Set<Thing> }>();
  protected calls = new Map<string, { growth?: number; returned: Set<Thing> }>();

  constructor(readonly behaviour: Behaviour) {}

  protected abstract follow(sketch: Sketch, isDiscarded?: boolean): Things;
  protected abstract speculate(functions: Thing[], things: Things): Things;

  matches(pattern: keyof CallPatterns, path: string): boolean {
    return remember(
      this.matched,
      `${pattern} ${path}`,
      () => this.behaviour.calls[pattern]?.test(path) ?? false,
    );
  }

  include(set: Set<Thing>, things: Iterable<Thing>): void {
    const before = set.size;
    for (const thing of things) set.add(thing);
    this.growth += set.size - before;
    if (!this.around.speculative) this.sureGrowth += set.size - before;
  }

  alter(things: Things, strength = this.writeStrength): void {
    const { footprint } = this;
    for (const thing of withBases(things)) {
      const isDirect = things.has(thing);
      if (thing.text !== undefined || (!isDirect && this.behaviour.references && !thing.isReference))
        continue;
      if (thing.isPlot) footprint.change(this.canvas, Strength.possible);
      if (thing.path === undefined)
        footprint.change(
          thing,
          isDirect && things.size === 1 ? strength : Math.min(strength, Strength.likely),
        );
      else if (isDirect) this.alterModule(thing, thing.path);
    }
  }

  protected alterModule(module: Thing, path: string): void {
    if (this.matches("plots", path)) this.footprint.change(this.canvas, Strength.possible);
    else {
      this.footprint.isAmbient = true;
      this.footprint.change(module, module.isForeign ? Strength.likely : Strength.possible);
    }
  }

  protected get readStrength(): number {
    return this.around.guarded ? Strength.likely : Strength.certain;
  }

  protected get writeStrength(): number {
    const { guarded, inSteps, inLoop, speculative } = this.around;
    return !speculative && (inLoop || !(guarded || inSteps)) ? Strength.certain : Strength.likely;
  }

  protected within<Result>(changes: Surroundings, follow: () => Result, frame = this.frame): Result {
    const { around, frame: outer } = this;
    this.around = { ...around, ...changes };
    this.frame = frame;
    const result = follow();
    this.around = around;
    this.frame = outer;
    return result;
  }

  /** One thing stands for all that one place in the code makes in one statement. */
  protected make(node: Node): Thing {
    return remember(this.made, node, () => new Thing());
  }

  protected module(path: string, isForeign = !this.matches("known", path)): Thing {
    return remember(this.modules, path, () => {
      const module = Object.assign(new Thing(), { path, isForeign });
      if (isForeign) module.shares.add(this.foreignState);
      return module;
    });
  }

  protected scopeOf(node: object, parent: Scope | undefined): Scope {
    return remember(this.scopes, node, () => ({ parent, variables: new Map() }));
  }

  protected holdsFunction(name: string): boolean {
    return [...(this.topLevel.get(name)?.holds ?? [])].some(({ code }) => code);
  }
}
