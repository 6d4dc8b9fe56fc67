/** The verdicts and notices for tasks that lose marks through a statement at the top level. Each cause is told once. */

import type { Notice, TaskResult } from "../../schemas/result.ts";
import type { Loaded, LoadProblem, Replacement } from "../core/program.ts";
import { failureVerdict } from "../tasks/failure.ts";
import type { Verdict } from "../tasks/kind.ts";
import * as wording from "./wording.ts";

/** For a task that needs a statement which failed. Only marks that it has earned are kept from the verdict so far. */
export function blockedVerdict(root: LoadProblem, earned?: Verdict): Verdict {
  const { status, cause, missingPackage } = failureVerdict(root.failure);
  if (status === "missing") return failureVerdict(root.failure);
  const message = wording.needsStatement(root.place, cause, missingPackage);
  const marks = earned?.status === "partial" ? { status: earned.status, share: earned.share } : { status };
  return { ...marks, cause, missingPackage, message };
}

/** For a task whose own statement failed or could not run. */
export function problemVerdict(problem: LoadProblem, { dependencies }: Loaded): Verdict {
  if (problem.root) return blockedVerdict(problem.root);
  // The notice gives the output.
  const verdict = failureVerdict({ ...problem.failure, output: undefined });
  if (verdict.status === "missing") return verdict;
  const late = dependencies?.definedTooLate(problem);
  return {
    ...verdict,
    trace: verdict.trace?.length ? verdict.trace : [problem.place],
    notes: late && [wording.definedTooLate(late)],
  };
}

/** Says which definitions were replaced. A placeholder that replaced an answer is not a task left undone. */
export function withReplacements(verdict: Verdict, replacements: Replacement[]): Verdict {
  const sentences = replacements.map(wording.definedTwice);
  if (sentences.length === 0) return verdict;
  if (verdict.cause !== "not-attempted")
    return { ...verdict, notes: [...(verdict.notes ?? []), ...sentences] };
  return { ...verdict, cause: "misplaced", message: [...sentences, wording.REMOVE_PLACEHOLDER].join(" ") };
}

/** `blocked` gives the tasks that each problem cost marks. */
export function problemNotices(problems: LoadProblem[], blocked: Map<LoadProblem, TaskResult[]>): Notice[] {
  const roots = new Set([...problems.filter(({ root }) => !root), ...blocked.keys()]);
  return [...roots]
    .filter(({ failure }) => failure.kind !== "unimplemented")
    .map((problem) => {
      const { failure, place } = problem;
      const message = wording.loadProblem(failure, blocked.get(problem)?.map(({ name }) => name) ?? []);
      return { kind: "load-problem", message, output: failure.output, place };
    });
}
