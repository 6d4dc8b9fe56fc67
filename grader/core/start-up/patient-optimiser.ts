/**
 * Node 20's V8 optimises a function so early that, in a run of a few seconds, compiling takes a third of the CPU time
 * and is seldom earned back. Later versions wait by themselves.
 */
import { setFlagsFromString } from "node:v8";

const BUDGETS = { usual: 67_584, patient: 400_000 };
/** Node's own modules load more slowly under other flags, so a short run keeps them as they are. */
const AFTER_MS = 200;

let isPatient = false;

const setBudget = (budget: number): void => setFlagsFromString(`--interrupt-budget=${budget}`);

export function makeOptimiserPatient(): void {
  if (!process.versions.v8.startsWith("11.3.")) return;
  setTimeout(() => {
    isPatient = true;
    setBudget(BUDGETS.patient);
  }, AFTER_MS).unref();
}

/** For reading and writing bytecode, which V8 refuses if it was made under other flags. */
export function withUsualFlags<Result>(work: () => Result): Result {
  if (!isPatient) return work();
  setBudget(BUDGETS.usual);
  try {
    return work();
  } finally {
    setBudget(BUDGETS.patient);
  }
}
