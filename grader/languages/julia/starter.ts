import type { Slot, StarterSyntax } from "../../core/language.ts";
import { commented, HOW_TO_ANSWER, identifier, signature, underComment } from "../starter-parts.ts";

const RESERVED = `baremodule begin break catch const continue do else elseif end error export false finally for function
  global if import let local macro module nothing quote return struct true try using while`;

function placeholder(slot: Slot): string {
  const name = identifier(slot.name, RESERVED);
  const parameters = slot.parameters?.map(([parameter]) => identifier(parameter, RESERVED));
  const definition = parameters
    ? `${signature(`function ${name}`, parameters, "", "    ")}\n    error("not implemented")\nend`
    : `${name} = nothing`;
  return `${commented("#", slot.notes)}\n${definition}`;
}

export const juliaStarter: StarterSyntax = {
  names: ["julia"],
  extension: "jl",
  advice: `Replace each nothing and each error(). ${HOW_TO_ANSWER} Write text that holds $ or \\ as raw"...".`,
  record: (fields) => `(; ${fields.map((field) => `${field} = ...`).join(", ")})`,
  placeholder,
  join: underComment("#"),
};
