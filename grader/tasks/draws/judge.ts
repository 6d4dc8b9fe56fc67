import { seededRandom } from "../../../reference/random.ts";
import type { DrawsTask } from "../../../schemas/tasks/draws.ts";
import type { Subject } from "../../core/program.ts";
import { failureVerdict } from "../failure.ts";
import type { Judge } from "../kind.ts";
import { auditPins } from "./audit.ts";
import { drawsFigures, type TrueLayers, trueLayers } from "./figures.ts";
import { readHeld } from "./input/held.ts";
import { readTables } from "./input/read.ts";
import { DrawsFailed, UnreadableDraws } from "./input/unreadable.ts";
import { judgeTables, type Posteriors } from "./judge-tables.ts";
import { DEFAULT_MIN_ESS } from "./kind.ts";
import { readPosterior, summarise } from "./posterior.ts";
import { simulate } from "./simulate.ts";

export interface PreparedDraws extends Posteriors {
  layers: TrueLayers;
}

/** `grade verify` tries each mistake on a file this many times as good as the task asks for. */
const VERIFY_ESS_FACTOR = 10;

function fileSubject(name: string, csv: string): Subject {
  return {
    name,
    read: async () => ({ value: "draws.csv" }),
    async *call() {
      yield { failure: { kind: "not-a-function", message: `${name} is a path.` } };
    },
    readFile: async () => ({ bytes: Buffer.from(csv) }),
  };
}

/** Files of draws from any tool, judged against the exact posterior within Monte Carlo error. */
export const drawsJudge: Judge<DrawsTask, PreparedDraws> = {
  async prepare(task, author) {
    const posterior = await readPosterior(task, await author.solution());
    const mistakes: PreparedDraws["mistakes"] = {};
    for (const name of Object.keys(task.mistakes ?? {})) {
      mistakes[name] = summarise(await readPosterior(task, await author.mistake(name)));
    }
    return { truth: summarise(posterior), mistakes, layers: trueLayers(posterior) };
  },

  async judge({ task, prepared, subject, wantsFigures, machine }) {
    const names = Object.keys(task.columns);
    try {
      const { verdict, assessment } = judgeTables(
        task,
        prepared,
        await readTables(await readHeld(subject, names), { subject, wanted: { names }, machine }),
      );
      if (!wantsFigures || !("mixing" in assessment)) return verdict;
      return { ...verdict, figures: drawsFigures(names, prepared.layers, assessment.mixing) };
    } catch (error) {
      if (error instanceof DrawsFailed) return failureVerdict(error.failure);
      if (error instanceof UnreadableDraws)
        return { status: "error", cause: "unreadable", message: error.message };
      throw error;
    }
  },

  audit: async ({ task, subject }) => auditPins(task, await readPosterior(task, subject)),

  async asSubmission({ task, subject, seed }) {
    const rows = VERIFY_ESS_FACTOR * (task.min_ess ?? DEFAULT_MIN_ESS);
    const columns = simulate(await readPosterior(task, subject), rows, seededRandom(seed));
    const lines = columns[0].map((_, row) => columns.map((draws) => draws[row]).join(","));
    return fileSubject(subject.name, [Object.keys(task.columns).join(","), ...lines].join("\n"));
  },
};
