import { sum } from "../../../reference/numerics/arrays.ts";
import type { Numeric } from "../../../schemas/shape.ts";
import type { ChainTask, RandomTask } from "../../../schemas/tasks/random.ts";
import { GradeError, messageOf } from "../../core/errors.ts";
import { translateLogDensity } from "../formulas/translate.ts";
import type { AuthorCode } from "../kind.ts";
import { readShape } from "../values/read-shape.ts";
import { type Arguments, countParameter, drawsPerCall, type Setting, startParameter } from "./setting.ts";
import { buildTarget } from "./target.ts";
import { thinnedDraws } from "./target-draws.ts";
import { ROUND_SIZES } from "./three-strikes.ts";

type Written = ChainTask["settings"][number];

function demand(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new GradeError(complaint);
}

function argumentsOf(task: RandomTask, { args, target }: Written): Arguments {
  for (const name of Object.keys(args)) {
    demand(Object.hasOwn(task.parameters, name), `${name} is not one of the task's parameters.`);
  }
  const read: Arguments = {};
  for (const [name, shape] of Object.entries(task.parameters)) {
    const given = args[name];
    if (task.kind === "chain" && name === startParameter(task)) {
      demand((given === undefined) !== (target === undefined), `give either a target or ${name}.`);
      if (given === undefined) continue;
    }
    demand(given !== undefined, `args needs a value for ${name}.`);
    const isFormula = typeof given === "object" && !Array.isArray(given);
    demand(
      isFormula === (shape.type === "function"),
      isFormula ? `${name} is not a function, so give numbers.` : `${name} needs variables and a formula.`,
    );
    if (isFormula)
      read[name] = {
        ...translateLogDensity(given),
        formula: `(${given.variables.join(", ")}) -> ${given.formula}`,
      };
    else if (shape.type !== "function") {
      const reading = readShape(given, shape);
      if (reading.problem !== undefined) throw new GradeError(`${name} does not fit. ${reading.problem}`);
      read[name] = reading.value as Numeric;
    }
  }
  return read;
}

function dimensionOf({ coordinates }: RandomTask, { target }: Written): number | undefined {
  if (target?.distribution !== "draws") return target && buildTarget(target).marginals.length;
  demand(coordinates, `give coordinates, which name the columns of ${target.file}.`);
  return coordinates.length;
}

/** The walkers and dimension of a state, from the target, a fixed start or the declared shape. */
function sizeOfState(task: RandomTask, written: Written, args: Arguments): [number, number] {
  const dimension = dimensionOf(task, written);
  if (task.kind === "sampler") {
    const columns = task.returns?.type === "matrix" ? task.returns.columns : 1;
    const declared = typeof columns === "string" ? args[columns] : columns;
    const size = dimension ?? task.coordinates?.length ?? declared;
    demand(typeof size === "number", "without a target, name the coordinates of a draw.");
    return [1, size];
  }
  const name = startParameter(task);
  const type = task.parameters[name]?.type;
  demand(type && type !== "function", `a chain needs a numeric parameter ${name}, or a start_parameter.`);
  if (dimension === undefined) {
    demand(task.judged_by !== "target", "with judged_by: target, every setting needs a target.");
    const start = args[name] as Numeric;
    const walkers = type === "matrix" ? (start as number[][]).length : 1;
    return [walkers, [start].flat(2).length / walkers];
  }
  demand(
    (type === "matrix") === (written.walkers !== undefined),
    `give walkers just if ${name} is a matrix.`,
  );
  const fits = type === "vector" || type === "matrix" || (type === "real" && dimension === 1);
  demand(fits, `${name} cannot hold a draw from the target. Make it a vector.`);
  return [written.walkers ?? 1, dimension];
}

function prepareSetting(task: RandomTask, written: Written): Setting {
  const args = argumentsOf(task, written);
  const count = countParameter(task);
  const length = args[count];
  demand(
    typeof length === "number" && Number.isInteger(length) && length >= 3,
    `${count} must be a parameter (or name another as count_parameter), and a whole number from 3 up.`,
  );
  const [walkers, dimension] = sizeOfState(task, written, args);
  demand(
    [walkers, dimension].every((size) => size !== length && size !== length + 1),
    `change ${count}: with ${length}, the rows of a reply cannot be told from its columns.`,
  );
  demand(
    (task.coordinates?.length ?? dimension) === dimension,
    `the task names ${task.coordinates?.length} coordinates, but here there are ${dimension}.`,
  );
  const coordinates = task.coordinates ?? Array.from({ length: dimension }, (_, i) => `coordinate ${i + 1}`);
  const runs = written.runs ?? (task.kind === "chain" ? 1000 : 1);
  const target = written.target?.distribution === "draws" ? undefined : written.target;
  return { args, target, runs, length, walkers, coordinates };
}

export function prepareSettings(task: RandomTask): Setting[] {
  return task.settings.map((written, index) => {
    try {
      return prepareSetting(task, written);
    } catch (error) {
      if (!(error instanceof GradeError || error instanceof RangeError)) throw error;
      throw new GradeError(`In setting ${index + 1} of ${task.name}: ${messageOf(error)}`);
    }
  });
}

/** The settings, with the draws of each target that is given as a file. */
export async function withPools(
  task: RandomTask,
  settings: Setting[],
  author: AuthorCode,
): Promise<Setting[]> {
  const pooled: Setting[] = [];
  for (const [index, setting] of settings.entries()) {
    const { target } = task.settings[index];
    const count = sum(ROUND_SIZES) * setting.runs * drawsPerCall(task, setting);
    pooled.push(
      target?.distribution === "draws"
        ? { ...setting, pool: await thinnedDraws(target.file, setting.coordinates, count, author) }
        : setting,
    );
  }
  return pooled;
}
