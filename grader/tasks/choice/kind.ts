import type { ChoiceTask } from "../../../schemas/tasks/answers.ts";
import { listOf } from "../../core/words.ts";
import type { Kind } from "../kind.ts";
export const optionList = (task: ChoiceTask): string => listOf(Object.keys(task.options), "or");

export const choiceKind: Kind<ChoiceTask> = {
  details: (task) => [`Give one of ${optionList(task)}.`],
  answerForm: () => ({ type: "text" }),
  quotedAs: "An option",
  publicPart: (task) => ({
    ...task,
    options: Object.fromEntries(Object.entries(task.options).map(([key, { text }]) => [key, { text }])),
  }),
};
