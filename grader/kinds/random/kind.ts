import type { RandomTask } from "../../../schemas/tasks/random.ts";
import type { Kind } from "../kind.ts";
import { mistakeProfile, repeatingCall } from "./diagnose.ts";
import { explainFailure, mostTelling } from "./feedback.ts";
import { type Examine, planRound, playRound } from "./round.ts";
import type { Setting } from "./setting.ts";
import { levelsFor, playUntilDecided } from "./three-strikes.ts";

export type RandomKind = Kind<RandomTask, Setting[]>;

/** Samplers and chains differ in what a round counts, and are otherwise judged alike. */
export const randomKind = (examine: Examine): RandomKind => ({
  async prepare(task, model) {
    await model.solution();
    for (const name of Object.keys(task.mistakes ?? {})) await model.mistake(name);
    // It loads the formula parser, which marking does not need.
    return (await import("./prepare.ts")).prepareSettings(task);
  },

  warmUp: (attempt) => planRound(attempt, 0),

  async workAhead(attempt) {
    for (const name of Object.keys(attempt.task.mistakes ?? {})) {
      // A chain may count its start as one of its states, and so take a step fewer.
      for (const stepsShort of attempt.task.kind === "chain" ? [0, 1] : [0])
        await mistakeProfile({ ...attempt, examine }, name, stepsShort);
    }
  },

  async judge(given) {
    const attempt = { ...given, examine };
    const { passed, last } = await playUntilDecided(levelsFor(attempt.exerciseTasks), (round) =>
      playRound(attempt, attempt.subject, round),
    );
    const verdict = passed ? { status: "pass" as const } : await explainFailure(attempt, last);
    if (!attempt.wantsFigures || last.fault) return verdict;
    const { figuresOf } = await import("./figures.ts");
    return {
      ...verdict,
      figures: await figuresOf(attempt, passed ? last.samples[0] : mostTelling(last.samples)),
    };
  },

  async audit(attempt) {
    const repeating = await repeatingCall({ ...attempt, examine });
    return repeating ? ["The solution fixes its own seed, so its calls are not independent."] : [];
  },
});
