import type { Arbitrary } from "fast-check";
import type { Figure, Layer } from "../../schemas/figure.ts";
import type { Args, Value } from "../../schemas/shape.ts";

export interface LawCase<Input, Output> {
  args: Input;
  output: Output;
  /** Calls the same function on other arguments. */
  call(args: Input): Promise<Output>;
}

/** A property of every right answer. It returns a sentence that shows how it is broken, or undefined. */
export type Law<Input = Args, Output = Value> = (
  lawCase: LawCase<Input, Output>,
) => string | undefined | Promise<string | undefined>;

/** What exercise.yaml cannot say about one task. */
export interface TaskChecks<Input = Args, Output = Value> {
  laws?: Record<string, Law<Input, Output>>;
  /** Generates the arguments, in place of the parameters' ranges. */
  generator?: Arbitrary<Input>;
  /** Keeps only some of the generated arguments. */
  accepts?: (args: Input) => boolean | Promise<boolean>;
  /** Set by checks in Python or R: turns what `generator` draws into the arguments, the same for the same draw. */
  finish?: (drawn: Input) => Promise<Input>;
}

/** A student's work, for drawing. Both methods give undefined where there is no valid reply. */
export interface Work {
  answer<Output = number>(task: string): Promise<Output | undefined>;
  results<Output = number>(task: string, inputs: Args[]): Promise<Output[] | undefined>;
}

/** A plot of the student's result over the true one. */
export interface FigurePlan extends Omit<Figure, "layers"> {
  /** Runs once, when the course is compiled. It must not mark the answer to a value task. */
  truth(): Layer[];
  student?(work: Work): Promise<Layer[]>;
}

/** The exports of an exercise's checks.ts: `figures`, and the checks of each task under its name. */
export type ChecksModule = { figures?: FigurePlan[] } & Record<string, unknown>;
