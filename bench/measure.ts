import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtFile } from "../grader/core/package-files.ts";

export interface Command {
  words: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** What its output must hold. A time counts only for work that was really done. */
  shows?: RegExp;
}

export interface Run {
  seconds: number;
  stdout: string;
  /** The process's own peak resident memory, on Linux. */
  peakMb: number;
}

/** One line of the results: a time, and what it is set against. */
export interface Row {
  work: string;
  measured: string;
  against: string;
  target?: string;
  met?: boolean;
}

export const grade = (...args: string[]): string[] => [process.execPath, builtFile("grade.cjs"), ...args];

export const start = ({ words: [program, ...args], cwd, env }: Command): ChildProcessWithoutNullStreams =>
  spawn(program, args, { cwd, env: { ...process.env, ...env } });

function peakMbOf(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

export async function run(command: Command): Promise<Run> {
  const began = performance.now();
  const child = start(command);
  let [stdout, stderr, peakMb] = ["", "", 0];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });
  const sampler = setInterval(() => {
    peakMb = Math.max(peakMb, peakMbOf(child.pid));
  }, 100);
  const status = await new Promise((resolve, reject) =>
    child.on("close", resolve).on("error", reject),
  ).finally(() => clearInterval(sampler));
  const seconds = (performance.now() - began) / 1000;
  if (command.shows ? !command.shows.test(stdout + stderr) : status !== 0) {
    throw new Error(
      `${command.words.join(" ")} did not do its work:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`,
    );
  }
  return { seconds, stdout, peakMb };
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median seconds of each command, after one run that is not counted. They take turns, so drift meets all alike. */
export async function race<Name extends string>(
  commands: Record<Name, Command>,
  rounds: number,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { command, times } of entries) times.push((await run(command)).seconds);
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times.slice(1))])) as Record<
    Name,
    number
  >;
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const duration = (seconds: number): string =>
  seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;
