import { range } from "../../../reference/numerics/arrays.ts";
import type { Random } from "../../../reference/random.ts";
import type { Numeric } from "../../../schemas/shape.ts";
import type { RandomTask } from "../../../schemas/tasks/random.ts";
import type { Failure, Subject } from "../../core/program.ts";
import { thousands } from "../../core/words.ts";
import { readStates } from "./read-states.ts";
import { type Arguments, countParameter, hasTarget, type Setting, startParameter } from "./setting.ts";
import { isSameState, type Path } from "./step-counts.ts";
import { buildTarget, type Point } from "./target.ts";

/** One call to make. A sampler's `start` is empty. */
export interface Run {
  setting: Setting;
  args: Arguments;
  start: Point;
}

/** A reply that no right code gives. Two programs with the same `symptom` went wrong in the same way. */
export interface Fault {
  run: Run;
  message: string;
  symptom?: string;
  /** The reply could not be read as draws or states at all. */
  unreadable?: boolean;
  failure?: Failure;
}

export type Outcome = { paths: Path[]; fault?: undefined } | { fault: Fault };

export const drawSeed = (random: Random): number => Math.floor(random() * 2 ** 31);

/** Where `count` calls of a setting start. A chain with a target starts each from a fresh draw of it. */
export function drawStarts(task: RandomTask, setting: Setting, count: number, random: Random): Numeric[] {
  if (task.kind === "sampler") return range(count).map(() => []);
  const name = startParameter(task);
  if (!hasTarget(setting)) return range(count).map(() => setting.args[name] as Numeric);
  const { target, pool = [] } = setting;
  let used = 0;
  const draw = target ? buildTarget(target).draw : () => pool[used++];
  const { type } = task.parameters[name];
  return range(count).map(() => {
    if (type === "matrix") return range(setting.walkers).map(() => draw(random));
    return type === "vector" ? draw(random) : draw(random)[0];
  });
}

export function runsFrom(task: RandomTask, setting: Setting, starts: Numeric[]): Run[] {
  if (task.kind === "sampler") return starts.map(() => ({ setting, args: setting.args, start: [] }));
  const name = startParameter(task);
  return starts.map((start) => ({
    setting,
    args: { ...setting.args, [name]: start },
    start: [start].flat(2),
  }));
}

function lengthFault(task: RandomTask, runs: Run[], replies: Point[][]): Fault | undefined {
  const extras = replies.map((states, index) => states.length - runs[index].setting.length);
  const isLegal = (extra: number): boolean => extra === 0 || (extra === 1 && task.kind === "chain");
  const varies = extras.some((extra) => extra !== extras[0]);
  if (!varies && isLegal(extras[0])) return undefined;
  if (replies.every((states) => states.length === 0)) {
    return {
      run: runs[0],
      symptom: "nothing",
      message: "It returned nothing. Is a return statement missing?",
    };
  }
  const illegal = extras.findIndex((extra) => !isLegal(extra));
  const index = Math.max(0, illegal);
  const [got, asked] = [replies[index].length, runs[index].setting.length].map(thousands);
  const seen = `With ${countParameter(task)} = ${asked} it returned ${got}`;
  const message =
    task.kind === "sampler"
      ? `${seen} draws, not ${asked}.`
      : `${seen} states${varies ? ", and the number changes from call to call" : ""}. Return the state after ` +
        "every step, with or without the start. Keep repeated states, and leave out burn-in and thinning.";
  return { run: runs[index], message, symptom: varies ? "varying length" : `${extras[0]} extra` };
}

/**
 * Takes the start off a chain that returns it. With as many states as steps, that is so if every run begins
 * with its start: one run cannot tell it from a rejected first step, but all of a round's can.
 */
function chainPaths(runs: Run[], replies: Point[][]): Outcome {
  const movedAtOnce = runs.findIndex((run, index) => !isSameState(run.start, replies[index][0]));
  if (movedAtOnce >= 0 && replies[0].length > runs[0].setting.length) {
    const message =
      "It returned one state more than it took steps, but the first is not the start. " +
      "If you change a state in place, store a copy of it.";
    return { fault: { run: runs[movedAtOnce], message, symptom: "first is not the start" } };
  }
  const skip = movedAtOnce < 0 ? 1 : 0;
  return { paths: runs.map(({ start }, index) => ({ start, states: replies[index].slice(skip) })) };
}

function samplerPaths(runs: Run[], replies: Point[][]): Outcome {
  // Named targets are continuous, so a right sampler does not repeat itself throughout a call.
  const isConstant = (draws: Point[]): boolean =>
    draws.every((draw) => draw.every((x, i) => x === draws[0][i]));
  const run = runs.find(({ setting }, index) => setting.target && isConstant(replies[index]));
  if (run)
    return { fault: { run, message: "All the draws of this call are the same.", symptom: "constant" } };
  return { paths: replies.map((states) => ({ start: [], states })) };
}

/** A single call of a setting that asks for another number of draws or steps. */
export function planRunOfLength(task: RandomTask, setting: Setting, atLeast: number, random: Random): Run {
  // Longer than any side of a state, so that rows can be told from columns.
  const length = Math.max(atLeast, setting.walkers + 1, setting.coordinates.length + 1);
  const args = { ...setting.args, [countParameter(task)]: length };
  return runsFrom(task, { ...setting, length, args }, drawStarts(task, setting, 1, random))[0];
}

/** Makes the calls, each under a seed of its own, and reads what comes back. */
export async function perform(
  task: RandomTask,
  subject: Subject,
  runs: Run[],
  random: Random,
): Promise<Outcome> {
  const seeds = new Set<number>();
  while (seeds.size < runs.length) seeds.add(drawSeed(random));
  const names = Object.keys(task.parameters);
  const calls = [...seeds].map((seed, index) => ({
    args: names.map((name) => runs[index].args[name]),
    seed,
    results: runs[index].setting.runs * runs[index].setting.length,
  }));
  const parameters = Object.values(task.parameters);

  const replies: Point[][] = [];
  for await (const reply of subject.call({ names, parameters, calls })) {
    const run = runs[replies.length];
    if (reply.failure) return { fault: { run, message: reply.failure.message, failure: reply.failure } };
    const reading = readStates(reply.value, run.setting);
    if (reading.problem !== undefined)
      return { fault: { run, message: reading.problem, symptom: reading.problem, unreadable: true } };
    const unfit = reading.states.findIndex((state) => !state.every(Number.isFinite));
    if (unfit >= 0) {
      const message = `Entry ${thousands(unfit + 1)} of what it returned is NaN, infinite or missing.`;
      return { fault: { run, message, symptom: "not finite" } };
    }
    replies.push(reading.states);
    // Far more than was asked for is wrong already, and a whole round of it might not fit in memory.
    if (reading.states.length > 2 * run.setting.length) break;
  }
  const fault = lengthFault(task, runs, replies);
  if (fault) return { fault };
  return (task.kind === "chain" ? chainPaths : samplerPaths)(runs, replies);
}
