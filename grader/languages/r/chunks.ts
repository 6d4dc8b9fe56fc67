/** A chunk's code, to run only if its conditions hold. A condition that fails to evaluate stops nothing. */
export function onlyIf(conditions: string[], code: string): string {
  const tests = conditions.map(
    (condition) => `!isFALSE(tryCatch(${condition.replaceAll("\n", " ")}, error = function(e) TRUE))`,
  );
  return `.chunk_is_run <- ${tests.join(" && ")}; if (.chunk_is_run) {\n${code}\n}`;
}
