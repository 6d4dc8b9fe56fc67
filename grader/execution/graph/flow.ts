/** Follows the values through a file's sketches, in order, to find the footprint of each. In doubt it finds too much. */

import type { Sketch } from "../../core/sketch.ts";
import { fileKey } from "./file-keys.ts";
import { FlowOfCalls } from "./flow-of-calls.ts";
import type { Node, NodeOf } from "./flow-state.ts";
import { Footprint } from "./footprint.ts";
import { NOTHING, reach, Strength, type Things, union, withCallables, withParts } from "./things.ts";
import { Frame, variableIn } from "./variables.ts";

/** A statement that takes more steps to follow is taken to do anything. */
const MOST_STEPS = 100_000;
/** In a name that may stand for more things than this, the members of a module are not told apart. */
const MOST_MODULES = 2;

export class Flow extends FlowOfCalls {
  /** The footprint of the next statement, which later ones then see. */
  statement(sketch: Sketch, index: number): Footprint {
    const footprint = this.trace(() => this.follow(sketch));
    for (const [name, replaces] of footprint.binds) if (replaces) variableIn(this.topLevel, name).writes = [];
    for (const [thing, strength] of footprint.changes) thing.writes.push({ statement: index, strength });
    for (const key of footprint.writesFiles)
      this.fileWrites.push({ key, statement: index, strength: Strength.likely });
    return footprint;
  }

  /** The footprint of reading or calling a name once the file has run. `filesOf` picks from the files that it names. */
  use(name: string, filesOf: (named: string[]) => string[]): Footprint {
    return this.trace(() => {
      const exported = this.behaviour.exports?.map((holder) => this.read(holder)) ?? [];
      const value = this.read(name);
      const returned = this.callBack(withCallables(union([value, ...exported])), value);
      const all = withParts(union([value, returned]));
      if ([...all].some(({ isPlot }) => isPlot)) this.footprint.read(this.canvas, Strength.possible);
      for (const key of filesOf([...all].flatMap(({ files }) => [...files]))) this.footprint.readFile(key);
    });
  }

  private trace(follow: () => void): Footprint {
    this.footprint = new Footprint(this.fileWrites);
    this.top = new Frame();
    [this.frame, this.around, this.steps] = [this.top, {}, 0];
    [this.made, this.scopes, this.standIns, this.calls] = [new Map(), new Map(), new Map(), new Map()];
    try {
      follow();
      this.resolveStandIns();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.footprint.isOpaque = true;
    }
    return this.footprint;
  }

  private followAll(sketches: (Sketch | undefined)[], isDiscarded = false): Things {
    return union(sketches.map((sketch) => this.follow(sketch ?? null, isDiscarded)));
  }

  protected follow(sketch: Sketch, isDiscarded = false): Things {
    if (++this.steps > MOST_STEPS) throw new RangeError("The statement is too intricate to follow.");
    if (sketch === null) return NOTHING;
    if (typeof sketch === "string") return this.read(sketch);
    const parts = sketch.slice(1) as Sketch[];
    switch (sketch[0]) {
      case "text":
        return this.text(sketch);
      case "new":
      case "list":
      case "lazy":
        return this.build(sketch, this.followAll(parts));
      case "all":
        return this.followAll(parts, isDiscarded);
      case "steps":
        return this.within({ inSteps: true }, () => this.followAll(parts, isDiscarded));
      case "either":
        return this.either(parts, isDiscarded);
      case "loop":
        return this.loop(parts);
      case "scope":
        return this.within(
          {},
          () => this.followAll(parts),
          new Frame(this.scopeOf(sketch, this.frame.scope), this.frame),
        );
      case "discard":
        this.follow(sketch[1], true);
        return NOTHING;
      case "part":
        this.follow(sketch[3] ?? null);
        if (sketch[2] === null) return this.itemsOf(this.follow(sketch[1]), sketch);
        return this.partOf(this.follow(sketch[1]), sketch[2]);
      case "call":
        return this.call(sketch, isDiscarded);
      case "named":
        return this.follow(sketch[2]);
      case "let":
      case "set":
        return this.assign(sketch[0], sketch[1], this.follow(sketch[2]));
      case "grow":
        return this.grow(sketch);
      case "function":
        return this.define(sketch);
      case "return":
        return this.giveBack(this.follow(sketch[1]));
      case "import":
        return this.importModule(sketch[1]);
    }
  }

  private text(node: NodeOf<"text">): Things {
    const [thing, text] = [this.make(node), node[1]];
    const key = fileKey(text);
    thing.text = text;
    if (key) thing.files.add(key);
    if (this.behaviour.findsFunctionsByName && this.holdsFunction(text))
      this.include(
        thing.holds,
        this.within({ guarded: true }, () => this.readTopLevel(text)),
      );
    return new Set([thing]);
  }

