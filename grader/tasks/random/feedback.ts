import type { Numeric } from "../../../schemas/shape.ts";
import { thousands } from "../../core/words.ts";
import { failureVerdict } from "../failure.ts";
import { formatCall } from "../format-call.ts";
import type { Verdict } from "../kind.ts";
import { type Count, evidence, pValue } from "./counts.ts";
import { likeliestMistake, repeatingCall } from "./diagnose.ts";
import type { Outcome, RandomJudging, Round } from "./round.ts";
import type { Run } from "./runs.ts";
import { hasTarget, startParameter } from "./setting.ts";
import { rounded } from "./wording.ts";

const FIXED_SEED =
  "Repeated calls give the same numbers. If you set a seed inside the function, or make a seeded " +
  "generator there, move that line outside it: each call must draw afresh.";

/** A further finding is mentioned only if chance would hardly explain it. */
const WORTH_A_NOTE = 1e-6;

export function counterexampleOf(
  { task, subject }: Pick<RandomJudging, "task" | "subject">,
  run: Run,
): Verdict["counterexample"] {
  const names = Object.keys(task.parameters);
  const values = names.map((name) => run.args[name]);
  const shown = values.map((value) =>
    typeof value === "object" && "source" in value ? value.formula : value,
  );
  return {
    args: Object.fromEntries(names.map((name, index) => [name, shown[index]])),
    call: formatCall(subject, Object.values(task.parameters), values),
  };
}

/** The start of a typical run is easier to read and retype in few figures. */
function withRoundStart({ task }: RandomJudging, run: Run): Run {
  if (task.kind === "sampler" || !hasTarget(run.setting)) return run;
  const round = (value: Numeric): Numeric =>
    typeof value === "number" ? rounded(value) : (value.map(round) as Numeric);
  const name = startParameter(task);
  return { ...run, args: { ...run.args, [name]: round(run.args[name] as Numeric) } };
}

function howItWasRun({ task }: RandomJudging, { runs }: Outcome): string[] {
  if (task.kind === "sampler") return [];
  const calls = `This is from ${thousands(runs.length)} calls like the one shown`;
  return hasTarget(runs[0].setting)
    ? [`${calls}, each started at its own draw from the target. A right chain then stays in the target.`]
    : [`${calls}, all from the same start.`];
}

/** The setting with the strongest evidence against the code. */
export function mostTelling(outcomes: Outcome[]): Outcome {
  const strength = ({ counts }: Outcome): number => Math.max(...counts.map(evidence));
  return outcomes.reduce((a, b) => (strength(b) > strength(a) ? b : a));
}

/** The strongest finding, then the strongest on each other topic. */
function findings(outcome: Outcome): string[] {
  const ranked = outcome.counts.toSorted((a, b) => Math.sign(evidence(b) - evidence(a)) || 0);
  const leadsItsTopic = (count: Count): boolean =>
    ranked.find(({ topic }) => topic === count.topic) === count;
  // Among dependent draws, shares stray further than their p-values allow for.
  // And the test of independence takes the distribution to be right, so it means nothing once that is in doubt.
  const others = ranked.slice(1).filter((count) => count.topic !== "independence" && leadsItsTopic(count));
  const further = ranked[0].topic === "independence" ? [] : others;
  const told = [ranked[0], ...further.filter((count) => pValue(count) < WORTH_A_NOTE)];
  return told.map((count) => count.explain());
}

function observed(judging: RandomJudging, { fault, outcomes }: Round): { run: Run; sentences: string[] } {
  if (fault) return { run: fault.run, sentences: [fault.message] };
  const outcome = mostTelling(outcomes);
  return {
    run: withRoundStart(judging, outcome.runs[0]),
    sentences: [...findings(outcome), ...howItWasRun(judging, outcome)],
  };
}

/** The verdict on code that failed this round. */
export async function explainFailure(judging: RandomJudging, round: Round): Promise<Verdict> {
  const { fault } = round;
  if (fault?.failure) {
    const verdict = failureVerdict(fault.failure);
    const neverRan = verdict.status === "missing" || fault.failure.kind === "not-a-function";
    return neverRan ? verdict : { ...verdict, counterexample: counterexampleOf(judging, fault.run) };
  }
  // Under a fixed seed the calls are not independent, so the counts would only mislead.
  const repeating = fault ? undefined : await repeatingCall(judging);
  if (repeating) {
    const counterexample = counterexampleOf(judging, withRoundStart(judging, repeating));
    return { status: "fail", message: FIXED_SEED, counterexample };
  }
  const { run, sentences } = observed(judging, round);
  const mistake = await likeliestMistake(judging, round);
  const [message, ...notes] = mistake ? [judging.task.mistakes?.[mistake] ?? "", ...sentences] : sentences;
  const counterexample = counterexampleOf(judging, run);
  return { status: fault?.unreadable ? "error" : "fail", message, mistake, notes, counterexample };
}
