/** What it takes to find a language's open-ended loops in its text, and to have them take notes as they turn. */

/** In a driver's working folder. Each line is a loop's id, how often it has been entered, and its measures. */
export const LOOP_NOTES = "bayes-grader-loop-notes.txt";

export interface LoopRules {
  /** Matches the keyword of each loop whose number of turns is not fixed when it starts. */
  keyword: RegExp;
  /** The keyword of a loop whose condition comes after its body. */
  testsLast?: string;
  /** A loop's head is in round brackets, and its body may be in braces. */
  hasBraces: boolean;
  /** Matches the text after a body, where a word closes it. */
  closer?: RegExp;
  /** Matches each name. */
  name: RegExp;
  /** Matches code through which a loop may get on unseen: a clock, a file or a consumer of what it yields. */
  looksOutside: RegExp;
  /** Matches code that starts something beside the main thread, for which any loop may be waiting. */
  isConcurrent: RegExp;
  /** Code to put before the keyword, on a line with this indentation. */
  onEntry(id: number, indentation: string): string;
  /** Code to put after the keyword and any bracketed head. From time to time it measures these variables. */
  onTurn(id: number, names: string[]): string;
  /**
   * Top-level code that defines what those two call. A variable's measures are its size and the sum of its numbers.
   * An object that cannot be seen into has a size that rises with each note.
   */
  recorder(): string;
}
