import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { cacheFolder, homeFolder } from "../../core/cache/folder.ts";
import type { Launched, Launcher, LauncherOptions, LaunchRequest } from "../../core/launcher.ts";
import { packageRoot } from "../../core/package-files.ts";
import { type Choice, chooseLevel } from "./choose-level.ts";
import { findInterpreter } from "./interpreter.ts";
import type { Level, Plan } from "./level.ts";
import { inWork, orCleanUp } from "./scratch.ts";
import { tryInterpreter } from "./self-test.ts";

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

  async function startOn(level: Level, request: LaunchRequest): Promise<Launched> {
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

  /** A driver runs no student's code until asked, so it can start while the self-test is still going. */
  async function start(request: LaunchRequest): Promise<Launched> {
    if (trusted) return startOn(trusted, request);
    const { likely, trusted: selfTested } = choose();
    const early = likely?.name === "bubblewrap" ? startOn(likely, request) : undefined;
    // The driver has further to go, so it sets off first.
    const testing = nextTurn().then(selfTested);
    const [attempt, test] = await Promise.allSettled([early, testing]);
    if (test.status === "fulfilled") trusted = test.value;
    if (early && trusted === likely) return early;
    if (attempt.status === "fulfilled") await attempt.value?.stop();
    return startOn(await testing, request);
  }

  return {
    isolation: async () => (await choose().trusted()).name,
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
