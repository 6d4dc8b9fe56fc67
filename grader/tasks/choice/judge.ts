import type { ChoiceTask } from "../../../schemas/tasks/answers.ts";
import { GradeError } from "../../core/errors.ts";
import type { Raw, Subject } from "../../core/program.ts";
import { listOf, shorten } from "../../core/words.ts";
import { authorRaw, failureVerdict } from "../failure.ts";
import type { Judge, Verdict } from "../kind.ts";
import { formatValue } from "../values/format.ts";
import { whatToGive } from "./kind.ts";
import { chosenOption, chosenOptions } from "./read-options.ts";

/** The keys that an answer chooses, or undefined if it cannot be read. */
function keysIn(task: ChoiceTask, raw: Raw): string[] | undefined {
  if (task.several) return chosenOptions(task, raw);
  const key = chosenOption(task, raw);
  return key === undefined ? undefined : [key];
}

/** The keys that a student chooses, or the verdict on an answer that has none. */
export async function readChoice(task: ChoiceTask, subject: Subject): Promise<string[] | Verdict> {
  const reply = await subject.read();
  if (reply.failure) return failureVerdict(reply.failure);
  const message = `"${shorten(formatValue(reply.value), 60)}" is not an option. Give ${whatToGive(task)}.`;
  return keysIn(task, reply.value) ?? { status: "error", cause: "unreadable", message };
}

export const named = (keys: string[]): string => listOf(keys) || "none";

function wrongChoice({ options, several }: ChoiceTask, chosen: string[], right: string[]): Verdict {
  const [wrong] = chosen.filter((key) => !right.includes(key));
  const answer = chosen.map((key) => `${key}: ${options[key].text.trim()}`).join("; ") || "none";
  if (wrong === undefined) return { status: "fail", answer, message: "A right option is missing." };
  const reason = options[wrong].why_not ?? "This is not the right option.";
  return { status: "fail", answer, message: several ? `Option ${wrong} is wrong. ${reason}` : reason };
}

/** The prepared form is the key of the right option, or with `several` a list of keys. */
export const choiceJudge: Judge<ChoiceTask, string | string[]> = {
  async prepare(task, author) {
    const right = keysIn(task, authorRaw(await (await author.solution()).read(), "The solution"));
    if (!right) throw new GradeError(`The solution must be ${whatToGive(task)}.`);
    if (right.length === 0)
      throw new GradeError(
        'The solution chooses no option, so an empty answer would earn marks. Add an option "None of these".',
      );
    return task.several ? right : right[0];
  },

  async judge({ task, prepared, subject }) {
    const [chosen, right] = [await readChoice(task, subject), [prepared].flat()];
    if ("status" in chosen) return chosen;
    return named(chosen) === named(right)
      ? { status: "pass", answer: named(chosen) }
      : wrongChoice(task, chosen, right);
  },

  async audit({ task, prepared }) {
    const right = [prepared].flat();
    const { options, known = [] } = task;
    const misread = Object.keys(options).flatMap((key) =>
      (options[key].also ?? [])
        .filter((text) => chosenOption(task, text) !== key)
        .map((text) => `"${text}" is listed for option ${key}, but reads as another.`),
    );
    return [
      ...known
        .filter(({ answer }) => [answer].flat().map(String).sort().join() !== right.toSorted().join())
        .map(({ answer }) => `The solution chooses ${named(right)}, but the known answer is ${answer}.`),
      ...Object.keys(options)
        .filter((key) => !right.includes(key) && !options[key].why_not)
        .map((key) => `Option ${key} is wrong, but has no why_not to tell the student why.`),
      ...right
        .filter((key) => options[key].why_not)
        .map((key) => `The solution chooses ${key}, which has a why_not.`),
      ...misread,
    ];
  },
};
