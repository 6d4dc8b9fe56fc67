import type { ChoiceTask } from "../../../schemas/tasks/answers.ts";
import { GradeError } from "../../core/errors.ts";
import type { Raw } from "../../core/program.ts";
import { shorten } from "../../core/words.ts";
import { authorRaw, failureVerdict } from "../failure.ts";
import type { Judge } from "../kind.ts";
import { formatValue } from "../values/format.ts";
import { optionList } from "./kind.ts";

const simplified = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s()[\]$_"']/g, "")
    .replace(/^option|[.:]$/g, "");

/** A label that is set off from the words after it, as in `b) none`, `B: none` or `b, because`. */
const LABEL_THEN_WORDS = /^\s*(?:option )?\(?(\w+)(?:\)[.:,]?|[.:]| [-–—]|,?(?= because\b))\s+(\S.*)$/is;

/** The option whose label comes before a remark, unless the remark could name another. */
function labelledOption(task: ChoiceTask, text: string): string | undefined {
  const [, label, remark] = LABEL_THEN_WORDS.exec(text) ?? [];
  const keys = Object.keys(task.options);
  const key = label && keys.find((one) => simplified(one) === simplified(label));
  if (!key) return undefined;
  const words = remark.toLowerCase().split(/[\s,;/]+/);
  // A bare "a" is the article, unless it ends the remark.
  const labels = words.filter((word, at) => word !== "a" || at === words.length - 1).map(simplified);
  const isNamed = (other: string): boolean =>
    labels.includes(simplified(other)) || simplified(remark) === simplified(task.options[other].text);
  return keys.some((other) => other !== key && isNamed(other)) ? undefined : key;
}

/** The option meant by its key, as `b`, `(B)` or `option b`, by its text, or by both. */
function chosenOption(task: ChoiceTask, raw: Raw): string | undefined {
  const { options } = task;
  if (typeof raw === "object") {
    const items = Object.values(raw ?? {});
    return items.length === 1 ? chosenOption(task, items[0]) : undefined;
  }
  const spellings = typeof raw === "boolean" ? [String(raw), raw ? "yes" : "no"] : [simplified(String(raw))];
  const keys = Object.keys(options);
  const withText = (key: string): string[] =>
    ["", key, `${key}.`, `${key}:`].map((label) => label + options[key].text);
  return (
    keys.find((key) => spellings.includes(simplified(key))) ??
    keys.find((key) => withText(key).some((text) => spellings.includes(simplified(text)))) ??
    labelledOption(task, String(raw))
  );
}

/** The prepared form is the key of the right option. */
export const choiceJudge: Judge<ChoiceTask, string> = {
  async prepare(task, author) {
    const right = chosenOption(task, authorRaw(await (await author.solution()).read(), "The solution"));
    if (right === undefined) throw new GradeError(`The solution must be one of ${optionList(task)}.`);
    return right;
  },

  async judge({ task, prepared: right, subject }) {
    const reply = await subject.read();
    if (reply.failure) return failureVerdict(reply.failure);
    const answer = chosenOption(task, reply.value);
    if (answer === undefined) {
      const given = shorten(formatValue(reply.value), 60);
      return { status: "error", message: `"${given}" is not an option. Give one of ${optionList(task)}.` };
    }
    if (answer === right) return { status: "pass", answer };
    return {
      status: "fail",
      answer,
      message: task.options[answer].why_not ?? "This is not the right option.",
    };
  },

  async audit({ task, prepared: right }) {
    const unexplained = Object.keys(task.options).filter(
      (key) => key !== right && !task.options[key].why_not,
    );
    return [
      ...(task.known ?? [])
        .filter((pin) => String(pin.answer) !== right)
        .map((pin) => `The solution chooses ${right}, but the known answer is ${pin.answer}.`),
      ...unexplained.map((key) => `Option ${key} is wrong, but has no why_not to tell the student why.`),
      ...(task.options[right].why_not ? [`The solution chooses ${right}, which has a why_not.`] : []),
    ];
  },
};
