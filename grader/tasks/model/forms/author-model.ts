import { isBlamedOn } from "../../../../schemas/causes.ts";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import { GradeError } from "../../../core/errors.ts";
import type { AuthorCode } from "../../kind.ts";
import { type Model, ModelFailed } from "./model.ts";
import { openModel } from "./open-model.ts";

/** What this machine lacks blocks the task. Any other failure is the course's fault. */
function explained(error: unknown, whose: string): unknown {
  if (!(error instanceof ModelFailed)) return error;
  const { cause, message, output, missingPackage } = error.verdict;
  const sentence = `${whose} cannot be run. ${message}`;
  if (isBlamedOn("blocked", cause))
    return new ModelFailed({ status: "error", cause, message: sentence, missingPackage });
  return new GradeError([sentence, output].filter(Boolean).join("\n"));
}

/** The solution, or a named mistake. It opens on first use. */
export function authorModel(task: ModelTask, author: AuthorCode, mistake?: string): Model {
  const whose = mistake ? `The mistake ${mistake}` : `The solution of ${task.name}`;
  let opened: Model | undefined;
  return {
    get isSlowToBuild() {
      return opened?.isSlowToBuild;
    },
    async evaluate(queries) {
      if (queries.length === 0) return [];
      const [{ data, points }] = queries;
      try {
        const subject = await (mistake ? author.mistake(mistake) : author.solution());
        opened ??= await openModel(task, subject, { ...data, ...points[0] }, author.machine);
        return await opened.evaluate(queries);
      } catch (error) {
        throw explained(error, whose);
      }
    },
    close: async () => opened?.close?.(),
  };
}

export async function using<Result>(model: Model, use: (model: Model) => Promise<Result>): Promise<Result> {
  try {
    return await use(model);
  } finally {
    await model.close?.();
  }
}
