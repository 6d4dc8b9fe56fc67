import type { Numeric } from "../../schemas/shape.ts";
import type { Adapter } from "./program.ts";
/** How an argument is passed. A `function` argument is an index into the request's `functions`. */
export interface Form {
  type: "real" | "integer" | "function";
  dimensions: 0 | 1 | 2;
  name?: string;
}

export interface CallRequest {
  op: "call";
  name: string;
  forms: Form[];
  functions: string[];
  calls: { args: Numeric[]; seed?: number }[];
  asLists: boolean;
  adapter?: Adapter;
}
