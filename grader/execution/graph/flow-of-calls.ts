/** Follows calls into the student's own functions, and hands the others to `callLibrary`. */

import { remember } from "../../core/memo.ts";
import type { Sketch } from "../../core/sketch.ts";
import { FlowOfNames } from "./flow-of-names.ts";
import type { NodeOf } from "./flow-state.ts";
import { type Argument, CALL_OF_OBJECT, type CallSite, callLibrary } from "./library-call.ts";
import { matchArguments } from "./match-arguments.ts";
import type { Things } from "./things.ts";
import { NOTHING, Strength, Thing, union, withBases, withCallables, withParts } from "./things.ts";
import { Frame } from "./variables.ts";

type PlainCall = { args: Argument[]; isDiscarded: boolean; result: Thing };

export abstract class FlowOfCalls extends FlowOfNames implements CallSite {
  callBack(things: Things, given: Things): Things {
    const functions = [...things].filter(({ code }) => code);
    return functions.length === 0 ? NOTHING : this.speculate(functions, given);
  }

  /** Runs functions on any of these things. One stand-in takes their place, so that all such calls count as one. */
  protected speculate(functions: Thing[], things: Things): Things {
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
  protected resolveStandIns(): void {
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

  protected call(node: NodeOf<"call">, isDiscarded: boolean): Things {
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
  protected callable(callee: Sketch): Things {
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

  protected callMethod(objects: Things, path: string, call: PlainCall): Things {
    const all = [...withParts(objects)];
    const methods = all.filter(({ code }) => code && `.${code.sketch[4]}` === path);
    const isForeign = [...objects].some((thing) => thing.isForeign);
    if (methods.length === 0) return callLibrary(this, { ...call, path, receiver: objects, isForeign });
    const args = [{ name: null, value: union([objects, ...call.args.map(({ value }) => value)]) }];
    if (all.some(({ code }) => !code) && this.matches("changesObject", path))
      this.alter(objects, Strength.likely);
    return union(methods.map((one) => this.invoke(one, args)));
  }

  protected callValue(objects: Things, call: PlainCall): Things {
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

  protected invoke(callee: Thing, args: Argument[]): Things {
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
