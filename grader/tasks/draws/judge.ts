import { seededRandom } from "../../../reference/random.ts";
import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import { GradeError } from "../../core/errors.ts";
import type { Subject } from "../../core/program.ts";
import { failureVerdict } from "../failure.ts";
import type { Judge, Verdict } from "../kind.ts";
import { examineAhead } from "./examine-ahead.ts";
import { drawsFigures } from "./figures.ts";
import { readHeld } from "./input/held.ts";
import { readTables, type Source } from "./input/read.ts";
import type { Table } from "./input/table.ts";
import { DrawsFailed, UnreadableDraws } from "./input/unreadable.ts";
import { judgeTables } from "./judge-tables.ts";
import type { Quality, TrueLayers } from "./key/key.ts";
import { DEFAULT_MIN_ESS } from "./kind.ts";
import { drawsOnDemand } from "./on-demand.ts";
import type { Sample } from "./sample.ts";
import type { Posteriors } from "./summary.ts";

export interface PreparedDraws extends Posteriors {
  layers: TrueLayers;
  quality?: Quality;
}

/** `grade verify` tries each mistake that is a table on draws this many times as good as the task asks for. */
const VERIFY_ESS_FACTOR = 10;

function subjectHolding(name: string, sample: Sample, names: string[]): Subject {
  return {
    name,
    read: async () => ({
      value: sample.map((chain) => Object.fromEntries(names.map((column, i) => [column, chain[i]]))),
    }),
    async *call() {
      yield { failure: { kind: "not-a-function", message: `${name} is draws.` } };
    },
    readFile: async () => ({ problem: "There is no such file." }),
  };
}

/** Reads a student's draws, and gives them to `decide`. */
export async function judgeDraws(source: Source, decide: (tables: Table[]) => Verdict): Promise<Verdict> {
  try {
    return decide(await readTables(await readHeld(source.subject, source.wanted.names), source));
  } catch (error) {
    if (error instanceof DrawsFailed) return failureVerdict(error.failure);
    if (error instanceof UnreadableDraws)
      return { status: "error", cause: "unreadable", message: error.message };
    throw error;
  }
}

/** Draws from any tool, held to one standard of accuracy against the posterior. */
export const drawsJudge: Judge<DrawsTask, PreparedDraws> = {
  async prepare(task, author) {
    const { readKey, summariseMistake } = await drawsOnDemand.readKey();
    const read = (subject: Subject) => readKey(subject, Object.keys(task.columns), author.machine);
    const key = await read(await author.solution());
    const truth = key.summary();
    const mistakes: PreparedDraws["mistakes"] = {};
    for (const name of Object.keys(task.mistakes ?? {})) {
      const mistake = await read(await author.mistake(name));
      if (`${mistake.names}` !== `${key.names}`) {
        throw new GradeError(`The mistake ${name} has vectors of other lengths than the solution's.`);
      }
      mistakes[name] = summariseMistake(mistake, truth);
    }
    return { names: key.names, truth, mistakes, layers: key.layers(), quality: key.quality };
  },

  readAhead: ({ prepared }, path, until) => examineAhead(path, prepared.names, until),

  judge: ({ task, prepared, subject, wantsFigures, machine }) =>
    judgeDraws({ subject, wanted: { names: prepared.names }, machine }, (tables) => {
      const { verdict, assessment } = judgeTables(task, prepared, tables);
      if (!wantsFigures || !("mixing" in assessment)) return verdict;
      return { ...verdict, figures: drawsFigures(prepared.names, prepared.layers, assessment) };
    }),

  async audit({ task, prepared: { quality }, subject, machine }) {
    const [{ readKey }, { auditPins, auditQuality }] = await Promise.all([
      drawsOnDemand.readKey(),
      drawsOnDemand.audit(),
    ]);
    return [
      ...(quality ? auditQuality(quality, task.min_ess ?? DEFAULT_MIN_ESS) : []),
      ...(task.known?.length
        ? auditPins(task, await readKey(subject, Object.keys(task.columns), machine))
        : []),
    ];
  },

  async asSubmission({ task, subject, seed, machine }) {
    const key = await (await drawsOnDemand.readKey()).readKey(subject, Object.keys(task.columns), machine);
    const rows = VERIFY_ESS_FACTOR * (task.min_ess ?? DEFAULT_MIN_ESS);
    return subjectHolding(subject.name, key.asSample(rows, seededRandom(seed)), key.names);
  },
};
