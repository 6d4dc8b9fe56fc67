/** A task's rubric as the markers have left it, and what a mark is worth under it. */
import type { Task } from "../../../../../schemas/exercise.ts";
import { digest } from "../../../../core/hash.ts";
import { roundMark } from "../../../../marking/judge-task.ts";
import { rubricOf } from "../../../../tasks/kinds.ts";
import type { EntryOf } from "./format.ts";
import type { Ledger, Signed } from "./ledger.ts";

export interface RubricItem {
  id: string;
  text: string;
  points: number;
  removed?: true;
  /** The markers' edits that are in force. */
  edits: Signed<EntryOf<"item">>[];
  /** The edits give it different worths. */
  isDisputed: boolean;
}

export interface Rubric {
  maximum: number;
  items: Map<string, RubricItem>;
}

/** An item of the course is known by its text, so that marks follow it when the course's list is reordered. */
export function currentRubric(task: Task, ledger: Ledger): Rubric {
  const items = new Map<string, RubricItem>();
  for (const { text, points } of rubricOf(task)) {
    let id = digest(text).slice(0, 12);
    while (items.has(id)) id += "+";
    items.set(id, { id, text, points, edits: [], isDisputed: false });
  }
  for (const edit of ledger.all("item").filter((entry) => entry.task === task.name)) {
    const { item: id, text, points, removed } = edit;
    const edits = [...(items.get(id)?.edits ?? []), edit];
    const isDisputed = edits.some((other) => other.points !== points || other.removed !== removed);
    items.set(id, { id, text, points, removed: isDisputed ? undefined : removed, edits, isDisputed });
  }
  return { maximum: task.points, items };
}

type Mark = Pick<EntryOf<"mark">, "items" | "extra">;

export const itemsIn = (mark: Mark, { items }: Rubric): RubricItem[] =>
  [...items.values()].filter(({ id, removed }) => !removed && mark.items.includes(id));

/** Undefined for an entry that gives no mark, such as a comment alone. */
export function pointsUnder(mark: Mark, rubric: Rubric): number | undefined {
  const items = itemsIn(mark, rubric);
  if (items.length === 0 && mark.extra === undefined) return undefined;
  const sum = items.reduce((total, { points }) => total + points, mark.extra ?? 0);
  return roundMark(Math.min(rubric.maximum, Math.max(0, sum)));
}

/** The mark has an item that the course has since reworded or dropped. */
export const hasLostItem = (mark: Mark, { items }: Rubric): boolean =>
  mark.items.some((id) => !items.has(id));
