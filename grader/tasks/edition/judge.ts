import type { Task } from "../../../schemas/exercise.ts";
import { GradeError } from "../../core/errors.ts";
import type { Judge, Judging } from "../kind.ts";
import { NO_CODE } from "./no-code.ts";
import { EDITION_RULES } from "./on-demand.ts";
import type { Checks, EditionRules, FullChecks } from "./rules.ts";

/** A task of a student edition. What is prepared for it is its `Checks`. */
export const inEdition = (task: Task): Task =>
  ({ ...task, isInEdition: true }) as Task & { isInEdition: true };
export const isInEdition = (task: Task): boolean => "isInEdition" in task;

export function editionRulesOf({ kind, name }: Task): Promise<EditionRules> {
  const load = EDITION_RULES[kind];
  if (!load) throw new GradeError(`${name} is a ${kind} task, which a student edition cannot hold.`);
  return load();
}

function withKeyAsData(judging: Judging<Task, unknown>, { prepared, seed, work }: FullChecks) {
  const shared = <Data>(key: string, compute: () => Promise<Data>): Promise<Data> =>
    Object.hasOwn(work, key) ? Promise.resolve(work[key] as Data) : judging.shared(key, compute);
  return { ...judging, prepared, seed, author: NO_CODE, shared, stored: shared };
}

/** Marks with what an edition holds: by the kind's own judge at `full`, and otherwise by its check of form. */
export const editionJudge = (own: () => Promise<Judge>): Judge => ({
  prepare: async () => null,
  audit: async () => [],
  async judge(judging) {
    const { task, subject, machine } = judging;
    const checks = judging.prepared as Checks;
    if ("work" in checks) return (await own()).judge(withKeyAsData(judging, checks));
    return (await editionRulesOf(task)).checkForm({ ...checks, task, subject, machine });
  },
});
