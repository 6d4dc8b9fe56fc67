/** What reading and binding a name do to a statement's footprint. */

import { ANY_FILE } from "./file-keys.ts";
import { FlowState } from "./flow-state.ts";
import { NOTHING, Strength, type Thing, type Things, union, withParts } from "./things.ts";
import { enclosing, variableIn } from "./variables.ts";

export abstract class FlowOfNames extends FlowState {
  protected importModule(path: string): Things {
    const module = this.module(path);
    // The student's own module may do anything as it loads.
    this.footprint.isAmbient ||= module.isForeign;
    if (module.isForeign) {
      this.footprint.readFile(ANY_FILE);
      this.footprint.read(this.foreignState, Strength.possible);
    }
    return new Set([module]);
  }

  protected read(name: string): Things {
    const value = this.lookUp(name);
    const all = this.footprint.readAll(value, this.readStrength);
    this.steps += all.size;
    let leadsToCode = false;
    for (const thing of all) {
      this.footprint.draws ||= thing.isGenerator;
      if (thing.isIterator || thing.remembers) this.footprint.change(thing, Strength.likely);
      leadsToCode ||= thing.code !== undefined;
    }
    if (!leadsToCode) return value;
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

  protected lookUp(name: string): Things {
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

  protected readTopLevel(name: string): Things {
    const variable = variableIn(this.topLevel, name);
    const strength = variable.isImported && this.around.guarded ? Strength.possible : this.readStrength;
    if (!this.top.bound.has(name)) this.footprint.read(variable, strength);
    const isBound = variable.writes.length > 0 || this.footprint.binds.has(name);
    const isLocal = this.frame.values.has(name) || enclosing(this.frame.scope, name).length > 0;
    return isBound || isLocal ? new Set(variable.holds) : new Set([this.module(name)]);
  }

  protected bind(how: "let" | "set", name: string, value: Things): void {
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

  protected bindTopLevel(name: string, value: Things): void {
    const variable = variableIn(this.topLevel, name);
    const replaces = this.frame === this.top && this.top.depth === 0;
    if (replaces) variable.holds = new Set(value);
    else this.include(variable.holds, value);
    if (this.frame === this.top) this.top.bound.add(name);
    variable.isImported = value.size > 0 && [...value].every(({ path }) => path !== undefined);
    this.footprint.binds.set(name, replaces || (this.footprint.binds.get(name) ?? false));
    this.footprint.change(variable, this.writeStrength);
  }
}
