/** What a call may do when the code that it runs is not in the file. */

import type { Behaviour, CallPatterns } from "../../core/sketch.ts";
import { ANY_FILE } from "./file-keys.ts";
import type { Footprint } from "./footprint.ts";
import { NOTHING, Strength, type Thing, type Things, union, withCallables, withParts } from "./things.ts";

export interface Argument {
  /** Undefined by position, and null where it is spread. */
  name?: string | null;
  value: Things;
}

export interface LibraryCall {
  /** As `CallPatterns` takes it. */
  path: string;
  isForeign: boolean;
  /** The object of a method. */
  receiver?: Things;
  args: Argument[];
  isDiscarded: boolean;
  /** Stands for what it returns. */
  result: Thing;
}

/** The part of the flow of values that a call acts on. */
export interface CallSite {
  readonly footprint: Footprint;
  readonly behaviour: Behaviour;
  /** The figure that is being drawn. */
  readonly canvas: Thing;
  /** Whatever modules that nothing is known of keep between calls. */
  readonly foreignState: Thing;
  matches(pattern: keyof CallPatterns, path: string): boolean;
  include(set: Set<Thing>, things: Iterable<Thing>): void;
  /** A change to the contents of one of these. */
  alter(things: Things): void;
  /** Runs the student's functions among these, on any of what was given. */
  callBack(things: Things, given: Things): Things;
}

/** The path for calling an object, which has no method's name. */
export const CALL_OF_OBJECT = ".";

const OUTPUT_ARGUMENT = /^(?:file|con|output_dir|sample_file|save_file)$/;
const WRITING_MODE = /^(?:[wax][bt+]*|r[bt]?\+b?)$/;

const named = ({ args }: LibraryCall, name: RegExp): Argument[] =>
  args.filter((arg) => name.test(arg.name ?? ""));

function touchFiles(site: CallSite, call: LibraryCall, given: Things, isUnknown: boolean): void {
  const { footprint } = site;
  const is = (pattern: keyof CallPatterns): boolean => site.matches(pattern, call.path);
  const keys = [...withParts(given)].flatMap(({ files }) => [...files]);
  if (is("buildsPath") || is("iterates")) for (const key of keys) call.result.files.add(key);
  if (is("buildsPath")) return;

  const opensToWrite = is("iterates") && [...given].some(({ text }) => WRITING_MODE.test(text ?? ""));
  const hasOutput = !is("readsFile") && named(call, OUTPUT_ARGUMENT).length > 0;
  const writes = (is("writesFile") && !is("plots")) || is("savesPlot") || opensToWrite || hasOutput;
  const orAny = keys.length > 0 ? keys : [ANY_FILE];
  footprint.opensUnnamedFile ||= is("readsFile") && !writes && keys.length === 0;
  // A writer may append, so it reads the file too. One whose file is unknown is found by whoever reads that file.
  for (const key of call.isForeign ? [ANY_FILE, ...keys] : is("readsFile") && !writes ? orAny : keys)
    footprint.readFile(key);
  for (const key of writes || (call.isForeign && isUnknown) ? orAny : isUnknown ? keys : [])
    footprint.writesFiles.add(key);
}

/** What a function does to the whole process, whether it is called here or handed to something that calls it. */
function touchProcess(site: CallSite, path: string): void {
  const { footprint } = site;
  footprint.isOpaque ||= site.matches("evaluates", path);
  footprint.attaches ||= site.matches("attaches", path);
  footprint.isAmbient ||= site.matches("attaches", path) || site.matches("configures", path);
  if (site.matches("seeds", path)) footprint.seeds = true;
  else footprint.draws ||= !site.matches("makesGenerator", path) && site.matches("draws", path);
}

