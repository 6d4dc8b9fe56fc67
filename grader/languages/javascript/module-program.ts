import { runInNewContext } from "node:vm";
import { columnsOf, tableRows } from "../../core/call-request.ts";
import { messageOf } from "../../core/errors.ts";
import { remember } from "../../core/memo.ts";
import { coreOnDemand } from "../../core/on-demand.ts";
import type { Call, Parameter, Program, Raw, Reply, Subject } from "../../core/program.ts";
import { readFileInside } from "../../core/read-inside.ts";
import { javascript } from "./language.ts";

/** Each gives a fresh copy of a function that a course passes as an argument. */
const makers = new Map<string, () => unknown>();

const nativeArgument = (argument: Call["args"][number], shape?: Parameter): unknown => {
  if (typeof argument === "number") return argument;
  if (Array.isArray(argument))
    return shape?.type === "table"
      ? tableRows(argument, columnsOf(shape))
      : argument.map((part) => nativeArgument(part));
  const source = argument.source.javascript;
  return remember(makers, source, () => new Function(`return ${source}`) as () => unknown)();
};

async function replyOf(produce: () => unknown): Promise<Reply> {
  try {
    return { value: ((await produce()) ?? null) as Raw };
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return { failure: { kind: isTimeout ? "timeout" : "exception", message: messageOf(error) } };
  }
}

/** Only a script's timeout can interrupt code that runs in this thread. */
const within = (seconds: number, run: () => unknown): unknown =>
  runInNewContext("run()", { run }, { timeout: 1000 * seconds });

/** Math.random is replaced only while the code runs, as the whole process shares it. */
function withRandom<Output>(random: () => number, run: () => Output): Output {
  const ordinary = Math.random;
  Math.random = random;
  try {
    return run();
  } finally {
    Math.random = ordinary;
  }
}

/** Runs a module's top level afresh, with Math.random seeded. The caller runs one at a time. */
export async function importOnSeed<Exports>(path: string, seed: number): Promise<Exports> {
  const [{ importFile }, { seededRandom }] = [await coreOnDemand.importFile(), await coreOnDemand.random()];
  const ordinary = Math.random;
  Math.random = seededRandom(seed);
  try {
    return await importFile(path, `seed=${seed}`);
  } finally {
    Math.random = ordinary;
  }
}

export interface ModuleOptions {
  /** The folder that `readFile` reads from. */
  folder: string;
  /** Seeds Math.random for each `read`. */
  seed?: number;
}

function moduleSubject(name: string, exported: unknown, { folder, seed }: ModuleOptions): Subject {
  return {
    language: javascript,
    name,
    async read() {
      if (typeof exported !== "function") return replyOf(() => exported);
      const random = seed === undefined ? Math.random : (await coreOnDemand.random()).seededRandom(seed);
      return replyOf(() => withRandom(random, exported as () => unknown));
    },
    async *call({ calls, parameters, mostSeconds }) {
      const isSeeded = calls.some(({ seed }) => seed !== undefined);
      const seededRandom = isSeeded ? (await coreOnDemand.random()).seededRandom : undefined;
      let random = Math.random;
      for (const { args, seed } of calls) {
        if (seededRandom && seed !== undefined) random = seededRandom(seed);
        const natives = args.map((argument, at) => nativeArgument(argument, parameters[at]));
        const run = () => (exported as (...values: unknown[]) => unknown)(...natives);
        const reply = await replyOf(() =>
          withRandom(random, mostSeconds ? () => within(mostSeconds, run) : run),
        );
        yield reply;
        if (reply.failure?.kind === "timeout") return;
      }
    },
    readFile: (path, maxBytes) => readFileInside(folder, path, maxBytes),
  };
}

/** A course's own TypeScript, which is trusted, and so runs in this process with no limits. */
export function moduleProgram(
  file: string,
  exports: Record<string, unknown>,
  options: ModuleOptions,
): Program {
  const definitions = Object.keys(exports).map((name) => ({ name, place: { file } }));
  return {
    load: async () => ({ definitions, problems: [] }),
    subject: (name) => moduleSubject(name, exports[name], options),
    close: async () => {},
  };
}
