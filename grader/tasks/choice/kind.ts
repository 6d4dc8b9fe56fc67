import type { ChoiceTask } from "../../../schemas/tasks/answers.ts";
import { listOf } from "../../core/words.ts";
import type { Kind } from "../kind.ts";

export const whatToGive = ({ options, several }: ChoiceTask): string =>
  several
    ? `a list of all that apply, from ${listOf(Object.keys(options))}`
    : `one of ${listOf(Object.keys(options), "or")}`;

export const choiceKind: Kind<ChoiceTask> = {
  details: (task) => [`Give ${whatToGive(task)}.`],
  answerForm: () => ({ type: "text" }),
  quotedAs: "An option",
  changeMarkdown({ options }, change) {
    for (const [key, option] of Object.entries(options)) option.text = change(option.text, "options", key);
  },
  publicPart: (task) => ({
    ...task,
    options: Object.fromEntries(
      Object.entries(task.options).map(([key, { text, also }]) => [key, { text, also }]),
    ),
  }),
};
