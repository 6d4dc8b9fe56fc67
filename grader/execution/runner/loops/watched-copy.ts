/** Makes one call again in a second process, with code whose loops take notes, to see whether one is stuck. */

import { readFile, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { CallRequest } from "../../../core/call-request.ts";
import { itemsOf } from "../../../core/json.ts";
import type { StagedFile } from "../../../core/launcher.ts";
import { LOOP_NOTES } from "../../../core/loop-rules.ts";
import type { Block, DriverReply, Frame, Request } from "../../../core/protocol.ts";
import type { CodeFile } from "../../../core/source-file.ts";
import { MEBIBYTE } from "../../sandbox/limits.ts";
import { privateFolder, removeFolder } from "../../sandbox/temporary-folders.ts";
import { Driver } from "../driver.ts";
import { fixedBudget } from "../exchange.ts";
import type { ProgramOptions } from "../open-program.ts";
import { findLoops, type Loop, withNotes } from "./find-loops.ts";
import { type Note, progressOf } from "./progress.ts";

/** What a fresh driver must parse and run to hold a name. */
export interface Recipe {
  blocks: Block[];
  statements: Extract<Request, { op: "run" }>["statements"];
}

export interface Inquiry {
  file: CodeFile;
  options: ProgramOptions;
  recipe: Recipe;
  /** It holds one call. */
  request: CallRequest;
  /** How long the loop at a place must get nowhere to be stuck. */
  secondsFor(frame: Frame): number;
  /** The answer is no longer wanted. */
  signal: AbortSignal;
}

export interface StuckLoop {
  frame: Frame;
  /** It may be right code that waits on chance just once, as a blind search for a starting point does. */
  mayEnd: boolean;
}

const LOAD_SECONDS = 10;
/** What the call may take before it reaches a loop. */
const LEAD_IN_SECONDS = 4;
const POLL_MS = 100;
/** A loop that sleeps uses no CPU time, so it is watched for this many times as long on the clock. */
const SLEEP_FACTOR = 3;
const MAX_NOTES_BYTES = 4 * MEBIBYTE;
const LEAST_MEMORY_MB = 512;

interface Helper extends StagedFile {
  code: string;
}

/** The submission's other scripts that its code mentions, however indirectly. */
async function helpersOf({ file, options, recipe }: Inquiry): Promise<Helper[]> {
  const others = new Set(
    options.files.filter(({ to }) => to !== file.path && file.language.scriptName.test(to)),
  );
  const helpers: Helper[] = [];
  const texts = recipe.blocks.map(({ code }) => code);
  for (const text of texts) {
    for (const other of others) {
      if (!text.includes(posix.parse(other.to).name)) continue;
      others.delete(other);
      const code = await readFile(other.from, "utf8");
      helpers.push({ ...other, code });
      texts.push(code);
    }
  }
  return helpers;
}

/** Loads the recorder, and then the student's statements. False if any of that fails. */
async function load(driver: Driver, { file, signal }: Inquiry, recipe: Recipe): Promise<boolean> {
  const budget = fixedBudget(LOAD_SECONDS, "Loading took too long.");
  async function ask(request: Request): Promise<DriverReply[]> {
    signal.throwIfAborted();
    const exchange = driver.ask(request, budget);
    await exchange.finished;
    return exchange.replies;
  }
  const recorder = { code: file.language.driver.loops.recorder(), line: 1 };
  const parsed = await ask({ op: "parse", blocks: [...recipe.blocks, recorder], sketches: false });
  const counts = parsed.map((reply) => (reply.failure ? Number.NaN : itemsOf(reply.value).length));
  const total = counts.reduce((sum, count) => sum + count);
  if (Number.isNaN(total)) return false;
  const ran = await ask({ op: "run", statements: [{ id: total - 1, stream: 0 }, ...recipe.statements] });
  return ran.every(({ failure }) => !failure);
}

/** A loop that runs to the number of draws asked for is the sampler's own, and is far too slow even if it would end. */
function mayEnd(notes: Note[], { calls: [{ args, seed }] }: CallRequest): boolean {
  const size = Math.max(...args.map((arg) => (Number.isInteger(arg) ? Number(arg) : 0)));
  const recent = notes.slice(notes.length / 2).map(({ measures }) => measures);
  const isRandom = seed !== undefined && new Set(recent.map(String)).size > 1;
  return isRandom && !(size > 1 && recent.at(-1)?.includes(size));
}

async function stuckAmong(
  loops: (Loop & { frame: Frame })[],
  driver: Driver,
  { file, request, secondsFor }: Inquiry,
): Promise<StuckLoop | undefined> {
  const path = posix.join(posix.dirname(file.path), LOOP_NOTES);
  let linesRead = 0;
  async function newLines(): Promise<number[][]> {
    const reply = await driver.launched.readFile(path, MAX_NOTES_BYTES);
    const lines = reply.problem === undefined ? `${reply.bytes}`.split("\n").slice(linesRead, -1) : [];
    linesRead += lines.length;
    return lines.map((line) => line.split(" ").map(Number));
  }
  // Loading may have run some loops.
  await newLines();

  const most = LEAD_IN_SECONDS + Math.max(...loops.map(({ frame }) => secondsFor(frame)));
  const exchange = driver.ask(request, fixedBudget(Infinity, ""));
  const { stopwatch } = exchange;
  const notes = loops.map((): Note[] => []);
  while (exchange.open && stopwatch.seconds < most) {
    await delay(POLL_MS);
    for (const [id, entry, ...measures] of await newLines()) {
      const asleep = loops[id - 1]?.sleeps ? stopwatch.wallSeconds / SLEEP_FACTOR : 0;
      notes[id - 1]?.push({ entry, measures, seconds: Math.max(stopwatch.seconds, asleep) });
    }
    const progress = loops.map(({ frame }, at) => progressOf(notes[at], secondsFor(frame)));
    if (progress.includes("moving") || !exchange.open) break;
    const at = progress.indexOf("stuck");
    if (at >= 0) return { frame: loops[at].frame, mayEnd: mayEnd(notes[at], request) };
  }
  return undefined;
}

/** The loop in which the call is stuck, or undefined if that is not clear. */
export async function findStuckLoop(inquiry: Inquiry): Promise<StuckLoop | undefined> {
  const { file, options, recipe, signal } = inquiry;
  const helpers = await helpersOf(inquiry);
  const texts = [
    ...recipe.blocks.map((block) => ({ ...block, to: file.path })),
    ...helpers.map((helper) => ({ ...helper, line: 1 })),
  ];
  const sources = texts.map(({ code }) => code);
  const loops = findLoops(sources, file.language).map((loop) => {
    const { code, line, to } = texts[loop.text];
    const linesBefore = code.slice(0, loop.start).split("\n").length - 1;
    return { ...loop, frame: [posix.relative(posix.dirname(file.path), to), line + linesBefore] as Frame };
  });
  if (loops.length === 0) return undefined;
  const noting = sources.map((code, text) => withNotes(code, text, loops, file.language));
  const blocks = recipe.blocks.map((block, text) => ({ ...block, code: noting[text] }));

  const folder = privateFolder();
  let driver: Driver | undefined;
  try {
    const files = options.files.filter(({ to }) => !helpers.some((helper) => helper.to === to));
    for (const [at, { to }] of helpers.entries()) {
      files.push({ from: join(folder, `${at}`), to });
      await writeFile(join(folder, `${at}`), noting[blocks.length + at]);
    }
    // The copy must not take the memory that the call itself needs.
    const spareMb = Math.max(LEAST_MEMORY_MB, Math.floor(process.availableMemory() / MEBIBYTE / 2));
    driver = await Driver.start(file, { ...options, files, memoryMb: Math.min(options.memoryMb, spareMb) });
    signal.addEventListener("abort", () => driver?.stop().catch(() => {}));
    const isLoaded = await load(driver, inquiry, { ...recipe, blocks });
    return isLoaded ? await stuckAmong(loops, driver, inquiry) : undefined;
  } finally {
    await driver?.stop();
    await removeFolder(folder);
  }
}
