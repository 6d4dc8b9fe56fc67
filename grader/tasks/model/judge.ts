import type { ModelTask } from "../../../schemas/tasks/model.ts";
import { listOf } from "../../core/words.ts";
import type { Judge, Judging, Verdict } from "../kind.ts";
import { loadAuthorCode } from "../load-author-code.ts";
import { tasksOnDemand } from "../on-demand.ts";
import { auditModel } from "./audit.ts";
import { type Cases, casesOf, type ModelJudging } from "./cases.ts";
import { differences } from "./compare.ts";
import type { Trial } from "./diagnose.ts";
import { using } from "./forms/author-model.ts";
import { type Model, ModelFailed } from "./forms/model.ts";
import { openModel } from "./forms/open-model.ts";
import { modelBreaches } from "./rules.ts";

async function runTrials({ tolerance }: ModelTask, { tried }: Cases, student: Model): Promise<Trial[]> {
  return (await student.evaluate(tried)).map((actual, at) => {
    const logs = actual.map(({ log }) => log);
    const found = actual[0].refusal ? [] : differences(logs, tried[at].expected, tolerance);
    return { ...tried[at], actual, differences: found };
  });
}

/** A Stan program may bound its data more tightly than the task does, if that leaves most of the data sets. */
function verdictOnAgreement(trials: Trial[]): Verdict {
  const refused = trials.filter(({ actual }) => actual[0].refusal);
  if (refused.length === 0) return { status: "pass" };
  const message = `The program refuses ${refused.length} of the ${trials.length} data sets. Stan says: ${refused[0].actual[0].refusal}`;
  if (2 * refused.length <= trials.length) return { status: "pass", notes: [message] };
  return { status: "error", cause: "unreadable", message, counterexample: { args: refused[0].data } };
}

/** Even a remote point must have its density here, since the full evaluation might show a difference there. */
async function agreesRoughly({ tolerance }: ModelTask, { tried }: Cases, student: Model): Promise<boolean> {
  for (const one of tried) {
    const densities = await student.evaluateRoughly?.(one).catch((error) => {
      if (!(error instanceof ModelFailed)) throw error;
    });
    if (!densities) return false;
    const logs = densities.map(({ log }) => log);
    const hasSameSupport = one.expected.every((log, at) =>
      Number.isFinite(log) ? Number.isFinite(logs[at]) : logs[at] === log,
    );
    if (!hasSameSupport || differences(logs, one.expected, tolerance).length > 0) return false;
  }
  return true;
}

async function compareWithSolution(judging: ModelJudging, cases: Cases, student: Model): Promise<Verdict> {
  if (await agreesRoughly(judging.task, cases, student)) return { status: "pass" };
  const trials = await runTrials(judging.task, cases, student);
  if (trials.every(({ differences }) => differences.length === 0)) return verdictOnAgreement(trials);
  const verdict = await (await tasksOnDemand.modelDiagnosis()).diagnose(judging, cases, student, trials);
  const { renamed = [] } = student;
  if (renamed.length === 0 || verdict.status !== "fail") return verdict;
  // It may be a right model of other unknowns, such as sigma for tau.
  return {
    status: "error",
    cause: "unreadable",
    message: `The unknowns must be exactly ${listOf(Object.keys(judging.task.unknowns))}. With ${listOf(renamed.map(([stated, own]) => `${own} taken for ${stated}`))}, this is not the model. Use the stated names and meanings.`,
  };
}

async function judge(judging: Judging<ModelTask, null>): Promise<Verdict> {
  const { task, subject, machine } = judging;
  try {
    const cases = await casesOf(judging);
    const [{ data, points }] = cases.tried;
    const student = await openModel(task, subject, { ...data, ...points[0] }, machine);
    return await using(student, () => compareWithSolution(judging, cases, student));
  } catch (error) {
    if (error instanceof ModelFailed) return error.verdict;
    throw error;
  }
}

export const modelJudge: Judge<ModelTask, null> = {
  breaches: modelBreaches,
  prepare: loadAuthorCode,
  warmUp: casesOf,
  judge,
  audit: auditModel,
};
