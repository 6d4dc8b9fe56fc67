import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import type { EditionRules } from "../edition/rules.ts";
import { unchecked } from "../edition/verdicts.ts";
import { numbersOf } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import { guessNote } from "../values/guesses.ts";
import { HOLDS_NAN, readValue } from "./read.ts";

export const valueEdition: EditionRules<ValueTask> = {
  async checkForm({ task, subject }) {
    const reading = await readValue(task, subject);
    if ("status" in reading) return reading;
    const { value, guesses = [], doubt } = reading;
    const answer = formatValue(value, 8);
    if (numbersOf(value).some(Number.isNaN)) return { status: "fail", message: HOLDS_NAN, answer };
    return { ...unchecked(), answer, notes: [...guesses.map(guessNote), ...(doubt ? [doubt] : [])] };
  },
};
