/**
 * Node 20's V8 optimises so early and so widely that, in a run of a few seconds, compiling takes a third of the CPU time
 * and is seldom earned back. Later versions have other flags, and wait by themselves.
 */
import { setFlagsFromString } from "node:v8";

const USUAL = "--interrupt-budget=67584 --max-inlined-bytecode-size-cumulative=920";
const PATIENT = "--interrupt-budget=400000 --max-inlined-bytecode-size-cumulative=120";
/** Node's own modules load more slowly under other flags, so a short run keeps them as they are. */
const AFTER_MS = 120;

let isPatient = false;

export function makeOptimiserPatient(): void {
  if (!process.versions.v8.startsWith("11.3.")) return;
  setTimeout(() => {
    isPatient = true;
    setFlagsFromString(PATIENT);
  }, AFTER_MS).unref();
}

/** For reading and writing bytecode, which V8 refuses if it was made under other flags. */
export function withUsualFlags<Result>(work: () => Result): Result {
  if (!isPatient) return work();
  setFlagsFromString(USUAL);
  try {
    return work();
  } finally {
    setFlagsFromString(PATIENT);
  }
}
