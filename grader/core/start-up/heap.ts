import { setFlagsFromString } from "node:v8";

/**
 * V8 lets garbage grow to several times the live heap before it collects, so a long run's memory creeps up.
 * Call this once most code is loaded, as V8 refuses bytecode that was made under other flags.
 */
export const limitHeapGrowth = (): void => setFlagsFromString("--heap-growing-percent=30");
