/** All that the engine knows of a programming language. Each folder of `languages/` exports one `Language`. */

import type { Given } from "../../schemas/exercise.ts";
import type { Numeric, NumericShape, Shape } from "../../schemas/shape.ts";
import type { LaunchRequest, StagedFile } from "./launcher.ts";
import type { LoopRules } from "./loop-rules.ts";
import type { CallStyle, Parameter, Slip } from "./program.ts";
import type { Request } from "./protocol.ts";
import type { Behaviour } from "./sketch.ts";
import type { Cell } from "./source-file.ts";

/** The interpreters that the user named, by option: `python`, `rscript`, `julia`. The default is the active one on PATH. */
export type Interpreters = Record<string, string | undefined>;

/** What an interpreter says of itself. */
export interface Installation {
  /** The program itself, past any version manager's shim. */
  command: string;
  version: string;
  /** The files and folders that it needs in order to start. */
  runtime: string[];
  /** The folders that it loads packages from, in order. */
  libraries: string[];
  /** Folders of programs that its packages start, such as a compiler, to put on PATH. */
  programs?: string[];
  /** Variables that lead it to those folders without the user's home. */
  env: Record<string, string>;
  /** Files and folders, present or not, whose change could alter any of this. */
  settings: string[];
}

export interface Interpreter extends Installation {
  language: Language;
  /** Changes with the program, its version and its installed packages. */
  fingerprint: string;
}

export interface InterpreterSearch {
  /** The command-line option that names another program. */
  option?: { name: string; help: string };
  usualProgram(platform: NodeJS.Platform): string;
  /** Where else to look, in order, when the usual program is absent or does not start. */
  otherPrograms?(platform: NodeJS.Platform): string[];
  probe(program: string): Promise<Installation>;
  /** Arguments that make it load a compiled part of its standard library, and print `ok`. */
  trial: string[];
  /** The variable that lists its folders of packages. */
  libraryVariable: string;
  /** Matches further variables that change what a probe finds. */
  steeredBy?: RegExp;
  /** Few machines have it, so its absence is worth no notice until it is asked for. */
  isUncommon?: boolean;
  /** What to do about one that is absent or does not start. */
  remedy: string;
}

