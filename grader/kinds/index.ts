import type { Task } from "../../schemas/exercise.ts";
import type { Kind } from "./kind.ts";

/** Each kind is a chunk of its own, so that a run loads only those that its exercise uses. */
const loaders: Record<Task["kind"], () => Promise<Kind>> = {
  value: async () => (await import("./value.ts")).valueKind,
  choice: async () => (await import("./choice.ts")).choiceKind,
  formula: async () => (await import("./formula.ts")).formulaKind,
  function: async () => (await import("./function.ts")).functionKind,
  sampler: async () => (await import("./sampler.ts")).samplerKind,
  chain: async () => (await import("./chain.ts")).chainKind,
  draws: async () => (await import("./draws.ts")).drawsKind,
  text: async () => (await import("./text.ts")).textKind,
};

export const loadKind = (task: Task): Promise<Kind> => loaders[task.kind]();
