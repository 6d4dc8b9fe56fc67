import type { Value } from "../../../schemas/shape.ts";
import type { ValueTask } from "../../../schemas/tasks/answers.ts";
import { GradeError } from "../../core/errors.ts";
import type { Reply } from "../../core/program.ts";
import { authorValue } from "../failure.ts";
import type { AuthorCode } from "../kind.ts";
import { mapNumbers, numbersOf, partOf, partsOf, REAL, ROUNDING_DUST } from "../values/compare.ts";
import { formatValue } from "../values/format.ts";
import type { ValueKey } from "./key.ts";
import { valueOnDemand } from "./on-demand.ts";

function finiteValue(task: ValueTask, reply: Reply, whose: string): Value {
  const value = authorValue(reply, task.returns ?? REAL, whose);
  if (numbersOf(value).every(Number.isFinite)) return value;
  throw new GradeError(`${whose} is ${formatValue(value)}, but a value must be finite.`);
}

/** A number such as 2e-17 is 0 where a known answer says so. Without one it may be a true, tiny probability. */
function withTrueZeros({ known = [], returns = REAL }: ValueTask, value: Value): Value {
  const pins = known.map(({ answer }) =>
    partsOf(returns).flatMap((part) => numbersOf(partOf(answer as Value, part))),
  );
  return mapNumbers(value, (x, at) =>
    Math.abs(x) <= ROUNDING_DUST && pins.some((pin) => pin[at] === 0) ? 0 : x,
  );
}

async function solve(task: ValueTask, author: AuthorCode): Promise<Omit<ValueKey, "mistakes">> {
  if (!task.monte_carlo)
    return {
      right: withTrueZeros(task, finiteValue(task, await (await author.solution()).read(), "The solution")),
    };
  const { keyFromRuns, RERUNS } = await valueOnDemand.monteCarlo();
  const runs: Value[] = [];
  for (let seed = 1; seed <= RERUNS; seed++)
    runs.push(finiteValue(task, await author.solutionOnSeed(seed), `On seed ${seed}, the solution`));
  return keyFromRuns(runs);
}

export async function prepareKey(task: ValueTask, author: AuthorCode): Promise<ValueKey> {
  const key: ValueKey = { ...(await solve(task, author)), mistakes: [] };
  for (const name of Object.keys(task.mistakes ?? {}))
    key.mistakes.push([
      name,
      finiteValue(task, await (await author.mistake(name)).read(), `The mistake ${name}`),
    ]);
  return key;
}
