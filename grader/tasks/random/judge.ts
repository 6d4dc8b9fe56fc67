import type { RandomTask } from "../../../schemas/tasks/random.ts";
import type { Judge } from "../kind.ts";
import { loadAuthorCode } from "../load-author-code.ts";
import { tasksOnDemand } from "../on-demand.ts";
import { mistakeProfile, repeatingCall } from "./diagnose.ts";
import { explainFailure, mostTelling } from "./feedback.ts";
import type { RandomChecks } from "./laws.ts";
import { type Examine, planRound, playRound } from "./round.ts";
import type { Setting } from "./setting.ts";
import { levelsFor, playUntilDecided } from "./three-strikes.ts";

export type RandomJudge = Judge<RandomTask, Setting[]>;

/** Samplers and chains differ in what a round counts, and are otherwise judged alike. */
export const randomJudge = (examine: Examine): RandomJudge => ({
  async prepare(task, author) {
    await loadAuthorCode(task, author);
    // It loads the formula parser, which marking does not need.
    const { prepareSettings, withPools } = await tasksOnDemand.randomSettings();
    const settings = await withPools(task, prepareSettings(task), author);
    const { always, usually } = await author.checks<RandomChecks>();
    return always || usually ? settings.map((setting) => ({ ...setting, hasLaws: true })) : settings;
  },

  warmUp: (judging) => planRound(judging, 0),

  async workAhead(judging) {
    for (const name of Object.keys(judging.task.mistakes ?? {})) {
      // A chain may count its start as one of its states, and so take a step fewer.
      for (const stepsShort of judging.task.kind === "chain" ? [0, 1] : [0])
        await mistakeProfile({ ...judging, examine }, name, stepsShort);
    }
  },

  async judge(given) {
    const judging = { ...given, examine };
    const { passed, last } = await playUntilDecided(levelsFor(judging.exerciseTasks), (round) =>
      playRound(judging, judging.subject, round),
    );
    const verdict = passed ? { status: "pass" as const } : await explainFailure(judging, last);
    if (!judging.wantsFigures || last.fault) return verdict;
    const { figuresOf } = await tasksOnDemand.randomFigures();
    return {
      ...verdict,
      figures: await figuresOf(judging, passed ? last.outcomes[0] : mostTelling(last.outcomes)),
    };
  },

  async audit(judging) {
    const repeating = await repeatingCall({ ...judging, examine });
    return repeating ? ["The solution fixes its own seed, so its calls are not independent."] : [];
  },
});
