import type { TextTask, WrittenTask } from "../../../schemas/tasks/written.ts";
import type { Kind } from "../kind.ts";

/** What the kinds that a person marks have in common. */
export const markedByHand = {
  isManual: true,
  isUnpinnable: true,
  changeMarkdown(task: WrittenTask, change: (markdown: string, key: string) => string): void {
    task.model_answer &&= change(task.model_answer, "model_answer");
  },
  publicPart: <Task extends WrittenTask>(task: Task): Task => ({
    ...task,
    rubric: undefined,
    model_answer: undefined,
  }),
};

export const textKind: Kind<TextTask> = {
  ...markedByHand,
  details: () => ["Answer in words. Your instructor marks this."],
  answerForm: () => ({ type: "text" }),
  quotedAs: "A written answer",
};
