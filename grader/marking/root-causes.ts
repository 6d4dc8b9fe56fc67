/** What is said when a task loses marks through some other statement: the cause once, with its remedy. */

import type { Cause, Notice, TaskResult } from "../../schemas/result.ts";
import { describePlace } from "../core/place.ts";
import type { Loaded, LoadProblem, Replacement } from "../core/program.ts";
import { listOf } from "../core/words.ts";
import { failureVerdict } from "../tasks/failure.ts";
import type { Verdict } from "../tasks/kind.ts";

/** What became of a statement that was blocked, and what to do about it. */
const OBSTACLES: Partial<Record<Cause, { outcome: string; remedy: string }>> = {
  "time-limit": {
    outcome: "ran out of time",
    remedy: "Shorten the run, hand in its results as a file, or allow more with --load-seconds.",
  },
  "memory-limit": {
    outcome: "ran out of memory",
    remedy: "Keep less at a time, or allow more with --memory-mb.",
  },
  "busy-machine": {
    outcome: "was stopped on a busy machine",
    remedy: "Mark it again when the machine has less to do.",
  },
  stuck: {
    outcome: "was stuck in a loop",
    remedy: "If that loop does end, --rerun gives it the task's full time.",
  },
  stalled: {
    outcome: "waited for something",
    remedy: "Take out any sleep, and any wait for input or for another process.",
  },
  "missing-package": { outcome: "lacks a package", remedy: "Install it where the work is marked." },
  "old-package": {
    outcome: "asks a package for something that it lacks",
    remedy: "Check the spelling. If it is right, the package here is another version than the code needs.",
  },
  network: {
    outcome: "needs the network",
    remedy: "There is no network during marking: hand in a copy of the data.",
  },
  "missing-file": { outcome: "lacks a file", remedy: "Hand in the file beside your code." },
  "missing-tool": {
    outcome: "lacks a compiler or another program",
    remedy: "Install that program where the work is marked.",
  },
};

export const remedyFor = (cause: Cause | undefined): string[] => {
  const remedy = cause && OBSTACLES[cause]?.remedy;
  return remedy ? [remedy] : [];
};

/** For a task that needs a statement which failed. Only marks that it has earned are kept from the verdict so far. */
export function blockedVerdict(root: LoadProblem, earned?: Verdict): Verdict {
  const { status, cause, missingPackage } = failureVerdict(root.failure);
  if (status === "missing") return failureVerdict(root.failure);
  const outcome = missingPackage
    ? `lacks the package ${missingPackage}`
    : ((cause && OBSTACLES[cause]?.outcome) ?? "failed");
  const message = `It needs ${describePlace(root.place)}, which ${outcome}.`;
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
    notes: late && [
      `${late.name} is defined only later, at ${describePlace(late.place)}. Code runs from top to bottom.`,
    ],
  };
}

/** Says which definitions were replaced. A placeholder that replaced an answer is not a task left undone. */
export function withReplacements(verdict: Verdict, replacements: Replacement[]): Verdict {
  const sentences = replacements.map(
    ({ name, earlier, later }) =>
      `${name} is defined at ${describePlace(earlier)} and again at ${describePlace(later)}. The later one counts.`,
  );
  if (sentences.length === 0) return verdict;
  if (verdict.cause !== "not-attempted")
    return { ...verdict, notes: [...(verdict.notes ?? []), ...sentences] };
  return { ...verdict, cause: "misplaced", message: `${sentences.join(" ")} Remove the placeholder.` };
}

/** `blocked` gives the tasks that each problem cost marks. */
export function problemNotices(problems: LoadProblem[], blocked: Map<LoadProblem, TaskResult[]>): Notice[] {
  const roots = new Set([...problems.filter(({ root }) => !root), ...blocked.keys()]);
  return [...roots]
    .filter(({ failure }) => failure.kind !== "unimplemented")
    .map((problem) => {
      const { message, cause, output } = problem.failure;
      const names = blocked.get(problem)?.map(({ name }) => name) ?? [];
      const effect = names.length > 0 ? [...remedyFor(cause), `It blocks ${listOf(names)}.`] : [];
      const sentence = effect.length > 0 && !/[.?!]$/.test(message) ? `${message}.` : message;
      return { kind: "load-problem", message: [sentence, ...effect].join(" "), output, place: problem.place };
    });
}
