import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { cacheFolder, homeFolder } from "../../core/cache/folder.ts";
import type { Launched, Launcher, LauncherOptions, LaunchRequest } from "../../core/launcher.ts";
import { packageRoot } from "../../core/package-files.ts";
import { type Choice, chooseLevel } from "./choose-level.ts";
import { findInterpreter } from "./interpreter.ts";
import type { Decoy, Level, Plan } from "./level.ts";
import { inWork, orCleanUp } from "./scratch.ts";
import { tryInterpreter, withDecoy } from "./self-test.ts";

/** What is hidden even where it lies inside a folder that is shown, such as /usr. */
const alwaysHidden = (): string[] => [
  packageRoot,
  // A global installation, when the grader runs from another copy.
  join(dirname(process.execPath), "../lib/node_modules/bayes-grader"),
  homeFolder(),
  tmpdir(),
  cacheFolder(),
];

/** Does each piece of work once per key, unless it fails. */
function onceEach(): <T>(key: string, work: () => Promise<T>) => Promise<T> {
  const begun = new Map<string, Promise<unknown>>();
  return <T>(key: string, work: () => Promise<T>) => {
    if (!begun.has(key)) {
      const result = work();
      begun.set(key, result);
      result.catch(() => begun.delete(key));
    }
    return begun.get(key) as Promise<T>;
  };
}

/** The strongest isolation that this machine offers. Nothing starts until it is first used. */
export function createLauncher(options: LauncherOptions): Launcher {
  const hidden = [...options.hidden.map((path) => resolve(path)), ...alwaysHidden()];
  const once = onceEach();
  const launches = new Set<Promise<Launched>>();
  let choice: Choice | undefined;
  let trusted: Level | undefined;
  const choose = (): Choice => (choice ??= chooseLevel(options, hidden));
  const trustedLevel = async (): Promise<Level> => (trusted ??= await choose().trusted());

  async function startOn(level: Level, request: LaunchRequest, decoy?: Decoy): Promise<Launched> {
    const { language } = request;
    const name = `${language.name} ${request.interpreter}`;
    const interpreter = await once(`find ${name}`, () => findInterpreter(language, request.interpreter));
    const homeFiles =
      (await language.driver.homeFiles?.(interpreter, request, options.isOwnWork ?? false)) ?? [];
    const plan: Plan = {
      interpreter,
      args: [...request.options, request.driver],
      isDriver: true,
      drivers: dirname(request.driver),
      hidden,
      shown: request.shown,
      decoy,
      env: request.env,
      files: [
        ...request.files.map(({ from, to }) => ({ from, to: inWork(to) })),
        ...homeFiles.map(({ from, to }) => ({ from, to: join("home", to) })),
      ],
      cwd: inWork(request.cwd),
      memoryMb: request.memoryMb,
      preloads: language.driver.preloadsFor?.(request.code ?? ""),
      replyDescriptor: request.replyDescriptor,
    };
    if (level.name !== "none") {
      const key = `try ${name} ${level === choice?.likely}`;
      await once(key, () => tryInterpreter(level, interpreter, plan));
    }
    return level.start(plan);
  }

  /** With bubblewrap the first driver's own sandbox takes the self-test, which spares starting another. */
  async function start(request: LaunchRequest): Promise<Launched> {
    const { likely } = choose();
    if (!trusted && likely?.name === "bubblewrap") {
      // Any failure is met again below, and explained there.
      const launched = await withDecoy((decoy) => startOn(likely, request, decoy)).catch(() => {});
      if (launched) {
        trusted = likely;
        return launched;
      }
    }
    return startOn(await trustedLevel(), request);
  }

  return {
    isolation: async () => (await trustedLevel()).name,
    async launch(request) {
      const launch: Promise<Launched> = orCleanUp(
        () => start(request),
        async () => void launches.delete(launch),
      );
      launches.add(launch);
      const launched = await launch;
      return { ...launched, stop: () => launched.stop().finally(() => launches.delete(launch)) };
    },
    async close() {
      await Promise.allSettled([...launches].map(async (launch) => (await launch).stop()));
      const closing = choice;
      [choice, trusted] = [undefined, undefined];
      await closing?.close();
    },
  };
}
