import type { Slot, StarterSyntax } from "../../core/language.ts";
import { commented, HOW_TO_ANSWER, identifier, signature, underComment } from "../starter-parts.ts";

const RESERVED = "if else repeat while function for next break in TRUE FALSE NULL Inf NaN NA stop";

function placeholder(slot: Slot): string {
  const opening = `${identifier(slot.name, RESERVED)} <- `;
  const parameters = slot.parameters?.map(([parameter]) => identifier(parameter, RESERVED));
  const definition = parameters
    ? `${signature(`${opening}function`, parameters, " {", "  ", "")}\n  stop("not implemented")\n}`
    : `${opening}NULL`;
  return `${commented("#", slot.notes)}\n${definition}`;
}

export const rStarter: StarterSyntax = {
  names: ["r"],
  extension: "R",
  advice: `Replace each NULL and each stop(). ${HOW_TO_ANSWER} A list of numbers is a vector, as from c().`,
  record: (fields) => `list(${fields.map((field) => `${field} = ...`).join(", ")})`,
  placeholder,
  join: underComment("#"),
};
