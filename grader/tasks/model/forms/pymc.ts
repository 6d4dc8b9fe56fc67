/** A function of the data that returns a PyMC model. `adapter_model` builds and evaluates it. */
import type { Args } from "../../../../schemas/shape.ts";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import { isRecord } from "../../../core/json.ts";
import { collectReplies, type Raw, type Subject } from "../../../core/program.ts";
import { waysToAnswer } from "../kind.ts";
import { byQuery, type Density, failed, type Model, type Query, unreadable } from "./model.ts";
import { matchUnknowns, requireDimensions } from "./names.ts";
import { type Binding, callsWith } from "./plain.ts";

export function pymcModel(task: ModelTask, subject: Subject, binding: Binding): Model {
  async function ask(data: Args, options: Record<string, Raw>): Promise<Raw> {
    const adapter = { name: "model", options: { ...options, names: [...binding.keys()] } };
    const [reply] = await collectReplies(subject, { ...callsWith(task, binding, [data]), adapter });
    if (!reply.failure) return reply.value;
    // Nearly all of the time goes on our own compiling of the density.
    const isOurs = reply.failure.kind === "timeout" && !reply.failure.cause;
    throw failed(isOurs ? { ...reply.failure, cause: "time-limit" } : reply.failure);
  }

  async function densitiesOf({ data, points }: Query, roughly: boolean): Promise<Density[]> {
    const dimensions = await ask(data, { step: "unknowns" });
    if (!isRecord(dimensions))
      throw unreadable(
        `${subject.name} takes only the data, but returns no PyMC model. ${waysToAnswer(task)}`,
      );
    const names = [...matchUnknowns(task, Object.keys(dimensions))];
    for (const [own, stated] of names) {
      // A single number may be declared with `shape=1`.
      if (task.unknowns[stated].type !== "real")
        requireDimensions(own, Number(dimensions[own]), task.unknowns[stated]);
    }
    const named = points.map((point) =>
      Object.fromEntries(names.map(([own, stated]) => [own, point[stated]])),
    );
    const logs = await ask(data, { step: "densities", points: named, roughly });
    if (!Array.isArray(logs) || logs.length !== points.length) throw unreadable(waysToAnswer(task));
    return logs.map((log) => ({ log: typeof log === "number" ? log : Number.NaN }));
  }

  return {
    isSlowToBuild: true,
    evaluateRoughly: (query) => densitiesOf(query, true),
    async evaluate(queries) {
      const densities: Density[] = [];
      for (const query of queries) densities.push(...(await densitiesOf(query, false)));
      return byQuery(queries, densities);
    },
  };
}