export interface DriverRules {
  command(
    memoryMb: number,
    platform: NodeJS.Platform,
  ): Pick<LaunchRequest, "options" | "driver" | "env" | "replyDescriptor">;
  /** Files for the process's home folder that make it start sooner. */
  homeFiles?(interpreter: Interpreter, request: LaunchRequest, isOwnWork: boolean): Promise<StagedFile[]>;
  /** A script beside the driver that preloads the interpreter, and forks it for each launch. */
  forkServer?: string;
  /** Matches code that imports the slow libraries which that script always loads. */
  usesPreloaded?: RegExp;
  /** The further libraries that the script could load ahead for this code. Each distinct list gets a server of its own. */
  preloadsFor?(code: string): string[];
  /**
   * For a language that compiles code as it first runs: the seconds of that, in each request, which count against no
   * limit. Its driver says in each reply how long it was `compiling`.
   */
  compileSeconds?: number;
  /** A request as one line, without its end. */
  encode(request: Request): string;
  /** Functions and imports take effect before the other statements. */
  hoists: boolean;
  behaviour: Behaviour;
  loops: LoopRules;
  /** How the interpreter words each slip. */
  slips: Partial<Record<Slip, RegExp>>;
  /** Errors of its own that beginners meet, each with what to do. */
  advice?: [error: RegExp, advice: string][];
  /** The extensions of the files that its `adapter_draws` opens. */
  opensDraws?: string[];
  /** It has an `adapter_shell`, and its packages may bring CmdStan with them. */
  hostsStan?: boolean;
  /** The styles of call to try on a function that loses marks in the usual one. */
  otherStyles?(parameters: Parameter[]): CallStyle[];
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

/** A name that code appears to define, and whether it holds more than a starter's placeholder. */
export type ScannedName = [name: string, answered: boolean];

/** Reads code without running it, and never fails on broken code. */
export interface Scanner {
  outline: Outline;
  definedNames(code: string): ScannedName[];
  /** Rewrites, line for line, what a notebook adds to the language. */
  plainScript?(code: string): string;
  /** The cells of a script that is really a notebook, in the order that they run. */
  scriptCells?(code: string): Cell[] | undefined;
}

/** How the language shows in Jupyter, R Markdown and Quarto. A chunk gives the language's name. */
export interface NotebookRules {
  kernel: RegExp;
  /** Matches the name of a kernel's program that can serve as the interpreter. */
  kernelProgram?: RegExp;
  /** Matches a cell that is plainly in this language, for a notebook whose kernel is absent or wrong. */
  typicalCell: RegExp;
  /** A cell as plain code, which may be in another language. Undefined if it holds no code. */
  plainCell?(source: string): { language: string; code: string } | undefined;
  /** Matches a line that runs another Jupyter notebook in this one, and captures its path. */
  runsNotebook?: RegExp;
  /** Code that runs only if each of a chunk's conditions holds. It is longer by one line at its start. */
  onlyIf?(conditions: string[], code: string): string;
  /** The code that defines the `params` of a document's front matter. */
  parametersCode?(frontMatter: string): Promise<string | undefined>;
}

/** How values and formulas are written. */
export interface Literals {
  /** An argument as a student would type it. */
  argument(value: Numeric, shape: NumericShape, style?: CallStyle): string;
  power: string;
  and: string;
  /** The coordinate at an index from 0. Authors' symbols are not used, as they could be keywords. */
  variable(index: number): string;
  functionName(name: string): string;
  /** A function of any sequence, or of a bare number, that is `body` where `inside` holds. */
  wrap(body: string, inside: string, variables: string[]): string;
}

/** What a task is answered with: numbers of some shape, text, or the paths of files. */
export type AnswerForm = Shape | { type: "text" } | { type: "paths" };

/** The place in a starter where a student answers one task. */
export interface Slot {
  name: string;
  parameters?: [name: string, shape: Parameter][];
  answer: AnswerForm;
  /** What the task asks, as the lines of a comment. */
  notes: string[];
}

export interface StarterSyntax {
  /** What `--lang` takes: the usual name first. */
  names: string[];
  extension: string;
  /** How to fill it in. */
  advice: string;
  /** Named fields, with their values left open. */
  record(fields: string[]): string;
  placeholder(slot: Slot): string;
  /** One exercise's text, from the lines of its introduction and its placeholders. */
  join(introduction: string[], placeholders: string[]): string;
}

/** Code that is put around an author's file. */
export interface AuthorCells {
  /** Goes after a file of checks. It defines `CHECKS_ENTRY`, which gives the file's `checks`. */
  checksEntry: string;
  /** Goes before a solution, and adds `shift` to each seed that the solution fixes itself. */
  shiftSeeds(shift: number): string;
  /** Goes first, and makes `given` known to the file and to all that it imports. */
  defineGiven(given: Given): string;
}

export interface Language {
  /** As results give it. */
  name: string;
  /** Matches the name of a script. */
  scriptName: RegExp;
  /** A course's own code in it is bundled, and runs in the grader's process. */
  isBundled?: boolean;
  interpreter: InterpreterSearch;
  driver: DriverRules;
  scanner: Scanner;
  notebook?: NotebookRules;
  literals: Literals;
  /** The first one's extension is also that of a model solution. */
  starters: StarterSyntax[];
  /** Absent only for a language that is bundled. */
  authorCells?: AuthorCells;
}

/** The program that runs a language on this machine. */
export const interpreterOf = (
  { interpreter }: Language,
  given: Interpreters,
  platform: NodeJS.Platform = process.platform,
): string => given[interpreter.option?.name ?? ""] ?? interpreter.usualProgram(platform);
