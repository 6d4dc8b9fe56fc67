/** Every sentence that marking puts in a result. The judges word their own findings, and reports lay both out. */

import type { Cause, Place, TaskResult } from "../../schemas/result.ts";
import { describePlace } from "../core/place.ts";
import type { Definition, Failure, Replacement } from "../core/program.ts";
import { listOf } from "../core/words.ts";

/** What became of a statement that was blocked, and what to do about it. */
const OBSTACLES: Partial<Record<Cause, { outcome: string; remedy: string }>> = {
  "time-limit": {
    outcome: "ran out of time",
    remedy: "Shorten the run, hand in its results as a file, or allow more with --load-seconds.",
  },
  "memory-limit": {
    outcome: "ran out of memory",
    remedy: "Keep less at a time, or allow more with --memory-mb.",
  },
  "busy-machine": {
    outcome: "was stopped on a busy machine",
    remedy: "Mark it again when the machine has less to do.",
  },
  stuck: {
    outcome: "was stuck in a loop",
    remedy: "If that loop does end, --rerun gives it the task's full time.",
  },
  stalled: {
    outcome: "waited for something",
    remedy: "Take out any sleep, and any wait for input or for another process.",
  },
  "missing-package": { outcome: "lacks a package", remedy: "Install it where the work is marked." },
  "old-package": {
    outcome: "asks a package for something that it lacks",
    remedy: "Check the spelling. If it is right, the package here is another version than the code needs.",
  },
  network: {
    outcome: "needs the network",
    remedy: "There is no network during marking: hand in a copy of the data.",
  },
  "missing-file": { outcome: "lacks a file", remedy: "Hand in the file beside your code." },
  "missing-tool": {
    outcome: "lacks a compiler or another program",
    remedy: "Install that program where the work is marked.",
  },
};

export const remedyFor = (cause: Cause | undefined): string[] => {
  const remedy = cause && OBSTACLES[cause]?.remedy;
  return remedy ? [remedy] : [];
};

export function needsStatement(place: Place, cause: Cause | undefined, missingPackage?: string): string {
  const outcome = missingPackage
    ? `lacks the package ${missingPackage}`
    : ((cause && OBSTACLES[cause]?.outcome) ?? "failed");
  return `It needs ${describePlace(place)}, which ${outcome}.`;
}

/** A statement's failure, with its remedy if it blocks any of the tasks. */
export function loadProblem({ message, cause }: Failure, blockedTasks: string[]): string {
  if (blockedTasks.length === 0) return message;
  const sentence = /[.?!]$/.test(message) ? message : `${message}.`;
  return [sentence, ...remedyFor(cause), `It blocks ${listOf(blockedTasks)}.`].join(" ");
}

export const packageAbsent = (name: string): string =>
  `The package ${name} is not installed on this machine.`;
export const definedTooLate = ({ name, place }: Definition): string =>
  `${name} is defined only later, at ${describePlace(place)}. Code runs from top to bottom.`;
export const definedTwice = ({ name, earlier, later }: Replacement): string =>
  `${name} is defined at ${describePlace(earlier)} and again at ${describePlace(later)}. The later one counts.`;
export const REMOVE_PLACEHOLDER = "Remove the placeholder.";
export const needsQuotes = (what: string): string => `${what} goes in quotes.`;

export const NOT_FOUND = "Not found.";
export const misnamed = (name: string, found: string): string =>
  `Not found. You define ${found}: rename it to ${name}.`;
export const notAtTopLevel = (name: string, path: string): string =>
  `${name} appears in ${path}, but is not defined once the file has run. Set it at the top level, outside any function.`;
export const inCodeAndTyped = (name: string, code: string, typed: string): string =>
  `${name} is in both ${code} and ${typed}. The code was marked.`;
export const definesNoTask = (path: string): string => `${path} defines none of this exercise's tasks.`;

const IF_MEANT = 'If it is meant as it is, delete its line "Course: ...".';
export const ofOtherCourse = (path: string, startedFor: string, course: string): string =>
  `${path} was started for the course "${startedFor}", so it was not marked against "${course}". Give --course the right one. ${IF_MEANT}`;
export const ofOtherVariant = (path: string): string =>
  `${path} was started with numbers of its own, so it was not marked against the plain ones. Give the same --variant or --student, or for a class --release. ${IF_MEANT}`;

export const keptDiffers = (kept: TaskResult, afresh: TaskResult): string =>
  `${kept.name} earns ${afresh.score} (${afresh.status}) when computed afresh, but its kept answer earns ${kept.score} (${kept.status}).`;

export const NO_PLOT =
  "No plot was found under this task's heading. Save the notebook with the plot showing, or keep the plot under the task's name.";
/** Jupyter starts a new figure in each cell, which a run of the code alone does not. */
export const REDRAWN =
  "The notebook holds no saved plot for this task, so it was drawn afresh and may look different.";
export const pictureAbsent = (address: string): string =>
  `The picture ${address.slice(0, 200)} is not in your work. Attach it, or hand in its file.`;
export const codeGaveNone = (why = ""): string => `The code gave no answer. ${why}`;
export const rivalAnswer = (other: string, shown: string): string =>
  `${other} has another answer. The one in ${shown} is shown.`;
