/** Puts `given` numbers into an exercise's texts. */

import type { Given } from "../../../schemas/exercise.ts";
import { sha256 } from "../../core/hash.ts";
import { isRecord } from "../../core/json.ts";
import { listOf } from "../../core/words.ts";
import { publicPart } from "../../tasks/kinds.ts";
import type { Question } from "../course.ts";
import type { Template, Variant } from "./variant.ts";

const PLACEHOLDER = /\{\{ *([A-Za-z]\w*) *\}\}/g;
/** TeX that takes an argument next. Without braces, `x^12` would raise only the 1. */
const TAKES_ARGUMENT =
  /(?:\^|[\w}]_|\\(?:sqrt|[dt]?frac|[dt]?binom)|\\[dt]?(?:frac|binom)\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})$/;

const shown = (value: Given[string]): string => [value].flat().join(", ");

/** The names between double braces, anywhere in some plain data. */
export const placeholdersIn = (content: unknown): string[] =>
  [...JSON.stringify(content ?? "").matchAll(PLACEHOLDER)].map(([, name]) => name);

function fillText(text: string, given: Given): string {
  return text.replace(PLACEHOLDER, (whole, name: string, at: number) => {
    if (!Object.hasOwn(given, name)) return whole;
    const isArgument = TAKES_ARGUMENT.test(text.slice(Math.max(0, at - 200), at));
    return isArgument ? `{${shown(given[name])}}` : shown(given[name]);
  });
}

/** A copy of some plain data, with every text filled in. */
export function fillIn<Content>(content: Content, given: Given): Content {
  const fill = (part: unknown): unknown => {
    if (typeof part === "string") return fillText(part, given);
    if (Array.isArray(part)) return part.map(fill);
    if (!isRecord(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, fill(value)]));
  };
  return fill(content) as Content;
}

/** A name that the course has gained since the variant was drawn keeps its plain value. */
export const givenOf = (template: Template, variant: Variant): Given => ({
  ...template.given,
  ...variant.given,
});

/** A variant's texts. A worked solution that was written for the plain numbers says so. */
export function textsOf(template: Template, variant: Variant, plain: Question): Template["texts"] {
  const texts = fillIn(template.texts, givenOf(template, variant));
  // A course that takes a built-in exercise may have set other points.
  const tasks = texts.tasks.map((task, index) => ({ ...task, points: plain.tasks[index].points }));
  const { workedSolution } = template.texts;
  if (!workedSolution || placeholdersIn(workedSolution).some((name) => name in template.given))
    return { ...texts, tasks };
  const numbers = Object.entries(template.given).flatMap(([name, value]) =>
    typeof value === "string" ? [] : [`\`${name} = ${shown(value)}\``],
  );
  const note = `This solves the plain version, with its own ${numbers.length > 0 ? `numbers: ${listOf(numbers)}` : "data"}.`;
  return { ...texts, tasks, workedSolution: `${note}\n\n${workedSolution}` };
}

export function questionOf(template: Template, variant: Variant, plain: Question): Question {
  const { title, statement, hints, tasks } = textsOf(template, variant, plain);
  const hashes = Object.entries(variant.files).map(([name, text]) => [name, sha256(text)]);
  const dataHashes = { ...plain.dataHashes, ...Object.fromEntries(hashes) };
  return { ...plain, title, statement, hints, dataHashes, tasks: tasks.map(publicPart) };
}