  private build(node: Node, from: Things): Things {
    const thing = this.make(node);
    thing.isIterator = node[0] === "lazy";
    thing.isNumber = node[0] === "new" && [...from].every(({ isNumber }) => isNumber);
    if (node[0] !== "new") this.include(thing.holds, from);
    for (const { holds, files } of node[0] === "new" ? from : []) {
      this.include(thing.holds, holds);
      for (const key of files) thing.files.add(key);
    }
    return new Set([thing]);
  }

  private either(branches: Sketch[], isDiscarded: boolean): Things {
    const { frame } = this;
    const values: Things[] = [];
    const bound = this.within({ guarded: true }, () =>
      branches.map((branch) => frame.branch(() => values.push(this.follow(branch, isDiscarded)))),
    );
    for (const name of bound[0] ?? []) if (bound.every((names) => names.has(name))) frame.bound.add(name);
    return union(values);
  }

  private loop(body: Sketch[]): Things {
    const { frame } = this;
    let value = NOTHING;
    for (let before = -1; before !== this.growth + frame.growth; ) {
      before = this.growth + frame.growth;
      frame.branch(() => {
        value = this.within({ inLoop: true }, () => this.followAll(body));
      });
    }
    return value;
  }

  private assign(how: "let" | "set", target: Sketch, value: Things): Things {
    if (typeof target === "string") this.bind(how, target, value);
    else if (target?.[0] === "list")
      for (const part of target.slice(1) as Sketch[]) this.assign(how, part, this.itemsOf(value, target));
    else if (target?.[0] === "part") this.assignPart(how, target, value);
    else if (target) this.alter(this.follow(target));
    return value;
  }

  private assignPart(how: "let" | "set", target: NodeOf<"part">, value: Things): void {
    this.follow(target[3] ?? null);
    const whole = this.follow(target[1]);
    if (!this.behaviour.references) {
      this.alter(whole);
      for (const thing of whole) this.include(thing.holds, value);
      return;
    }
    // The name gets a changed copy. Only what the language does not copy is changed where it is.
    const references = [...reach(whole)].filter(({ isReference }) => isReference);
    for (const thing of references) {
      this.footprint.change(
        thing,
        Math.min(this.writeStrength, whole.size === 1 ? Strength.certain : Strength.likely),
      );
      this.include(thing.holds, value);
    }
    const copy = this.make(target);
    this.include(copy.holds, union([whole, value]));
    const isSame = whole.size > 0 && [...whole].every(({ isReference }) => isReference);
    if (!isSame) this.assign(how, target[1], new Set([copy]));
  }

  private grow(node: NodeOf<"grow">): Things {
    const [value, by] = [this.follow(node[1]), this.follow(node[2] ?? null)];
    const objects = new Set([...value].filter(({ path }) => path === undefined));
    this.alter(objects, Strength.likely);
    for (const thing of objects) for (const { holds } of by) this.include(thing.holds, holds);
    const grown = this.make(node);
    for (const { files } of by) for (const key of files) grown.files.add(key);
    return objects.size > 0 && grown.files.size === 0 ? value : union([value, [grown]]);
  }

  /** An item may be a view of the whole, except that of an iterator. */
  private itemsOf(whole: Things, node: Node): Things {
    const iterators = [...whole].filter(({ isIterator }) => isIterator);
    if (iterators.length === 0) return withParts(whole);
    const items = withParts(union([whole, ...iterators.map(({ shares }) => shares), [this.make(node)]]));
    return new Set([...items].filter((thing) => !iterators.includes(thing)));
  }

  private partOf(whole: Things, attribute: string): Things {
    const parts = [...withParts(whole)];
    // It may be a property.
    const getters = parts.filter(({ code }) => code?.sketch[4] === attribute);
    const computed = this.speculate(getters, whole);
    const members = parts.map((thing) =>
      thing.path !== undefined && whole.has(thing) && whole.size <= MOST_MODULES
        ? this.module(`${thing.path}.${attribute}`)
        : thing,
    );
    return union([members, computed]);
  }

  private define(sketch: NodeOf<"function">): Things {
    const thing = this.make(sketch);
    thing.code ??= { sketch, scope: this.frame.scope };
    this.include(thing.holds, this.follow(sketch[3] ?? null));
    return new Set([thing]);
  }

  private giveBack(value: Things): Things {
    this.include(this.frame.returned, value);
    return value;
  }
}
