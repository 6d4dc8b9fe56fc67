import type { TextTask } from "../../../schemas/tasks/answers.ts";
import { failureVerdict, NOT_ATTEMPTED } from "../failure.ts";
import type { Judge } from "../kind.ts";
import { formatValue } from "../values/format.ts";

const MAX_TEXT_LENGTH = 100_000;

export const textJudge: Judge<TextTask, null> = {
  prepare: async () => null,

  async judge({ subject }) {
    const reply = await subject.read();
    if (reply.failure) return failureVerdict(reply.failure);
    const lines = [reply.value ?? ""].flat();
    const answer = lines
      .map((line) => formatValue(line))
      .join("\n")
      .trim();
    if (answer === "") return NOT_ATTEMPTED;
    if (answer.length > MAX_TEXT_LENGTH) {
      return { status: "error", message: `A written answer can have at most ${MAX_TEXT_LENGTH} characters.` };
    }
    return { status: "manual", answer, message: "Your instructor marks this." };
  },

  audit: async () => [],
};
