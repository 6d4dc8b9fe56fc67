import type { TextTask } from "../../../schemas/tasks/written.ts";
import { failureVerdict, NOT_ATTEMPTED } from "../failure.ts";
import type { Judge } from "../kind.ts";
import { formatValue } from "../values/format.ts";
import { awaitingMarker } from "./answer.ts";
import { rubricBreaches } from "./rubric.ts";

/** A string in an indented block of code has a margin, which Markdown would take for a listing. */
function withoutMargin(text: string): string {
  const margins = Array.from(text.matchAll(/\n([ \t]*)\S/g), ([, margin]) => margin.length);
  const margin = margins.reduce((least, one) => Math.min(least, one), text.length);
  return text.replace(/\n[ \t]+/g, (start) => `\n${start.slice(1 + margin)}`).trim();
}

/** Without a raw string, the `\t` of `\theta` and the `\b` of `\beta` arrive as control characters. */
const SWALLOWED_COMMAND =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is looked for
  /[\x07\x08\f\v](?=[a-z])|\t(?=heta|au\b|au[_^]|imes|ext|ilde|frac|o\b)|\r(?=ho|ight|angle|m\b)|(?<!\$\$|\\\\)\n(?=u\b|u[_^]|eq\b|abla)/g;
const withBackslashes = (text: string): string =>
  text.replace(/\$\$[^$]+\$\$|\$[^$]+\$/g, (tex) =>
    tex.replace(SWALLOWED_COMMAND, (control) => `\\${"abtnvfr"[control.charCodeAt(0) - 7]}`),
  );

export const textJudge: Judge<TextTask, null> = {
  breaches: rubricBreaches,
  prepare: async () => null,

  async judge({ subject }) {
    const reply = await subject.read();
    if (reply.failure) return failureVerdict(reply.failure);
    const lines = [reply.value ?? ""]
      .flat()
      .map((line) => (typeof line === "string" ? line : formatValue(line)));
    const answer = withoutMargin(lines.map(withBackslashes).join("\n"));
    return answer === "" ? NOT_ATTEMPTED : awaitingMarker(answer);
  },

  audit: async () => [],
};
