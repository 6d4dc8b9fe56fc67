import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import type { EditionRules } from "../edition/rules.ts";
import { unchecked } from "../edition/verdicts.ts";
import { assessMixing } from "./assess.ts";
import { describeMixing, describeSample, labelTheWalkers } from "./feedback.ts";
import { judgeDraws, type PreparedDraws } from "./judge.ts";
import { bestReading, notesOn } from "./judge-tables.ts";
import { DEFAULT_MIN_ESS } from "./kind.ts";

export const drawsEdition: EditionRules<DrawsTask, string[], PreparedDraws> = {
  // The task's columns, with each vector as its elements.
  form: (_task, { names }) => names,

  checkForm: ({ task, subject, machine, form: names }) =>
    judgeDraws({ subject, wanted: { names }, machine }, (tables) => {
      const minEss = task.min_ess ?? DEFAULT_MIN_ESS;
      const assessed = bestReading(tables, (sample) => assessMixing(sample, names.length, minEss));
      const { reading, assessment } = assessed;
      const labelling = reading.unlabelledWalkers ? [labelTheWalkers(reading.unlabelledWalkers)] : [];
      const notes = [...notesOn(tables, assessed), ...labelling];
      if (task.feedback === "format") return { ...unchecked(), answer: describeSample(reading), notes };
      const answer = describeSample(reading, assessment);
      if (assessment.finding === "right") return { ...unchecked("The draws have mixed."), answer, notes };
      return {
        status: "fail",
        message: describeMixing(assessment, { ...reading, names, minEss }),
        answer,
        notes,
      };
    }),
};
