import { sumOfSquares } from "../../../reference/numerics/arrays.ts";
import { type Count, evidence } from "./counts.ts";
import { playRound, type RandomJudging, type Round, streamFor } from "./round.ts";
import { perform, planRunOfLength, type Run } from "./runs.ts";
import { hasTarget } from "./setting.ts";
import { isSameState, type Path } from "./step-counts.ts";

/** Two programs behave alike if no count differs by more standard errors than this. */
const ALIKE = 4.5;
/** How much more widely than binomial ones the counts of wrong code scatter, most of all for dependent draws. */
const SCATTER = { distribution: 1, independence: 1.5, steps: 1, method: 1 };
const DEPENDENT_SCATTER = { distribution: 6, independence: 3, steps: 1, method: 1 };
/** A mistake must itself show the student's strongest symptom, by about two standard errors. */
const LEAST_ECHO = 2;

/** What is kept of a round, to compare programs by. */
interface Profile {
  symptom?: string;
  counts: Omit<Count, "explain">[];
}

const profileOf = ({ fault, outcomes }: Round): Profile => ({
  ...(fault?.symptom !== undefined && { symptom: fault.symptom }),
  counts: outcomes.flatMap(({ counts }) => counts.map(({ explain: _, ...tally }) => tally)),
});

export function mistakeProfile(
  judging: Omit<RandomJudging, "subject">,
  name: string,
  stepsShort: number,
): Promise<Profile> {
  return judging.stored(`mistake ${name} ${stepsShort}`, async () =>
    profileOf(await playRound(judging, await judging.author.mistake(name), 0, { stepsShort })),
  );
}

/** The gap between two shares in standard errors, on Anscombe's scale, which holds up near 0 and 1. */
function gap(a: Profile["counts"][number], b: Profile["counts"][number]): number {
  const angle = ({ hits, trials }: typeof a): number =>
    Math.asin(Math.sqrt((hits + 3 / 8) / (trials + 3 / 4)));
  return (2 * Math.abs(angle(a) - angle(b))) / Math.sqrt(1 / (a.trials + 0.5) + 1 / (b.trials + 0.5));
}

/** How unlike two failing programs are: infinite if the evidence tells them apart. */
function distance(student: Profile, mistake: Profile): number {
  if (student.counts.length === 0 || mistake.counts.length === 0) {
    return student.symptom !== undefined && student.symptom === mistake.symptom ? 0 : Infinity;
  }
  const worst = student.counts.reduce((a, b) => (evidence(b) > evidence(a) ? b : a));
  const echo = mistake.counts[student.counts.indexOf(worst)];
  const isHigh = ({ hits, trials, chance }: typeof worst): boolean => hits > trials * chance;
  if (isHigh(echo) !== isHigh(worst) || evidence(echo) < LEAST_ECHO) return Infinity;
  const scatter = worst.topic === "independence" ? DEPENDENT_SCATTER : SCATTER;
  const gaps = student.counts.map((count, index) => gap(count, mistake.counts[index]) / scatter[count.topic]);
  return Math.max(...gaps) > ALIKE ? Infinity : sumOfSquares(gaps, 0);
}

/** The named mistake that the failing round is most like, if it is like any. It never changes a mark. */
export async function likeliestMistake(judging: RandomJudging, round: Round): Promise<string | undefined> {
  const student = profileOf(round);
  const [first] = round.outcomes;
  const stepsShort = first ? first.runs[0].setting.length - first.paths[0].states.length : 0;
  let best = { name: undefined as string | undefined, distance: Infinity };
  for (const name of Object.keys(judging.task.mistakes ?? {})) {
    const mistake = await mistakeProfile(judging, name, stepsShort);
    const candidate = { name, distance: distance(student, mistake) };
    if (candidate.distance < best.distance) best = candidate;
  }
  return best.name;
}

/**
 * Seeding one generator of two fixes the proposals, though not which are accepted. Runs from one start then
 * often reach the very same second point. The first would not do: it is also shared when the start is ignored.
 */
function sharesProposals(paths: Path[]): boolean {
  const visits = paths.map(({ start, states }) =>
    states.filter((state, t) => !isSameState(states[t - 1] ?? start, state)).map(String),
  );
  // Clipping and rounding also make points recur, but within a run as well.
  if (visits.some((points) => new Set(points).size < points.length)) return false;
  const seconds = visits.flatMap((points) => points[1] ?? []);
  return seconds.length - new Set(seconds).size >= paths.length / 4;
}

/** A call that gives the same "random" result under every seed, if the code has one. */
export async function repeatingCall(judging: RandomJudging): Promise<Run | undefined> {
  const { task, prepared } = judging;
  const random = streamFor(judging, "probe");
  const [setting] = prepared;
  // Long enough that even a sticky chain moves.
  const run = planRunOfLength(
    task,
    setting,
    task.kind === "chain" ? 50 : Math.min(setting.length, 500),
    random,
  );
  const outcome = await perform(
    task,
    judging.subject,
    Array(task.kind === "chain" ? 24 : 2).fill(run),
    random,
  );
  if (outcome.fault) return undefined;

  const [{ states: first }, ...others] = outcome.paths;
  const varies = first.some((state) => !isSameState(state, first[0]));
  const identical = others.every(({ states }) => states.every((state, t) => isSameState(state, first[t])));
  if (varies && identical) return run;
  return task.kind === "chain" && hasTarget(setting) && sharesProposals(outcome.paths) ? run : undefined;
}
