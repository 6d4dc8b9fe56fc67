import type { TextTask } from "../../../schemas/tasks/answers.ts";
import type { Kind } from "../kind.ts";
export const textKind: Kind<TextTask> = {
  details: () => ["Answer in words. Your instructor marks this."],
  answerForm: () => ({ type: "text" }),
  quotedAs: "A written answer",
  isManual: true,
  isUnpinnable: true,
};
