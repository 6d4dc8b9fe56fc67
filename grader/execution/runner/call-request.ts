import { type CallRequest, columnsOf, type Form } from "../../core/call-request.ts";
import type { Language } from "../../core/language.ts";
import type { Calls, Parameter } from "../../core/program.ts";

function formOf(shape: Parameter): Form {
  if (shape.type === "table") return { type: "table", dimensions: 2, columns: columnsOf(shape) };
  if (shape.type !== "vector" && shape.type !== "matrix") return { type: shape.type, dimensions: 0 };
  return { type: shape.of?.type ?? "real", dimensions: shape.type === "vector" ? 1 : 2 };
}

export function callRequest(name: string, language: Language, request: Calls): CallRequest {
  const functions = new Map<string, number>();
  const indexOf = (source: string): number =>
    functions.get(source) ?? functions.set(source, functions.size).size - 1;
  const calls = request.calls.map(({ args, seed, results }) => ({
    args: args.map((arg) =>
      typeof arg === "object" && "source" in arg ? indexOf(arg.source[language.name]) : arg,
    ),
    seed,
    results,
  }));
  const forms = request.parameters.map((shape, index) => ({
    ...formOf(shape),
    name: request.names?.[index],
  }));
  return {
    op: "call",
    name,
    forms,
    functions: [...functions.keys()],
    calls,
    adapter: request.adapter,
    asLists: request.asLists ?? false,
  };
}
