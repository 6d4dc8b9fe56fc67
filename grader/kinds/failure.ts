import type { Shape, Value } from "../../schemas/shape.ts";
import { GradeError } from "../errors.ts";
import type { Failure, Raw, Reply } from "../runner/program.ts";
import { isRecord } from "../values/compare.ts";
import { readShape } from "../values/read-shape.ts";
import type { Verdict } from "./kind.ts";

export const NOT_FOUND = "Not found.";
export const NOT_ATTEMPTED = "Not attempted yet.";

/** The verdict on a student whose code gave no reply. */
export function failureVerdict({ kind, message, trace, missingPackage }: Failure): Verdict {
  if (kind === "unimplemented") return { status: "missing", message: NOT_ATTEMPTED };
  return { status: kind === "timeout" ? "timeout" : "error", message, trace, missingPackage };
}

/** Whether reading a name failed because it holds a function that needs arguments, in Python's or R's words. */
export const lacksArguments = ({ kind, message }: Failure): boolean =>
  kind === "exception" && /missing \d+ required|argument \S+ is missing/.test(message);

/** What the author's code replied. Its failure is the course's fault, never a student's. */
export function modelRaw(reply: Reply, whose: string): Raw {
  if (reply.failure) throw new GradeError(`${whose} fails: ${reply.failure.message}`);
  return reply.value;
}

export function modelValue(reply: Reply, shape: Shape, whose: string): Value {
  const raw = modelRaw(reply, whose);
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
