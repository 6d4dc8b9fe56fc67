import type { Task } from "../../schemas/exercise.ts";
import type { Figure } from "../../schemas/figure.ts";
import type { Pin } from "../../schemas/tasks/common.ts";
import type { RubricItem } from "../../schemas/tasks/written.ts";
import type { Parameter } from "../core/program.ts";
import { choiceKind } from "./choice/kind.ts";
import { drawsKind } from "./draws/kind.ts";
import { editionJudge, isInEdition } from "./edition/judge.ts";
import { figureKind } from "./figure/kind.ts";
import { formulaKind } from "./formula/kind.ts";
import { functionKind } from "./function/kind.ts";
import type { Judge, Kind } from "./kind.ts";
import { modelKind } from "./model/kind.ts";
import { randomKind } from "./random/kind.ts";
import { textKind } from "./text/kind.ts";
import { valueKind } from "./value/kind.ts";

/** Each judge is a chunk of its own, so that a run loads only those that its exercise uses. */
const KINDS: Record<Task["kind"], [Kind, () => Promise<Judge>]> = {
  value: [valueKind, async () => (await import("./value/judge.ts")).valueJudge],
  choice: [choiceKind, async () => (await import("./choice/judge.ts")).choiceJudge],
  formula: [formulaKind, async () => (await import("./formula/judge.ts")).formulaJudge],
  function: [functionKind, async () => (await import("./function/judge.ts")).functionJudge],
  sampler: [randomKind, async () => (await import("./random/sampler.ts")).samplerJudge],
  chain: [randomKind, async () => (await import("./random/chain.ts")).chainJudge],
  draws: [drawsKind, async () => (await import("./draws/judge.ts")).drawsJudge],
  model: [modelKind, async () => (await import("./model/judge.ts")).modelJudge],
  text: [textKind, async () => (await import("./text/judge.ts")).textJudge],
  figure: [figureKind, async () => (await import("./figure/judge.ts")).figureJudge],
};

/** Of a task, or of its result. */
export const kindOf = ({ kind }: { kind: string }): Kind => KINDS[kind as Task["kind"]][0];
export const judgeOf = async (task: Task): Promise<Judge> =>
  isInEdition(task) ? editionJudge(KINDS[task.kind][1]) : KINDS[task.kind][1]();
export const isManual = (task: { kind: string }): boolean => kindOf(task).isManual ?? false;
/** Whether the answer is a picture, so that words alone do not give it. */
export const isPlot = ({ kind }: { kind: string }): boolean => kind === "figure";

/** Only the tasks of a key have one. */
export const rubricOf = (task: Task): RubricItem[] => ("rubric" in task && task.rubric) || [];

/** What a marker compares answers with: Markdown from the key, and for a plot the exercise's true figures. */
export const modelAnswerOf = (
  { figures }: { figures: Figure[] },
  task: Task,
): { answer?: string; figures: Figure[] } => ({
  answer: "model_answer" in task ? task.model_answer : undefined,
  figures: isPlot(task) ? figures : [],
});

/** Whether the answer is called with arguments, and not read. */
export const isCalled = (task: Task): task is Extract<Task, { parameters: object }> => "parameters" in task;
/** Whether the solution is random, so that its reruns give the key. */
export const isMonteCarlo = (task: object): boolean => "monte_carlo" in task && task.monte_carlo === true;
export const isJudgedByLaws = (task: Task): boolean => "judged_by" in task && task.judged_by === "laws";
export const pinsOf = (task: Task): Pin[] => (("known" in task && task.known) || []) as Pin[];

/** What a function that answers the task takes, in order. Undefined if no function is asked for. */
export function parametersOf(task: Task): Record<string, Parameter> | undefined {
  if (!isCalled(task)) return undefined;
  return { ...task.parameters, ...(task.kind === "model" && task.unknowns) };
}

/** Whether typed answers cannot answer it. A model may be the path of a Stan program. */
export const takesOnlyCode = (task: Task): boolean => isCalled(task) && task.kind !== "model";

export function signatureOf(task: Task): string {
  const parameters = parametersOf(task);
  return parameters ? `${task.name}(${Object.keys(parameters).join(", ")})` : task.name;
}

export const optionsOf = (task: Task): [key: string, text: string][] =>
  Object.entries("options" in task ? task.options : {}).map(([key, { text }]) => [key, text]);

export const mistakesOf = (task: Task): string[] => Object.keys(("mistakes" in task && task.mistakes) || {});

/** A task as a question shows it. */
export const publicPart = (task: Task): Task =>
  ({ ...(kindOf(task).publicPart?.(task) ?? task), mistakes: undefined, known: undefined }) as Task;
