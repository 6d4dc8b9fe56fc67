import type { ChoiceTask } from "../../../schemas/tasks/answers.ts";
import type { EditionRules } from "../edition/rules.ts";
import { unchecked } from "../edition/verdicts.ts";
import { named, readChoice } from "./judge.ts";

export const choiceEdition: EditionRules<ChoiceTask> = {
  // Authors tend to list other wordings for the right option alone.
  discreet: (task) => ({
    ...task,
    options: Object.fromEntries(Object.entries(task.options).map(([key, { text }]) => [key, { text }])),
  }),

  async checkForm({ task, subject }) {
    const chosen = await readChoice(task, subject);
    return "status" in chosen ? chosen : { ...unchecked(), answer: named(chosen) };
  },
};
