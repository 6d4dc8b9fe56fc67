/** Why marks were lost, by whose failure it is. */
export const CAUSES = {
  /** The work ran into no limit of ours, and is not right. */
  wrong: ["wrong-answer", "raised", "crashed", "too-slow"],
  /** There is an answer, in a form that could not be read. */
  unreadable: ["unreadable"],
  /** `misplaced` is a task that seems to be there, but under another name or inside a function. */
  absent: ["not-found", "misplaced", "not-attempted"],
  /** Our limits or this machine stood in the way. */
  blocked: [
    // Code at the top level ran out of time. A function that uses up its task's time is `too-slow`.
    "time-limit",
    "memory-limit",
    // The time ran out on the clock, while the code had had too little of a processor.
    "busy-machine",
    // A call waited a long time, and used no processor.
    "stalled",
    // A call was ended early in a loop that waits on chance, and might have ended in time.
    "stuck",
    "missing-package",
    // An installed package lacks something that the code asks of it.
    "old-package",
    "network",
    "missing-file",
    // A compiler, an interpreter or another program.
    "missing-tool",
  ],
} as const;

export type Blame = keyof typeof CAUSES;

export const isBlamedOn = (blame: Blame, cause: string | undefined): boolean =>
  CAUSES[blame].some((known) => known === cause);
