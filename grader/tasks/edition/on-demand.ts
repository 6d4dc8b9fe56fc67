import type { Task } from "../../../schemas/exercise.ts";
import type { EditionRules } from "./rules.ts";

/** A kind that a person marks needs no entry. Any other without one cannot be released. */
export const EDITION_RULES: Partial<Record<Task["kind"], () => Promise<EditionRules>>> = {
  value: async () => (await import("../value/edition.ts")).valueEdition,
  choice: async () => (await import("../choice/edition.ts")).choiceEdition,
  formula: async () => (await import("../formula/edition.ts")).formulaEdition,
  function: async () => (await import("../function/edition.ts")).functionEdition,
  sampler: async () => (await import("../random/edition.ts")).randomEdition,
  chain: async () => (await import("../random/edition.ts")).randomEdition,
  draws: async () => (await import("../draws/edition.ts")).drawsEdition,
  model: async () => (await import("../model/edition.ts")).modelEdition,
};
