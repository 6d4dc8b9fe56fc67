/** Follows the values through a file's sketches, in order, to find the footprint of each. In doubt it finds too much. */

import { remember } from "../../core/memo.ts";
import type { Behaviour, CallPatterns, Sketch } from "../../core/sketch.ts";
import { ANY_FILE, fileKey } from "./file-keys.ts";
import { type FileWrite, Footprint } from "./footprint.ts";
import { type Argument, CALL_OF_OBJECT, type CallSite, callLibrary } from "./library-call.ts";
import { matchArguments } from "./match-arguments.ts";
import {
  NOTHING,
  reach,
  type Scope,
  Strength,
  Thing,
  type Things,
  union,
  withBases,
  withCallables,
  withParts,
} from "./things.ts";
import { enclosing, Frame, variableIn } from "./variables.ts";

type Node = Exclude<Sketch, null | string>;
type NodeOf<Tag> = Extract<Node, { 0: Tag }>;

/** A statement that takes more steps to follow is taken to do anything. */
const MOST_STEPS = 100_000;
/** In a name that may stand for more things than this, the members of a module are not told apart. */
const MOST_MODULES = 2;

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

export class Flow implements CallSite {
  readonly canvas = new Thing();
  readonly foreignState = new Thing();
  readonly topLevel = new Map<string, Thing>();
  private readonly fileWrites: FileWrite[] = [];
  private readonly modules = new Map<string, Thing>();
  private readonly matched = new Map<string, boolean>();
  /** Variables that an inner function assigns to. */
  private readonly captured = new Set<Thing>();
  /** Counts additions to what things hold, so that a loop is followed until it adds none. */
  private growth = 0;
  /** The part of it that came from outside speculative calls. */
  private sureGrowth = 0;

  footprint = new Footprint([]);
  private top = new Frame();
  private frame = this.top;
  private around: Surroundings = {};
  private steps = 0;
  private made = new Map<object, Thing>();
  private scopes = new Map<object, Scope>();
  private standIns = new Map<Thing, { standIn: Thing; given: Set<Thing> }>();
  private calls = new Map<string, { growth?: number; returned: Set<Thing> }>();

  constructor(readonly behaviour: Behaviour) {}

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

