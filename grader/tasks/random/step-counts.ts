import { maximum, mean, sum } from "../../../reference/numerics/arrays.ts";
import { percent, thousands } from "../../core/words.ts";
import { type Count, countWhere, signTest } from "./counts.ts";
import type { Point } from "./target.ts";
import { apart, inCoordinate, type Wording } from "./wording.ts";

/** One run of a chain: where it began, and the state after each step. */
export interface Path {
  start: Point;
  states: Point[];
}

/** A difference, which is zero if rounding to single precision could explain it. */
const change = (from: number, to: number): number =>
  Math.abs(to - from) <= 1e-7 * Math.abs(from) ? 0 : to - from;

export const isSameState = (a: Point, b: Point): boolean => a.every((x, i) => change(x, b[i]) === 0);

const jumpBetween = (from: Point, to: Point): Point => from.map((x, i) => change(x, to[i]));
const lengthOf = (jump: Point): number => Math.sqrt(jump.reduce((total, x) => total + x * x, 0));

interface Movement {
  jumps: Point[];
  lengths: number[];
  /** From the start to the end. */
  overall: Point;
}

function movementOf({ start, states }: Path, steps: number): Movement {
  const jumps = states.slice(0, steps).map((state, t) => jumpBetween(t === 0 ? start : states[t - 1], state));
  return { jumps, lengths: jumps.map(lengthOf), overall: jumpBetween(start, states[steps - 1]) };
}

interface Feature {
  measure(movement: Movement): number;
  /** A sentence that sets the student's average beside the solution's. */
  compare(mine: number, right: number): string;
}

const share = (what: string, measure: Feature["measure"]): Feature => ({
  measure,
  compare: (mine, right) =>
    `Your chain ${what.replace("%", percent(mine))}, where a right one does in ${percent(right)}.`,
});

const average = (what: string, measure: Feature["measure"]): Feature => ({
  measure,
  compare: (mine, right) =>
    `On average, ${what} is ${apart(mine, right).join(" for your chain, and ")} for a right one.`,
});

function features(words: Wording, steps: number): Feature[] {
  const { coordinates } = words;
  const perStep = (holds: (jump: Point) => boolean) => (movement: Movement) =>
    countWhere(movement.jumps, holds) / steps;
  return [
    share("moves at its first step in % of runs", ({ lengths }) => Number(lengths[0] > 0)),
    share(
      "moves in % of its steps",
      perStep((jump) => jump.some((x) => x !== 0)),
    ),
    average("the length of a step", ({ lengths }) => sum(lengths) / steps),
    average(`the longest of ${steps} steps`, ({ lengths }) => maximum(lengths)),
    average(`the distance from the start after ${steps} steps`, ({ overall }) => lengthOf(overall)),
    ...coordinates.flatMap((_, i) => [
      average(`the first step${inCoordinate(words, i)}`, ({ jumps }) => jumps[0][i]),
      average(`the length of the first step${inCoordinate(words, i)}`, ({ jumps }) => Math.abs(jumps[0][i])),
    ]),
    ...coordinates.slice(1).map((name, i) =>
      share(
        `moves ${coordinates[i]} and ${name} in the same direction in % of its steps`,
        perStep((jump) => jump[i] * jump[i + 1] > 0),
      ),
    ),
  ];
}

/**
 * Each path and the solution's from the same start are exchangeable if the code is right, over the steps that
 * both took. This finds what leaves the target intact: a wrong proposal scale, or not moving at all.
 */
export function twinStepCounts(paths: Path[], twins: Path[], words: Wording): Count[] {
  const steps = Math.min(paths[0].states.length, twins[0].states.length);
  const [mine, theirs] = [paths, twins].map((runs) => runs.map((path) => movementOf(path, steps)));
  return features(words, steps).map(({ measure, compare }) => {
    // Single precision, so that equal jumps tie however they were rounded.
    const [values, twinValues] = [mine, theirs].map((runs) => runs.map((run) => Math.fround(measure(run))));
    const tally = signTest(values, twinValues);
    const detail =
      `Of ${thousands(paths.length)} pairs of runs from the same start, yours had the greater value in ` +
      `${thousands(tally.hits)} and the smaller in ${thousands(tally.trials - tally.hits)}.`;
    return {
      topic: "steps",
      ...tally,
      explain: () => `${compare(mean(values), mean(twinValues))} ${detail}`,
    };
  });
}

/** Where there is no twin: staying put keeps any target intact, so ask that most runs get somewhere. */
export function leavesStartCount(paths: Path[]): Count {
  const hits = countWhere(paths, ({ start, states }) => {
    const end = states[states.length - 1];
    return countWhere(start, (x, i) => change(x, end[i]) !== 0) > start.length / 2;
  });
  return {
    topic: "steps",
    hits,
    trials: paths.length,
    chance: 0.5,
    atLeast: true,
    explain: () =>
      `Your chain hardly moves: in ${thousands(paths.length - hits)} of ${thousands(paths.length)} runs, ` +
      "half or more of the numbers in the last state were still those of the start.",
  };
}
