/**
 * Compiles each distinct Stan program once. The cache is written here, from a sandbox that was given nothing but
 * that program's text and never ran it, so no submission can decide what is kept for another.
 */

import { join } from "node:path";
import { keepFile, recallFile } from "../../../core/cache/entries.ts";
import { cacheFolder, markInUse, removeStale } from "../../../core/cache/folder.ts";
import { digest } from "../../../core/hash.ts";
import { remember } from "../../../core/memo.ts";
import { filesIn } from "../../../core/paths.ts";
import { shorten } from "../../../core/words.ts";
import { failed, ModelFailed } from "../forms/model.ts";
import { headerOfNamed, LEAN_HEADERS, MAIN, MAKEFILE, MAKEFILE_NAME } from "./cpp.ts";
import { precompiledHeaders } from "./precompile.ts";
import { missingTool, openShell, type Shell, type Toolchain } from "./toolchain.ts";

/** A block's variables, as `stanc --info` lists them. */
export type Declarations = Record<string, { type: unknown; dimensions: number }>;

export interface Declared {
  inputs: Declarations;
  parameters: Declarations;
}

export interface Compiled extends Declared {
  /** In base 64. */
  executable: string;
}

const COMPILE_SECONDS = 600;
const MAX_EXECUTABLE_BYTES = 100_000_000;
const MAX_OUTPUT = 8000;
const STANC = '"$CMDSTAN/bin/stanc"';

/** Precompiling takes about as long as it saves on four builds, so the first four programs do without. */
const PROGRAMS_BEFORE_PRECOMPILING = 4;

const programsFolder = (): string => join(cacheFolder(), "stan");

/** `lean` is a folder in the shell's syntax. Without one, the whole of Stan's library is read. */
const make = (lean?: string): string =>
  `export LEAN="${lean ?? ""}" OUTPUT="$PWD/log-density"
exec make -s -C "$CMDSTAN" -f makefile -f "$PWD/${MAKEFILE_NAME}" WORK="$PWD" ${lean ? "lean" : "whole"}-build`;

async function translate(shell: Shell, code: string): Promise<Declared> {
  const version = await shell.run(`${STANC} --version`);
  if (version.status !== 0)
    throw missingTool("CmdStan's stanc does not start. Build CmdStan.", version.output);
  const { status, output } = await shell.run(`${STANC} --o=model.hpp model.stan`, { "model.stan": code });
  if (status !== 0) {
    const message = "The Stan program does not compile.";
    throw failed({ kind: "exception", message, output: shorten(output.trim(), MAX_OUTPUT) });
  }
  const { inputs, parameters } = JSON.parse(
    (await shell.run(`${STANC} --info model.stan 2>/dev/null`)).output,
  );
  return { inputs, parameters };
}

async function build(shell: Shell, precompiled?: string): Promise<string> {
  const files = {
    "main.cpp": MAIN,
    [MAKEFILE_NAME]: MAKEFILE,
    "named.hpp": headerOfNamed((await shell.run("cat model.hpp")).output),
    "precompiled.txt": precompiled ?? "",
    ...Object.fromEntries(Object.entries(LEAN_HEADERS).map(([name, text]) => [`lean/${name}`, text])),
  };
  let built = precompiled ? await shell.run(make("$(cat precompiled.txt)"), files) : undefined;
  if (built?.status !== 0) built = await shell.run(make("$PWD/lean"), files);
  // Some functions, such as the solvers, need the rest of the library.
  if (built.status !== 0) built = await shell.run(make());
  const file = await shell.readFile("log-density", MAX_EXECUTABLE_BYTES);
  if (built.status === 0 && file.problem === undefined) return file.bytes.toString("base64");
  throw missingTool(
    "Stan accepts the program, but this machine's C++ compiler could not build it. Check that CmdStan can build its own example.",
    shorten(built.output.trim(), MAX_OUTPUT) || file.problem,
  );
}

async function compile(code: string, toolchain: Toolchain, check: (declared: Declared) => void) {
  const isWorthIt = filesIn(programsFolder(), /\.json$/).length >= PROGRAMS_BEFORE_PRECOMPILING;
  const precompiled = await precompiledHeaders(toolchain, isWorthIt);
  const shell = openShell(toolchain, COMPILE_SECONDS, { shown: precompiled ? [precompiled] : [] });
  try {
    const declared = await translate(shell, code);
    check(declared);
    return { ...declared, executable: await build(shell, precompiled) };
  } catch (error) {
    if (!(error instanceof ModelFailed) || !["too-slow", "crashed"].includes(error.verdict.cause ?? ""))
      throw error;
    const cause = error.verdict.cause === "too-slow" ? "time-limit" : "missing-tool";
    throw failed({ kind: "exception", cause, message: `Compiling was cut short. ${error.message}` });
  } finally {
    await shell.close();
  }
}

/** For each file of the cache, the last in line to fill it. Students who hand in one program at once share a build. */
const queues = new Map<string, Promise<unknown>>();

/** `check` may throw, and so spare the build of a program that declares the wrong things. */
export function compiledStan(
  code: string,
  toolchain: Toolchain,
  check: (declared: Declared) => void,
): Promise<Compiled> {
  const key = digest([code, toolchain.stamp, MAIN, MAKEFILE, LEAN_HEADERS]);
  const file = join(programsFolder(), `${key}.json`);
  const turn = remember(queues, file, () => Promise.resolve()).then(async () => {
    markInUse(file);
    const known = recallFile<Compiled>(file);
    if (known) return known;
    const compiled = await compile(code, toolchain, check);
    await keepFile(file, () => JSON.stringify(compiled), removeStale);
    return compiled;
  });
  const forget = (): void => {};
  queues.set(file, turn.then(forget, forget));
  return turn;
}