  matches(pattern: keyof CallPatterns, path: string): boolean {
    return remember(this.matched, `${pattern} ${path}`, () => this.behaviour.calls[pattern].test(path));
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

  callBack(things: Things, given: Things): Things {
    const functions = [...things].filter(({ code }) => code);
    return functions.length === 0 ? NOTHING : this.speculate(functions, given);
  }

  /** Runs functions on any of these things. One stand-in takes their place, so that all such calls count as one. */
  private speculate(functions: Thing[], things: Things): Things {
    const code = functions.length > 0 ? [...withParts(things)].filter((thing) => thing.code) : [];
    const methods = code.filter((thing) => thing.code?.sketch[4]);
    const results = [...new Set([...functions, ...code.filter((thing) => !methods.includes(thing))])].map(
      (callee) => {
        const { standIn, given } = remember(this.standIns, callee, () => ({
          standIn: Object.assign(new Thing(), { isData: true }),
          given: new Set<Thing>(),
        }));
        for (const thing of things) if (thing !== standIn && !thing.code) given.add(thing);
        this.include(standIn.holds, methods);
        const args = [{ name: null, value: new Set([standIn]) }];
        return this.within({ speculative: true }, () => this.invoke(callee, args));
      },
    );
    return union(results);
  }

  /** What was done to a stand-in was done to whatever it stood for. */
  private resolveStandIns(): void {
    const all = [...this.standIns.values()];
    for (const { standIn, given } of all) this.include(standIn.shares, given);
    for (const { standIn } of all) {
      const bases = [...withBases([standIn])].filter((thing) => thing !== standIn);
      if (!this.footprint.changes.has(standIn)) continue;
      this.alter(new Set([standIn]), Strength.likely);
      for (const base of bases)
        if (!base.code && base.path === undefined)
          this.include(
            base.shares,
            [...standIn.holds].filter(({ code }) => !code),
          );
    }
  }

  private alterModule(module: Thing, path: string): void {
    if (this.matches("plots", path)) this.footprint.change(this.canvas, Strength.possible);
    else {
      this.footprint.isAmbient = true;
      this.footprint.change(module, module.isForeign ? Strength.likely : Strength.possible);
    }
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

  private get readStrength(): number {
    return this.around.guarded ? Strength.likely : Strength.certain;
  }

  private get writeStrength(): number {
    const { guarded, inSteps, inLoop, speculative } = this.around;
    return !speculative && (inLoop || !(guarded || inSteps)) ? Strength.certain : Strength.likely;
  }

  private within<Result>(changes: Surroundings, follow: () => Result, frame = this.frame): Result {
    const before = [this.around, this.frame] as const;
    [this.around, this.frame] = [{ ...this.around, ...changes }, frame];
    const result = follow();
    [this.around, this.frame] = before;
    return result;
  }

  /** One thing stands for all that one place in the code makes in one statement. */
  private make(node: Node): Thing {
    return remember(this.made, node, () => new Thing());
  }

  private module(path: string, isForeign = !this.matches("known", path)): Thing {
    return remember(this.modules, path, () => {
      const module = Object.assign(new Thing(), { path, isForeign });
      if (isForeign) module.shares.add(this.foreignState);
      return module;
    });
  }

  private followAll(sketches: (Sketch | undefined)[], isDiscarded = false): Things {
    return union(sketches.map((sketch) => this.follow(sketch ?? null, isDiscarded)));
  }

  private follow(sketch: Sketch, isDiscarded = false): Things {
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

  private holdsFunction(name: string): boolean {
    return [...(this.topLevel.get(name)?.holds ?? [])].some(({ code }) => code);
  }

  private build(node: Node, from: Things): Things {
    const thing = this.make(node);
    thing.isIterator = node[0] === "lazy";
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

  private scopeOf(node: object, parent: Scope | undefined): Scope {
    return remember(this.scopes, node, () => ({ parent, variables: new Map() }));
  }

  private importModule(path: string): Things {
    const module = this.module(path);
    // The student's own module may do anything as it loads.
    this.footprint.isAmbient ||= module.isForeign;
    if (module.isForeign) {
      this.footprint.readFile(ANY_FILE);
      this.footprint.read(this.foreignState, Strength.possible);
    }
    return new Set([module]);
  }

  private read(name: string): Things {
    const value = this.lookUp(name);
    this.footprint.readAll(value, this.readStrength);
    const all = reach(value);
    this.steps += all.size;
    for (const thing of all) {
      this.footprint.draws ||= thing.isGenerator;
      if (thing.isIterator) this.footprint.change(thing, Strength.likely);
    }
    // An iterator's code, and an object's special methods, run without a call being written.
    const implicit = [...withParts(value)].flatMap(({ isIterator, holds, shares }) =>
      [...holds, ...shares].filter(
        ({ code }) => code && (isIterator || /^__(?!init__|call__)/.test(code.sketch[4] ?? "")),
      ),
    );
    if (implicit.length === 0) return value;
    const yielded = this.speculate(implicit, value);
    for (const thing of value) if (thing.isIterator) this.include(thing.holds, yielded);
    return value;
  }

  private lookUp(name: string): Things {
    const { frame } = this;
    const own = frame.scope?.variables.get(name);
    const found = [frame.values.get(name) ?? NOTHING];
    if (own && this.captured.has(own)) found.push(own.holds);
    if (frame.scope && frame.bound.has(name)) return union(found);
    const variables = enclosing(frame.scope?.parent, name);
    for (const variable of variables) this.footprint.read(variable, Strength.likely);
    found.push(...variables.map(({ holds }) => holds));
    return union(frame.inherits(name) ? found : [...found, this.readTopLevel(name)]);
  }

  private readTopLevel(name: string): Things {
    const variable = variableIn(this.topLevel, name);
    const strength = variable.isImported && this.around.guarded ? Strength.possible : this.readStrength;
    if (!this.top.bound.has(name)) this.footprint.read(variable, strength);
    const isBound = variable.writes.length > 0 || this.footprint.binds.has(name);
    const isLocal = this.frame.values.has(name) || enclosing(this.frame.scope, name).length > 0;
    return isBound || isLocal ? new Set(variable.holds) : new Set([this.module(name)]);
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

  private bind(how: "let" | "set", name: string, value: Things): void {
    const { frame } = this;
    const isOwn = how === "let" || (frame.bound.has(name) && !this.behaviour.references);
    if (frame.scope && (isOwn || frame.values.has(name))) {
      const isReplaced = isOwn && frame.depth === 0;
      const values = (!isReplaced && frame.values.get(name)) || new Set<Thing>();
      const before = values.size;
      for (const thing of value) values.add(thing);
      if (!isReplaced) frame.growth += values.size - before;
      frame.values.set(name, values);
      this.include(variableIn(frame.scope.variables, name).holds, value);
      if (isOwn) return void frame.bound.add(name);
    }
    for (const variable of enclosing(frame.scope?.parent, name)) {
      this.include(variable.holds, value);
      this.captured.add(variable);
      this.footprint.change(variable, Strength.likely);
    }
    if (!frame.inherits(name)) this.bindTopLevel(name, value);
  }

  private bindTopLevel(name: string, value: Things): void {
    const variable = variableIn(this.topLevel, name);
    const replaces = this.frame === this.top && this.top.depth === 0;
    if (replaces) variable.holds = new Set(value);
    else this.include(variable.holds, value);
    if (this.frame === this.top) this.top.bound.add(name);
    variable.isImported = value.size > 0 && [...value].every(({ path }) => path !== undefined);
    this.footprint.binds.set(name, replaces || (this.footprint.binds.get(name) ?? false));
    this.footprint.change(variable, this.writeStrength);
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

  private call(node: NodeOf<"call">, isDiscarded: boolean): Things {
    const [, callee, ...rest] = node;
    const method = Array.isArray(callee) && callee[0] === "part" && callee[2] !== null ? callee : undefined;
    const target = method ? this.follow(method[1]) : this.callable(callee);
    const args = rest.map(
      (arg): Argument => ({
        name: Array.isArray(arg) && arg[0] === "named" ? arg[1] : undefined,
        value: this.follow(arg),
      }),
    );
    const call = { args, isDiscarded, result: this.make(node) };
    const suffix = method ? `.${method[2]}` : "";
    const modules = [...target].filter(({ path }) => path !== undefined);
    const results = modules.map((module) => {
      const path = module.path + suffix;
      // Something imported from the student's own module may be a list as well as a module.
      const receiver =
        method && module.isForeign && this.matches("changesObject", suffix) ? new Set([module]) : undefined;
      return callLibrary(this, { ...call, path, receiver, isForeign: !this.matches("known", path) });
    });
    const objects = new Set([...target].filter(({ path }) => path === undefined));
    if (objects.size > 0 || modules.length === 0)
      results.push(method ? this.callMethod(objects, suffix, call) : this.callValue(objects, call));
    return union(results);
  }

  /** Where a name that is called holds no function, R looks further, and it may pick a method by its name. */
  private callable(callee: Sketch): Things {
    if (typeof callee !== "string" || !this.behaviour.findsFunctionsByName) return this.follow(callee);
    const methods = [...this.topLevel.keys()].filter(
      (name) => name.startsWith(`${callee}.`) && this.holdsFunction(name),
    );
    const isOwn = this.holdsFunction(callee);
    const value = isOwn ? this.read(callee) : this.within({ guarded: true }, () => this.read(callee));
    const further = this.within({ guarded: true }, () =>
      [...(isOwn ? [callee] : []), ...methods].map((name) => this.readTopLevel(name)),
    );
    const isFunction = isOwn || [...value].some(({ code }) => code);
    return union([value, ...further, isFunction ? [] : [this.module(callee)]]);
  }

  private callMethod(objects: Things, path: string, call: PlainCall): Things {
    const all = [...withParts(objects)];
    const methods = all.filter(({ code }) => code && `.${code.sketch[4]}` === path);
    const isForeign = [...objects].some((thing) => thing.isForeign);
    if (methods.length === 0) return callLibrary(this, { ...call, path, receiver: objects, isForeign });
    const args = [{ name: null, value: union([objects, ...call.args.map(({ value }) => value)]) }];
    if (all.some(({ code }) => !code) && this.matches("changesObject", path))
      this.alter(objects, Strength.likely);
    return union(methods.map((one) => this.invoke(one, args)));
  }

  private callValue(objects: Things, call: PlainCall): Things {
    const results = [...objects].filter(({ code }) => code).map((one) => this.invoke(one, call.args));
    const others = new Set([...objects].filter(({ code }) => !code));
    if (others.size === 0 && results.length > 0) return union(results);

    const { args, result } = call;
    const inside = [...withCallables(others)];
    const functions = inside.filter(
      ({ code }) => code && /^(?:__\w+__|constructor|)$/.test(code.sketch[4] ?? ""),
    );
    const isForeign = inside.some((thing) => thing.isForeign);
    if (isForeign || !inside.some(({ code }) => code))
      return union([
        ...results,
        callLibrary(this, { ...call, path: CALL_OF_OBJECT, receiver: others, isForeign }),
      ]);

    // A class makes an object that holds it. A decorated function passes its arguments on.
    const isClass = inside.some(({ code }) => code?.sketch[4]);
    const given = union(args.map(({ value }) => value));
    if (isClass) this.include(result.holds, others);
    const kept = isClass
      ? [result, ...others]
      : [...others].flatMap(({ shares, holds }) => [...shares, ...holds]);
    const returned = this.speculate(functions, union([given, kept]));
    if (isClass) this.include(result.shares, given);
    this.callBack(withCallables(given), given);
    return union([...results, returned, [result]]);
  }

  private invoke(callee: Thing, args: Argument[]): Things {
    const { sketch, scope: parent } = callee.code as NonNullable<Thing["code"]>;
    const values = matchArguments(sketch[1], args);
    for (const { size } of values.values()) this.steps += size;
    const ids = [...values.values()].map((things) => [...things].map(({ id }) => id).sort());
    const key = `${callee.id} ${this.writeStrength} ${ids.join(";")}`;
    const isNew = !this.calls.has(key);
    const call = remember(this.calls, key, () => ({ growth: undefined, returned: new Set<Thing>() }));
    // With no growth noted, it is still running: this call is recursive.
    const growth = (): number => (this.around.speculative ? this.sureGrowth : this.growth);
    if (!isNew && (call.growth ?? growth()) === growth()) return new Set(call.returned);

    call.growth = undefined;
    const scope = this.scopeOf(callee, parent);
    scope.parameters = new Set(values.keys());
    const frame = new Frame(scope, undefined, call.returned);
    this.footprint.readAll(callee.holds, Strength.likely);
    this.within(
      { guarded: true },
      () => {
        for (const [name, value] of values) this.bind("let", name, union([value, callee.holds]));
        this.follow(sketch[2]);
      },
      frame,
    );
    call.growth = growth();
    return new Set(call.returned);
  }
}

type PlainCall = { args: Argument[]; isDiscarded: boolean; result: Thing };
