import { type Static, Type } from "@sinclair/typebox";
import { closed, mapOf, optional, text } from "../building-blocks.ts";
import { known, mistakes, taskFields } from "./common.ts";

export const DrawsTask = closed({
  kind: Type.Literal("draws"),
  ...taskFields,
  columns: mapOf(
    text("What the column holds."),
    "The columns, in the order of a file without a header. One that the solution's draws hold as a vector stands for all its elements.",
  ),
  min_ess: optional(
    Type.Integer({
      minimum: 400,
      maximum: 20000,
      description:
        "The effective sample size that each column needs, which also sets the standard of accuracy. Default 400.",
    }),
  ),
  mistakes,
  known,
});
export type DrawsTask = Static<typeof DrawsTask>;
