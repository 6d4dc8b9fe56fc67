/** What an edition says when it has no key. */
import { isDeepStrictEqual } from "node:util";
import { isBlamedOn } from "../../../schemas/causes.ts";
import type { Tolerance } from "../../../schemas/tasks/common.ts";
import { countOf } from "../../core/words.ts";
import type { Verdict } from "../kind.ts";
import { type Closeness, within } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import type { Example, FormChecks } from "./rules.ts";

export const unchecked = (message = "Has the right form."): Verdict => ({ status: "unchecked", message });

export const passesExamples = (count: number): Verdict =>
  count === 0 ? unchecked() : unchecked(`Passes ${countOf(count, "example")}.`);

export const failsExample = (counterexample: Verdict["counterexample"], notes?: string[]): Verdict => ({
  status: "fail",
  message: "This does not agree with a public example.",
  counterexample,
  notes,
});

/** A right answer is within the task's tolerance of the solution, and that is within the example's own of it. */
export function closeToExample({ tolerance = {} }: Example, ofTask: Tolerance): Closeness {
  const sum = (key: keyof Tolerance): number => (tolerance[key] ?? 1e-9) + (ofTask[key] ?? 0);
  return within({ absolute: sum("absolute"), relative: sum("relative") });
}

/** The index of the example that fixes the constant for one: the first that differs from it only in `free`. */
export function anchorOf(examples: Example[], example: Example, free: string[]): number {
  const fixed = ({ args = {} }: Example) =>
    Object.fromEntries(Object.entries(args).filter(([name]) => !free.includes(name)));
  return examples.findIndex(
    (other) => other.answer !== -Infinity && isDeepStrictEqual(fixed(other), fixed(example)),
  );
}

const MADE_UP = "This input was made up from the question alone. If the question rules it out, ignore this.";

/** Whether a fault is the same on any input. */
const needsNoInput = ({ status, cause, counterexample }: Verdict): boolean =>
  status === "missing" || !counterexample || (isBlamedOn("blocked", cause) && cause !== "memory-limit");

/**
 * The verdict on code that passes its examples, from its fault, if any, on each made-up input that it was given.
 * Some of those may be inputs that a right answer refuses, so only failing on all of them is an error.
 */
export function verdictOnMadeUp(
  faults: (Verdict | undefined)[],
  { examples, isLenient }: FormChecks,
): Verdict {
  const found = faults.filter((fault) => fault !== undefined);
  const certain = found.find(needsNoInput);
  if (certain) return certain;
  const inOrder = passesExamples(examples.length);
  if (isLenient) return examples.length > 0 ? inOrder : unchecked("Found, but not tried.");
  const [first] = found;
  if (!first) return inOrder;
  if (found.length === faults.length && examples.length === 0) return { ...first, notes: [MADE_UP] };
  const { call, args } = first.counterexample ?? {};
  const warning = `It failed on ${found.length} of ${countOf(faults.length, "input")}, such as ${call ?? formatValue(args)}: ${first.message}`;
  return { ...inOrder, notes: [warning, MADE_UP] };
}
