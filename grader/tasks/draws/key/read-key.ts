import { requireThat } from "../../../../reference/domain.ts";
import { maximum } from "../../../../reference/numerics/arrays.ts";
import { seededRandom } from "../../../../reference/random.ts";
import { GradeError } from "../../../core/errors.ts";
import type { Machine } from "../../../core/launcher.ts";
import type { Subject } from "../../../core/program.ts";
import { type Held, isNamed, readHeld, toRaw } from "../input/held.ts";
import { readTables } from "../input/read.ts";
import { DrawsFailed, UnreadableDraws } from "../input/unreadable.ts";
import { mixingOf } from "../mixing.ts";
import { marginalStatistics } from "../statistics/marginal.ts";
import type { Mistake, Summary } from "../summary.ts";
import { type KeyDraws, keyDraws, keyFromDraws } from "./from-draws.ts";
import { keyFromTables } from "./from-tables.ts";
import type { Key } from "./key.ts";
import { posteriorOf } from "./tables.ts";

async function keyOf(subject: Subject, names: string[], machine: () => Machine): Promise<Key> {
  requireThat(names.length > 0 && !names.includes("joint"), "the task needs columns, and none called joint");
  const drawsIn = async (held: Held): Promise<KeyDraws> =>
    keyDraws(await readTables(held, { subject, wanted: { names, expandsVectors: true }, machine }));
  const held = await readHeld(subject, [...names, "joint"]);
  if (!isNamed(held) || !names.some((name) => isNamed(held[name]))) return keyFromDraws(await drawsIn(held));
  const { joint, ...marginals } = held;
  const { draws, ...table } = isNamed(joint) ? joint : { draws: undefined };
  const hasTable = joint && (!draws || "columns" in table);
  const posterior = posteriorOf(toRaw({ ...marginals, joint: hasTable ? table : null }), names);
  return keyFromTables(names, posterior, draws ? await drawsIn(draws) : undefined);
}

/** Reads the posterior that a model solution or a named mistake defines. Throws `GradeError` for a faulty one. */
export async function readKey(subject: Subject, names: string[], machine: () => Machine): Promise<Key> {
  try {
    return await keyOf(subject, names, machine);
  } catch (error) {
    if (error instanceof DrawsFailed) throw new GradeError(`${subject.name} fails: ${error.message}`);
    if (!(error instanceof RangeError || error instanceof UnreadableDraws)) throw error;
    throw new GradeError(
      `${subject.name} is not a posterior for a draws task: ${error.message.replace(/\.$/, "")}.`,
    );
  }
}

export function summariseMistake(mistake: Key, truth: Summary): Mistake {
  const errors = marginalStatistics(mixingOf([mistake.marginalDraws(seededRandom(1))]), truth).map(
    ({ error }) => (Number.isFinite(error) ? error : 0),
  );
  const sizes = errors.map(Math.abs);
  const statistic = sizes.indexOf(maximum(sizes));
  return { ...mistake.summary(), telltale: { statistic, error: errors[statistic] } };
}
