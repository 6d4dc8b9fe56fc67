import { seededRandom } from "../../reference/random.ts";
import type { DrawsTask } from "../../schemas/tasks/draws.ts";
import type { Subject } from "../runner/program.ts";
import { DEFAULT_MIN_ESS } from "./draws/assess.ts";
import { auditPins } from "./draws/audit.ts";
import { drawsFigures, type TrueLayers, trueLayers } from "./draws/figures.ts";
import { readTables } from "./draws/files.ts";
import { judgeTables, type Posteriors } from "./draws/judge-tables.ts";
import { readPosterior, summarise } from "./draws/posterior.ts";
import { simulate } from "./draws/simulate.ts";
import { UnreadableDraws } from "./draws/unreadable.ts";
import { failureVerdict } from "./failure.ts";
import type { Kind } from "./kind.ts";

export interface PreparedDraws extends Posteriors {
  layers: TrueLayers;
}

/** `grade verify` tries each mistake on a file this many times as good as the task asks for. */
const VERIFY_ESS_FACTOR = 10;

function fileSubject(name: string, csv: string): Subject {
  return {
    language: "yaml",
    name,
    read: async () => ({ value: "draws.csv" }),
    async *call() {
      yield { failure: { kind: "not-a-function", message: `${name} is a path.` } };
    },
    readFile: async () => ({ bytes: Buffer.from(csv) }),
  };
}

/** Files of draws from any tool, judged against the exact posterior within Monte Carlo error. */
export const drawsKind: Kind<DrawsTask, PreparedDraws> = {
  async prepare(task, model) {
    const posterior = await readPosterior(task, await model.solution());
    const mistakes: PreparedDraws["mistakes"] = {};
    for (const name of Object.keys(task.mistakes ?? {})) {
      mistakes[name] = summarise(await readPosterior(task, await model.mistake(name)));
    }
    return { truth: summarise(posterior), mistakes, layers: trueLayers(posterior) };
  },

  async judge({ task, prepared, subject, wantsFigures }) {
    const reply = await subject.read();
    if (reply.failure) return failureVerdict(reply.failure);
    const names = Object.keys(task.columns);
    try {
      const { verdict, assessment } = judgeTables(
        task,
        prepared,
        await readTables(subject, reply.value, names),
      );
      if (!wantsFigures || !("mixing" in assessment)) return verdict;
      return { ...verdict, figures: drawsFigures(names, prepared.layers, assessment.mixing) };
    } catch (error) {
      if (error instanceof UnreadableDraws) return { status: "error", message: error.message };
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
