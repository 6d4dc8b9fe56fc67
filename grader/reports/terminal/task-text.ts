import type { Task } from "../../../schemas/exercise.ts";
import { countOf } from "../../core/words.ts";
import { kindOf, optionsOf } from "../../tasks/kinds.ts";
import { labelled, labelledProse, proseLines } from "./prose.ts";

/** Such as `part a, 3 points`. */
export const taskWorth = ({ part, points, optional }: Task): string =>
  `${part === undefined ? "" : `part ${part}, `}${optional ? "optional, " : ""}${countOf(points, "point")}`;

/** The prompt, and a choice's options. */
export function questionLines(task: Task, width: number): string[] {
  return [
    ...proseLines(task.prompt, width),
    ...optionsOf(task).flatMap(([key, text]) => labelledProse(`  ${key}: `, text, width)),
  ];
}

/** A long detail continues under an indent, so that each stands out. */
export const detailLines = (task: Task, width: number): string[] =>
  kindOf(task)
    .details(task)
    .flatMap((detail) =>
      labelled("", detail, width - 2).map((line, index) => (index === 0 ? line : `  ${line}`)),
    );
