import { CAUSES } from "../../../schemas/causes.ts";
import { isRecord, itemsOf } from "../../core/json.ts";
import type { Raw } from "../../core/program.ts";
import type { DriverFailure, DriverReply, Frame } from "../../core/protocol.ts";
import { shorten } from "../../core/words.ts";

const MAX_DEPTH = 32;
const MAX_MESSAGE_LENGTH = 400;
const MAX_OUTPUT_LENGTH = 8000;
const MAX_NOTICES = 20;
const MAX_FRAMES = 200;
const DRIVER_KINDS = ["exception", "not-a-function", "crash"] as const;

const NAN_STAND_IN = "\0NaN";
const STRING_OR_SPECIAL = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|NA|Inf(?:inity)?/g;
const AS_JSON = new Map([
  ["NaN", JSON.stringify(NAN_STAND_IN)],
  ["NA", "null"],
  ["Inf", "1e999"],
  ["Infinity", "1e999"],
]);

/** Changes lists and records in place. */
function restoreNaN(value: Raw, depth: number): Raw {
  if (value === NAN_STAND_IN) return Number.NaN;
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw new RangeError("The reply is nested too deeply.");
  if (!Array.isArray(value)) {
    for (const key of Object.keys(value)) value[key] = restoreNaN(value[key], depth + 1);
    return value;
  }
  for (let index = 0; index < value.length; index++) {
    if (typeof value[index] !== "number") value[index] = restoreNaN(value[index], depth + 1);
  }
  return value;
}

const isFrame = (value: unknown): value is Frame =>
  Array.isArray(value) && typeof value[0] === "string" && Number.isInteger(value[1]);

const headOf = (message: string): string =>
  shorten(message.trim().split("\n", 2).join("\n"), MAX_MESSAGE_LENGTH);

function readFailure(failure: Record<string, unknown>): DriverFailure | undefined {
  const { message, frames, missingPackage } = failure;
  const kind = DRIVER_KINDS.find((known) => known === failure.kind);
  if (!kind || typeof message !== "string") return undefined;
  const cause = CAUSES.blocked.find((known) => known === failure.cause);
  const whole = (typeof failure.output === "string" ? failure.output : message).trim();
  return {
    kind,
    ...(cause && { cause }),
    ...(whole && whole !== headOf(message) && { output: shorten(whole, MAX_OUTPUT_LENGTH) }),
    // A driver reports a crash only when memory has run out.
    ...(kind === "crash" && { cause: "memory-limit" }),
    message: headOf(message),
    frames: Array.isArray(frames) ? frames.slice(-MAX_FRAMES).filter(isFrame) : [],
    ...(typeof missingPackage === "string" && {
      cause: "missing-package",
      missingPackage: headOf(missingPackage),
    }),
  };
}

/** Reads one line from a process that runs untrusted code. Anything but a reply is undefined. */
export function readReply(line: string): DriverReply | undefined {
  let reply: Raw;
  try {
    const json = /NaN|NA|Inf/.test(line)
      ? line.replace(STRING_OR_SPECIAL, (token) => AS_JSON.get(token) ?? token)
      : line;
    reply = restoreNaN(JSON.parse(json), 0);
  } catch {
    return undefined;
  }
  if (!isRecord(reply)) return undefined;
  const texts = itemsOf(reply.notices).filter((notice) => typeof notice === "string");
  const notices = texts.length > 0 && { notices: texts.slice(0, MAX_NOTICES).map(headOf) };
  const compiling = typeof reply.compiling === "number" &&
    reply.compiling > 0 && { compiling: reply.compiling };
  if ("value" in reply) return { value: reply.value as Raw, ...notices, ...compiling };
  const failure = isRecord(reply.failure) ? readFailure(reply.failure) : undefined;
  return failure && { failure, ...notices, ...compiling };
}
