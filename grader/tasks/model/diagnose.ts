/** What a student is told about a model that differs from the solution. */
import { isDeepStrictEqual } from "node:util";
import type { Args } from "../../../schemas/shape.ts";
import { compareBy } from "../../core/compare-by.ts";
import { listOf } from "../../core/words.ts";
import { hasCode } from "../edition/no-code.ts";
import type { Verdict } from "../kind.ts";
import { formatNumber, formatValue, forResult } from "../values/format.ts";
import type { Case, Cases, ModelJudging } from "./cases.ts";
import { type Difference, differences, MODEL_TOLERANCE } from "./compare.ts";
import { evaluateBoth, type Finding, movedIn, type Rivals, smallestFinding } from "./counterexample.ts";
import { authorModel, using } from "./forms/author-model.ts";
import { type Density, type Model, ModelFailed } from "./forms/model.ts";
import { isInside } from "./generate.ts";
import { countNumbers, pick } from "./space.ts";

/** A case, with what the student's model made of it. */
export interface Trial extends Case {
  actual: Density[];
  differences: Difference[];
}

const OTHER_DATA_SETS = 4;

/** The point most like `to` at which both models have a density, which shows whose bound lies between them. */
function nearestPossible({ points, expected, actual }: Trial, to: number): number {
  const possible = [...points.keys()].filter((at) => Number.isFinite(expected[at] + actual[at].log));
  return possible.sort(compareBy((at) => movedIn([points[at], points[to]]).length))[0] ?? to;
}

const findingsIn = (trial: Trial): Finding[] =>
  trial.differences.map(({ to, from = nearestPossible(trial, to), sort, excess }) => ({
    data: trial.data,
    points: [trial.points[from], trial.points[to]],
    expected: [trial.expected[from], trial.expected[to]],
    actual: [trial.actual[from], trial.actual[to]],
    sort,
    excess,
  }));

const byClarity = compareBy<Finding>(
  ({ sort }) => Number(sort !== "shape"),
  ({ points }) => -(movedIn(points).length || Number.MAX_VALUE),
  ({ data }) => -countNumbers(data),
  ({ excess }) => Math.min(excess, Number.MAX_VALUE),
);

const changeIn = ([from, to]: number[]): number => to - from;
const logsOf = (densities: Density[]): number[] => densities.map(({ log }) => log);

/** The prior is at fault if the gap between the same two points is the same whatever is observed. */
async function partAtFault(
  { task }: ModelJudging,
  rivals: Rivals,
  { data, points, expected, actual }: Finding,
  spare: Args[],
): Promise<"prior" | "likelihood" | undefined> {
  const queries = spare
    .map((other) => ({ data: { ...other, ...pick(data, task.prior_data ?? []) }, points }))
    .filter((other) => !isDeepStrictEqual(other.data, data))
    .filter((other) => points.every((point) => isInside(task, other.data, point)))
    .slice(0, OTHER_DATA_SETS);
  const gap = changeIn(logsOf(actual)) - changeIn(expected);
  const shifts = ((await evaluateBoth(rivals, queries)) ?? [])
    .map((other) => Math.abs(changeIn(logsOf(other.actual)) - changeIn(other.expected) - gap))
    .filter(Number.isFinite);
  const { absolute = 0 } = task.tolerance ?? MODEL_TOLERANCE;
  if (shifts.some((shift) => shift > absolute + 1e-6 * Math.abs(gap))) return "likelihood";
  return shifts.length > 1 ? "prior" : undefined;
}

const FAULTS = {
  prior: " The gap is the same whatever is observed, so look at the prior.",
  likelihood: " The gap changes with the data, so look at the likelihood.",
};

function shapeVerdict(finding: Finding, all: Finding[], part?: keyof typeof FAULTS): Verdict {
  const { data, points, expected, actual } = finding;
  const moved = movedIn(points);
  const alone = all.map((one) => movedIn(one.points)).filter((names) => names.length === 1);
  const atFault = Object.keys(points[0]).filter((name) => [...moved, ...alone.flat()].includes(name));
  const [from, to] = points.map((point) => formatValue(pick(point, moved), 12));
  return {
    status: "fail",
    message: `The terms in ${listOf(atFault)} differ from the model's.${part ? FAULTS[part] : ""}`,
    counterexample: {
      args: { ...data, ...points[0] },
      expected: changeIn(expected),
      actual: changeIn(logsOf(actual)),
    },
    notes: [`Those are the changes in the log density from ${from} to ${to}, with all else fixed.`],
  };
}

function supportVerdict({ sort, data, points, actual: [, { log, trouble, rejection }] }: Finding): Verdict {
  const args = { ...data, ...points[1] };
  if (trouble) return { ...trouble, counterexample: { args } };
  const bounds = `Check the bounds of ${listOf(movedIn(points)) || "the unknowns"}.`;
  const given = log === -Infinity ? `rules out this point, which is possible. ${bounds}` : "";
  return {
    status: "fail",
    message:
      sort === "extra"
        ? `Your model allows this point, where the density is 0. ${bounds}`
        : `Your model ${given || `has the log density ${formatNumber(log)} here, where it should be finite.`}`,
    counterexample: { args, actual: forResult(log) },
    notes: rejection ? [`Stan says: ${rejection}`] : [],
  };
}

/** A mistake's log densities on every case, or null where this machine cannot run it. */
export function densitiesOfMistake(judging: ModelJudging, cases: Cases, name: string) {
  return judging
    .stored(`mistake ${name}`, () =>
      using(authorModel(judging.task, judging.author, name), async (model) =>
        (await model.evaluate(cases.tried)).map(logsOf),
      ),
    )
    .catch((error) => {
      if (error instanceof ModelFailed) return null;
      throw error;
    });
}

async function matchingMistake(
  judging: ModelJudging,
  cases: Cases,
  trials: Trial[],
): Promise<string | undefined> {
  for (const name of Object.keys(judging.task.mistakes ?? {})) {
    const mistaken = await densitiesOfMistake(judging, cases, name);
    const agrees = ({ actual }: Trial, at: number): boolean =>
      actual[0].refusal !== undefined ||
      differences(logsOf(actual), mistaken?.[at] ?? [], judging.task.tolerance).length === 0;
    if (mistaken?.flat().some(Number.isFinite) && trials.every(agrees)) return name;
  }
  return undefined;
}

async function explain(
  judging: ModelJudging,
  cases: Cases,
  student: Model,
  trials: Trial[],
): Promise<Verdict> {
  const findings = trials.flatMap(findingsIn);
  const clearest = findings.reduce((best, one) => (byClarity(one, best) > 0 ? one : best));
  if (!hasCode(judging.author))
    return clearest.sort === "shape" ? shapeVerdict(clearest, findings) : supportVerdict(clearest);
  return using(authorModel(judging.task, judging.author), async (solution) => {
    const rivals = { student, solution };
    const finding = await smallestFinding(judging, rivals, clearest);
    if (finding.sort !== "shape") return supportVerdict(finding);
    return shapeVerdict(finding, findings, await partAtFault(judging, rivals, finding, cases.spare));
  });
}

export async function diagnose(
  judging: ModelJudging,
  cases: Cases,
  student: Model,
  trials: Trial[],
): Promise<Verdict> {
  const verdict = await explain(judging, cases, student, trials);
  const mistake = await matchingMistake(judging, cases, trials);
  if (!mistake) return verdict;
  const notes = [...(verdict.notes ?? []), ...(verdict.message ? [verdict.message] : [])];
  return { ...verdict, mistake, message: judging.task.mistakes?.[mistake], notes };
}
