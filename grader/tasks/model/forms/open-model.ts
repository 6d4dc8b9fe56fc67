/** Finds which form a model is given in. */
import type { Args } from "../../../../schemas/shape.ts";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import { isRecord, itemsOf } from "../../../core/json.ts";
import type { Machine } from "../../../core/launcher.ts";
import { collectReplies, type Subject } from "../../../core/program.ts";
import { NOT_ATTEMPTED } from "../../failure.ts";
import { tasksOnDemand } from "../../on-demand.ts";
import { waysToAnswer } from "../kind.ts";
import { allShapes } from "../space.ts";
import { failed, isOrdinaryError, type Model, ModelFailed, unreadable } from "./model.ts";
import { matchNames, otherUnknowns } from "./names.ts";
import { type Binding, callsWith, plainModel } from "./plain.ts";
import { pymcModel } from "./pymc.ts";

/** Parameters go by name. Those of other names get what is left, in order, if the counts agree. */
function functionModel(task: ModelTask, subject: Subject, parameters: string[], required: string[]): Model {
  const byName = matchNames(parameters, Object.keys(allShapes(task)));
  const unnamed = required.filter((name) => !byName.has(name));
  const [dataLeft, unknownsLeft] = [task.parameters, task.unknowns].map((shapes) =>
    Object.keys(shapes).filter((name) => ![...byName.values()].includes(name)),
  );
  const namesUnknown = unknownsLeft.length < Object.keys(task.unknowns).length;
  const takesOnlyData = !namesUnknown && [0, dataLeft.length].includes(unnamed.length);
  const left = takesOnlyData ? dataLeft : [...(unnamed.length > 0 ? dataLeft : []), ...unknownsLeft];
  if (!takesOnlyData && left.length !== unnamed.length) {
    if (!namesUnknown && dataLeft.length > 0) throw unreadable(waysToAnswer(task));
    const data = [...byName].filter(([, stated]) => !(stated in task.unknowns)).map(([own]) => own);
    throw otherUnknowns(
      task,
      required.filter((name) => !data.includes(name)),
    );
  }
  const binding: Binding = new Map(
    parameters
      .filter((name) => byName.has(name) || unnamed.includes(name))
      .map((name) => [name, byName.get(name) ?? left[unnamed.indexOf(name)]]),
  );
  if (takesOnlyData) return pymcModel(task, subject, binding);
  const renamed = unnamed.map((own, at): [string, string] => [left[at], own]);
  return {
    ...plainModel(task, subject, binding),
    renamed: renamed.filter(([name]) => name in task.unknowns),
  };
}

/** `example` is a data set with a point at which the density is above 0, if one is known. */
export async function openModel(
  task: ModelTask,
  subject: Subject,
  example: Args,
  machine: () => Machine,
): Promise<Model> {
  const stated = Object.keys({ ...task.parameters, ...task.unknowns });
  const asStated: Binding = new Map(stated.map((name) => [name, name]));
  const adapter = { name: "model", options: { step: "signature" } };
  // A driver with no adapters makes the call itself.
  const [{ failure, ...called }] = await collectReplies(subject, {
    ...callsWith(task, asStated, [example]),
    adapter,
  });
  if (failure && failure.kind !== "not-a-function" && !isOrdinaryError(failure)) throw failed(failure);
  if ("value" in called) {
    const { value } = called;
    if (!isRecord(value) || !("required" in value)) return plainModel(task, subject, asStated);
    const [parameters, required] = [value.parameters, value.required].map((names) =>
      itemsOf(names).map(String),
    );
    if (parameters.length > 0) return functionModel(task, subject, parameters, required);
  }

  const reply = await subject.read({ name: "model" });
  if (!reply.failure && typeof reply.value === "string")
    return (await tasksOnDemand.stan()).openStan(task, subject, reply.value, machine);
  if (failure?.kind === "exception") return plainModel(task, subject, asStated);
  if (reply.failure) throw failed(reply.failure);
  throw reply.value === null ? new ModelFailed(NOT_ATTEMPTED) : unreadable(waysToAnswer(task));
}
