/** Whether a stated or Monte Carlo tolerance lets a blind guess or a named mistake through. */
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import { haveSameLengths, numbersOf, partOf, partsOf, REAL, toleranceOf } from "../values/compare.ts";
import { formatNumber } from "../values/format.ts";
import { type Entry, entriesOf, partsUnlike, type ValueKey } from "./key.ts";

/** A guess that is within this share of the true value is a fair answer. */
const FAIR_GUESS = 0.1;
/** A mistake often moves one field a lot and the others a little. Within this share, it leaves a field alone. */
const SIDE_EFFECT = 0.25;

/** What a student could write down with no work: 0, a half, a power of ten, or a round number from a prompt. */
function roundGuesses(prompts: string[]): number[] {
  const printed = prompts.flatMap(
    (prompt) => prompt.match(/(?<!within |[\w.])\d+(?:\.\d+)?(?![\d%]|,\d)/g) ?? [],
  );
  return [...new Set([0, 0.5, 1, 0.1, 0.01, 10, 100, ...printed.map(Number)])];
}

/**
 * Whether these numbers pass for a part although one is off by more than `share` of the truth. One that is within
 * a quarter of the tolerance does not count, since a key of 0.001 ± 0.02 is as good as 0.
 */
function slipsThrough(entries: Entry[], numbers: number[], share: number): boolean {
  const errors = entries.map(({ right, index }) => Math.abs(numbers[index] - right));
  return (
    entries.every(({ allowed }, at) => errors[at] <= allowed) &&
    entries.some(({ right, allowed }, at) => errors[at] > Math.max(share * Math.abs(right), allowed / 4))
  );
}

export function* loosenessProblems(task: ValueTask, key: ValueKey, prompts: string[]): Generator<string> {
  const remedy = task.monte_carlo
    ? "Ask for more draws."
    : "Tighten the tolerance, and ask for more draws if need be.";
  for (const part of partsOf(task.returns ?? REAL)) {
    if (!task.monte_carlo && !toleranceOf(task, part)) continue;
    const entries = entriesOf(task, key).filter((entry) => entry.part === part);
    const right = partOf(key.right, part);
    const passes = `passes for ${part || "the answer"}, which is ${numbersOf(right)
      .map((x) => formatNumber(x, 3))
      .join(", ")}. ${remedy}`;
    const guess = roundGuesses(prompts).find((one) =>
      slipsThrough(
        entries,
        entries.map(() => one),
        FAIR_GUESS,
      ),
    );
    if (guess !== undefined) yield `A blind guess of ${guess} ${passes}`;
    for (const [name, value] of key.mistakes) {
      const own = partOf(value, part);
      // One that passes in every part is reported when it is marked.
      const isCaught = partsUnlike(task, key, value, key.right).length > 0;
      if (isCaught && haveSameLengths(own, right) && slipsThrough(entries, numbersOf(own), SIDE_EFFECT))
        yield `The mistake ${name} ${passes}`;
    }
  }
}
