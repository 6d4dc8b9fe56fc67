import type { Argument } from "./library-call.ts";
import { type Things, union } from "./things.ts";

/** What each parameter may be given. An argument that fits none goes to all. */
export function matchArguments(parameters: string[], args: Argument[]): Map<string, Things> {
  const values = new Map(parameters.map((name): [string, Things[]] => [name, []]));
  const free = parameters.filter((name) => !args.some((arg) => arg.name === name));
  let isInStep = true;
  for (const { name, value } of args) {
    isInStep &&= name !== null;
    const position =
      isInStep && name === undefined ? (free[0]?.startsWith("*") ? free[0] : free.shift()) : undefined;
    const own = values.get(position ?? name ?? "");
    for (const given of own ? [own] : values.values()) given.push(value);
  }
  return new Map([...values].map(([name, given]) => [name.replace("*", ""), union(given)]));
}
