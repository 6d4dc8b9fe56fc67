import { sum } from "../../../reference/numerics/arrays.ts";
import { type Random, seededRandom } from "../../../reference/random.ts";
import type { Numeric } from "../../../schemas/shape.ts";
import type { RandomTask } from "../../../schemas/tasks/random.ts";
import { GradeError } from "../../core/errors.ts";
import type { Subject } from "../../core/program.ts";
import type { Judging } from "../kind.ts";
import { type Count, jointPValue } from "./counts.ts";
import { lawCounts, type RandomChecks } from "./laws.ts";
import { drawSeed, drawStarts, type Fault, perform, type Run, runsFrom } from "./runs.ts";
import { drawsPerCall, hasTarget, type Setting } from "./setting.ts";
import type { Path } from "./step-counts.ts";
import type { Point } from "./target.ts";
import { ROUND_SIZES } from "./three-strikes.ts";

/** Turns one setting's paths into counts. How many counts there are must not depend on the paths. */
export type Examine = (
  setting: Setting,
  paths: Path[],
  twins: Path[] | undefined,
  random: Random,
) => Omit<Outcome, "runs" | "paths">;

export type RandomJudging = Judging<RandomTask, Setting[]> & { examine: Examine };

/** What one setting gave in one round. */
export interface Outcome {
  runs: Run[];
  paths: Path[];
  /** The draws, or the last states: independent, if the code is right. */
  points: Point[];
  /** The same from the solution, where it is compared with. */
  twinPoints?: Point[];
  counts: Count[];
}

/** A round has either a fault, or an outcome for each setting. */
export interface Round {
  pValue: number;
  outcomes: Outcome[];
  fault?: Fault;
}

const PURPOSES = ["starts", "twin", "student", "mistake", "ties", "probe", "figures"] as const;
type Purpose = (typeof PURPOSES)[number];

/** A stream of its own for each purpose and round, so that none depends on how much another was used. */
export function streamFor({ seed }: Pick<RandomJudging, "seed">, purpose: Purpose, round = 0): Random {
  const master = seededRandom(seed);
  for (let skip = round * PURPOSES.length + PURPOSES.indexOf(purpose); skip > 0; skip--) master();
  return seededRandom(drawSeed(master));
}

const needsTwin = (task: RandomTask, setting: Setting): boolean =>
  task.kind === "chain" ? task.judged_by !== "target" : !hasTarget(setting);

/** The setting with only this round's part of its pool. The seed deals the pool out, and no draw serves twice. */
function dealt({ task, seed }: Planning, setting: Setting, round: number): Setting {
  if (!setting.pool) return setting;
  const random = seededRandom(seed);
  const shuffled = setting.pool
    .map((point) => ({ point, place: random() }))
    .sort((a, b) => a.place - b.place);
  const [from, to] = [round, round + 1].map(
    (rounds) => sum(ROUND_SIZES.slice(0, rounds)) * setting.runs * drawsPerCall(task, setting),
  );
  return { ...setting, pool: shuffled.slice(from, to).map(({ point }) => point) };
}

/** One setting's part of a round, as plain data. */
interface Questions {
  starts: Numeric[];
  twins?: Path[];
}

type Planning = Omit<RandomJudging, "subject" | "examine">;

export async function questionsOf(judging: Planning, round: number): Promise<Questions[]> {
  const { task, prepared, author } = judging;
  const random = streamFor(judging, "starts", round);
  const questions = prepared.map((whole): Questions => {
    const setting = dealt(judging, whole, round);
    const { pool, length } = setting;
    const starts = drawStarts(task, setting, setting.runs * ROUND_SIZES[round], random);
    if (!pool || task.kind === "chain") return { starts };
    return {
      starts,
      twins: starts.map((_, call) => ({ start: [], states: pool.slice(call * length, (call + 1) * length) })),
    };
  });
  const compared = prepared.flatMap((setting, index) =>
    needsTwin(task, setting) ? runsFrom(task, setting, questions[index].starts) : [],
  );
  if (compared.length === 0) return questions;
  const outcome = await perform(task, await author.solution(), compared, streamFor(judging, "twin", round));
  if (outcome.fault) throw new GradeError(`The solution of ${task.name} fails. ${outcome.fault.message}`);
  return questions.map((asked, index) =>
    needsTwin(task, prepared[index])
      ? { ...asked, twins: outcome.paths.splice(0, asked.starts.length) }
      : asked,
  );
}

export const questionsKey = (round: number): string => (round === 0 ? "questions" : `questions ${round}`);

/** The calls of a round, by setting, with the solution's paths where they are compared with. */
export function planRound(judging: Planning, round: number): Promise<{ runs: Run[]; twins?: Path[] }[]> {
  return judging.shared(`round ${round}`, async () => {
    const compute = () => questionsOf(judging, round);
    const questions = await (round === 0 ? judging.stored : judging.shared)(questionsKey(round), compute);
    return questions.map(({ starts, twins }, index) => ({
      runs: runsFrom(judging.task, judging.prepared[index], starts),
      twins,
    }));
  });
}

/**
 * Runs the code through one round, counted from 0, of all the settings. A mistake that is run for comparison
 * leaves out its last step if the student's chain takes one fewer than asked for.
 */
export async function playRound(
  judging: Omit<RandomJudging, "subject">,
  subject: Subject,
  round: number,
  asMistake?: { stepsShort: number },
): Promise<Round> {
  const plans = await planRound(judging, round);
  const allRuns = plans.flatMap(({ runs }) => runs);
  const outcome = await perform(
    judging.task,
    subject,
    allRuns,
    streamFor(judging, asMistake ? "mistake" : "student", round),
  );
  if (outcome.fault) return { pValue: 0, outcomes: [], fault: outcome.fault };
  const ties = streamFor(judging, "ties", round);
  const laws = judging.prepared[0].hasLaws ? await judging.author.checks<RandomChecks>() : {};
  const outcomes = plans.map(({ runs, twins }) => {
    const steps = runs[0].setting.length - (asMistake?.stepsShort ?? 0);
    const paths = outcome.paths
      .splice(0, runs.length)
      .map(({ start, states }) => ({ start, states: states.slice(0, steps) }));
    const examined = judging.examine(runs[0].setting, paths, twins, ties);
    return { runs, paths, ...examined, counts: [...examined.counts, ...lawCounts(laws, runs, paths)] };
  });
  return { pValue: jointPValue(outcomes.flatMap(({ counts }) => counts)), outcomes };
}
