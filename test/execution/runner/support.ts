import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { collectReplies } from "../../../grader/core/program.ts";
import { openProgram } from "../../../grader/execution/runner/open-program.ts";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { languageOfScript } from "../../../grader/languages/registry.ts";
import { hasPython, hasR } from "../../support/needs.ts";

export const available = { py: hasPython(), R: hasR(), ts: true, js: true };
const launcher = createLauncher({ hidden: [] });

/** The rows of a table by file ending, for `test.each`, without the languages that are not installed. */
export const inEach = (table) => Object.entries(table).filter(([ending]) => available[ending]);

/** Opens a script, or a notebook if `code` is a list of cells. `helpers` are other files, by path. */
export function open(ending, code, { helpers = {}, path = `work.${ending}`, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "runner test "));
  const files = Object.entries({ ...helpers, [path]: String(code) }).map(([to, text]) => {
    const from = join(folder, to);
    mkdirSync(dirname(from), { recursive: true });
    writeFileSync(from, text);
    return { from, to };
  });
  const cells = Array.isArray(code)
    ? code.map((cell, index) => ({ code: cell, number: index + 1, firstLine: 1 }))
    : [{ code, firstLine: 1 }];
  const program = openProgram(
    { language: languageOfScript(`work.${ending}`), path, cells },
    { launcher, interpreters: {}, files, seed: 7, loadSeconds: 30, memoryMb: 1024, ...options },
  );
  onTestFinished(async () => {
    await program.close();
    rmSync(folder, { recursive: true });
  });
  return program;
}

export const real = { type: "real" };
export const lines = (...parts) => parts.join("\n");
const unwrap = (reply) => (reply.failure ? reply : reply.value);

/** A name's value, or the whole reply if it failed. */
export const read = async (program, name) => unwrap(await program.subject(name, 10).read());

export const onEach = (inputs) => ({ parameters: [real], calls: inputs.map((x) => ({ args: [x] })) });

/** The values of a batch, with the whole reply for each failure. */
export const call = async (program, name, request, cpuSeconds = 10) =>
  (await collectReplies(program.subject(name, cpuSeconds), request)).map(unwrap);

export const definedNames = async (program) => (await program.load()).definitions.map(({ name }) => name);
