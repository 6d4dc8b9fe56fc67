import { javascript } from "../languages/javascript.ts";
import { python } from "../languages/python.ts";
import { r } from "../languages/r.ts";
import type { LaunchRequest, StagedFile } from "../sandbox/launcher.ts";
import type { Interpreters } from "./open-program.ts";
import type { CodeLanguage } from "./program.ts";
import type { Request } from "./protocol.ts";

export interface Machine {
  interpreters: Interpreters;
  memoryMb: number;
  platform: NodeJS.Platform;
}

/** Just enough of a language's syntax to find the top-level blocks of a script that does not parse. */
export interface Outline {
  /** Matches every comment and string. */
  inert: RegExp;
  /** Matches a line of code that the next line continues. */
  unfinished: RegExp;
  /** Captures the name that a line defines. */
  definition: RegExp;
  /** Bodies are marked by indentation, not by braces. */
  indented: boolean;
}

export type DriverCommand = Pick<
  LaunchRequest,
  "interpreter" | "options" | "driver" | "env" | "replyDescriptor"
>;

/** What the runner needs to know of a language. */
export interface Runtime {
  command(machine: Machine): DriverCommand;
  /** Files for the process's home folder that make it start sooner. */
  homeFiles?(command: DriverCommand): Promise<StagedFile[]>;
  /** One line, without its end. */
  encode(request: Request): string;
  /** What to do about an interpreter that does not start. */
  remedy: string;
  /** Functions and imports take effect before the other statements. */
  hoists: boolean;
  outline: Outline;
}

export const runtimeOf = (language: CodeLanguage): Runtime => ({ python, r, javascript })[language];

/** The program that runs a language on this machine. */
export const interpreterOf = (language: CodeLanguage, interpreters: Interpreters): string =>
  runtimeOf(language).command({ interpreters, memoryMb: 0, platform: process.platform }).interpreter;
