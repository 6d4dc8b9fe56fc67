import type { Shape, Value } from "../../schemas/shape.ts";
import { GradeError } from "../core/errors.ts";
import { isRecord } from "../core/json.ts";
import type { Failure, Raw, Reply } from "../core/program.ts";
import type { Verdict } from "./kind.ts";
import { readShape } from "./values/read-shape.ts";

export const NOT_ATTEMPTED: Verdict = {
  status: "missing",
  cause: "not-attempted",
  message: "Not attempted yet.",
};

const CAUSE_OF_FAILURE = {
  exception: "raised",
  "not-a-function": "unreadable",
  crash: "crashed",
  timeout: "too-slow",
} as const;

/** The verdict on a student whose code gave no reply. */
export function failureVerdict({ kind, cause, ...failure }: Failure): Verdict {
  if (kind === "unimplemented") return NOT_ATTEMPTED;
  return {
    status: kind === "timeout" ? "timeout" : "error",
    cause: cause ?? CAUSE_OF_FAILURE[kind],
    ...failure,
  };
}

/** Whether there was no function to call, so that the input is beside the point. */
export const neverRan = ({ kind }: Failure): boolean => kind === "unimplemented" || kind === "not-a-function";

/** What the author's code replied. Its failure is the course's fault, never a student's. */
export function authorRaw(reply: Reply, whose: string): Raw {
  if (reply.failure) throw new GradeError(`${whose} fails: ${reply.failure.message}`);
  return reply.value;
}

export function authorValue(reply: Reply, shape: Shape, whose: string): Value {
  const raw = authorRaw(reply, whose);
  const reading = readShape(raw, shape);
  if (reading.problem === undefined) return reading.value;
  const remedy =
    shape.type === "real"
      ? " For several values, give the task a line such as returns: { type: record, fields: { a: { type: real }, b: { type: real } } }"
      : "";
  throw new GradeError(
    `${whose} does not fit "returns". ${reading.problem}${Array.isArray(raw) || isRecord(raw) ? remedy : ""}`,
  );
}
