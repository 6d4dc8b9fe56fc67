/** Libraries that take longer to import than most work takes to mark. */
const SLOW = ["pandas", "matplotlib.pyplot"];
/** It imports those too. */
const SLOWEST = "pymc";

export function pythonPreloads(code: string): string[] {
  const imported = new Set([...code.matchAll(/^[ \t]*(?:import|from) +(\w+)/gm)].map(([, name]) => name));
  return imported.has(SLOWEST) ? [SLOWEST] : SLOW.filter((path) => imported.has(path.split(".")[0]));
}
