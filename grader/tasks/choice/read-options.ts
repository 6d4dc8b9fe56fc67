/** Which options an answer means. */
import type { ChoiceTask } from "../../../schemas/tasks/answers.ts";
import type { Raw } from "../../core/program.ts";

/** Endings that differ across the Atlantic: marginalize, analyze, behavior, center, modeling. */
const AMERICAN = /(?<=\p{L}{2}[iy])z(?=[aei])|(?<=\p{L}{3})(?:or|ter)(?=s?\b)|(?<=\p{L}{2}e)l(?=ing|ed)/gu;
const BRITISH: Record<string, string> = { z: "s", or: "our", ter: "tre", l: "ll" };

const textsOf = ({ options }: ChoiceTask, key: string): string[] => [
  options[key].text,
  ...(options[key].also ?? []),
];

const simplified = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(AMERICAN, (ending) => BRITISH[ending])
    .replace(/[\s\p{Cf}()[\]$_"'‘’“”]/gu, "")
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
    labels.includes(simplified(other)) ||
    textsOf(task, other).some((own) => simplified(remark) === simplified(own));
  return keys.some((other) => other !== key && isNamed(other)) ? undefined : key;
}

/** The option meant by its key, as `b`, `(B)` or `option b`, by its text, or by both. */
export function chosenOption(task: ChoiceTask, raw: Raw): string | undefined {
  const { options } = task;
  if (typeof raw === "object") {
    const items = Object.values(raw ?? {});
    return items.length === 1 ? chosenOption(task, items[0]) : undefined;
  }
  const spellings = typeof raw === "boolean" ? [String(raw), raw ? "yes" : "no"] : [simplified(String(raw))];
  const keys = Object.keys(options);
  const withText = (key: string): string[] =>
    ["", key, `${key}.`, `${key}:`].flatMap((label) => textsOf(task, key).map((text) => label + text));
  return (
    keys.find((key) => spellings.includes(simplified(key))) ??
    keys.find((key) => withText(key).some((text) => spellings.includes(simplified(text)))) ??
    labelledOption(task, String(raw))
  );
}

const NO_OPTION = /^\s*(?:none|\[\s*\]|\(\s*\)|\{\s*\})\s*$/i;

/** The items of a typed list of options, as in `[a, c]`, `a and c` or `ac`. */
function typedItems({ options }: ChoiceTask, text: string): string[] {
  const items = text
    .replace(/^\s*c\(/, "")
    .split(/(?:[\s,;&+()[\]{}"']|\band\b)+/i)
    .filter(Boolean);
  const keys = Object.keys(options).map(simplified);
  // Words such as "bad" can be spelt from the keys too, but not in their order.
  const isRunTogether =
    items.length === 1 && keys.every((key) => key.length === 1) && [...items[0]].sort().join("") === items[0];
  return isRunTogether ? [...items[0]] : items;
}

/** The options that an answer to a task with `several` means, in the task's order, or undefined if any is unclear. */
export function chosenOptions(task: ChoiceTask, raw: Raw): string[] | undefined {
  const keysOf = (items: Raw[]): string[] | undefined => {
    const chosen = items.map((item) => chosenOption(task, item));
    return chosen.includes(undefined)
      ? undefined
      : Object.keys(task.options).filter((key) => chosen.includes(key));
  };
  if (typeof raw === "object") return raw === null ? undefined : keysOf(Object.values(raw));
  const text = String(raw);
  if (NO_OPTION.test(text)) return keysOf([raw]) ?? [];
  const items = typedItems(task, text);
  return items.length === 0
    ? undefined
    : (keysOf(items) ?? keysOf([raw]) ?? keysOf(text.replace(/^\[|\]$/g, "").split(/[,;]/)));
}