function changeUnknown(site: CallSite, call: LibraryCall, values: Things): void {
  const { footprint } = site;
  const { receiver, isForeign, args } = call;
  const changed = receiver ?? (isForeign ? values : (args[0]?.value ?? NOTHING));
  const objects = [...changed].filter(({ code, text }) => !code && text === undefined);
  for (const thing of objects) footprint.change(thing, Strength.likely);
  // A method may keep its arguments.
  for (const thing of (call.path !== CALL_OF_OBJECT && receiver) || []) site.include(thing.shares, values);
  if (isForeign) {
    footprint.change(site.foreignState, Strength.possible);
    footprint.draws = true;
    site.include(site.foreignState.shares, values);
  } else if (!receiver && objects.every(({ path }) => path !== undefined)) footprint.isAmbient = true;
}

export function callLibrary(site: CallSite, call: LibraryCall): Things {
  const { footprint } = site;
  const { receiver, args, result, path } = call;
  const is = (pattern: keyof CallPatterns): boolean => site.matches(pattern, path);
  const values = union(args.map(({ value }) => value));
  const given = union([receiver ?? NOTHING, values]);
  const onPlot = receiver !== undefined && [...receiver].some(({ isPlot }) => isPlot);
  const plots = is("plots") || onPlot;
  const shows = plots || is("prints");

  if (!plots || is("evaluates")) touchProcess(site, path);
  for (const passed of values) if (passed.path && !shows && !is("attaches")) touchProcess(site, passed.path);
  const isReading = receiver !== undefined && (is("harmless") || is("fresh"));
  const returned = site.callBack(withParts(given), given);
  if (!shows) site.callBack(withCallables(isReading ? values : given), given);
  if (plots) footprint.change(site.canvas, Strength.possible);
  if (is("savesPlot") || (onPlot && path.startsWith(".get"))) footprint.read(site.canvas, Strength.possible);

  const isTame =
    shows ||
    is("fresh") ||
    is("buildsPath") ||
    is("writesFile") ||
    is("savesPlot") ||
    (!receiver && is("readsFile"));
  // Where values are copied, a function is called for its result, unless that is thrown away.
  const isSuspect = receiver
    ? !is("harmless")
    : call.isForeign || (site.behaviour.references !== undefined && call.isDiscarded && !is("seeds"));
  const isUnknown = call.isForeign ? !shows : isSuspect && !isTame;
  const inPlace = named(call, /^(?:inplace|overwrite_\w+)$/).length > 0;
  const changesObject = receiver !== undefined && (is("changesObject") || inPlace);
  const changed = [
    ...(changesObject ? [receiver] : []),
    ...(is("changesArgument") || inPlace ? args.slice(0, 1) : []).map(({ value }) => value),
    ...named(call, /^out$/).map(({ value }) => value),
  ];
  for (const things of changed) {
    site.alter(things);
    for (const thing of things) site.include(thing.holds, values);
  }
  const isDraw = receiver !== undefined && receiver.size > 0 && [...receiver].every((one) => one.isGenerator);
  if (isUnknown && !changesObject && !(isDraw && !is("seeds"))) changeUnknown(site, call, values);
  touchFiles(site, call, given, isUnknown && !isDraw);

  result.isPlot ||= plots;
  result.isData = isReading;
  result.isIterator ||= is("iterates");
  result.remembers ||= is("remembers");
  result.isReference ||= site.behaviour.references?.test(path) ?? false;
  if (is("makesGenerator")) {
    result.isGenerator = true;
    footprint.seeds ||= args.length > 0;
  }
  if (call.isForeign) {
    result.isForeign = true;
    site.include(result.shares, [site.foreignState]);
  }
  if (!call.isForeign && isTame && !result.isIterator) {
    if (!shows) for (const thing of given) site.include(result.holds, thing.holds);
  } else site.include(result.shares, given);
  site.include(result.holds, returned);
  // A method such as `get` or `pop` may return any part of its object.
  const parts =
    receiver && !isTame && !isDraw ? withParts([...receiver].flatMap(({ holds }) => [...holds])) : [];
  return union([[result], parts]);
}
