/** The ways in which a task turned out. The statistics count them, and each leads to its answers. */
import { html } from "../../../../reports/html/html.ts";
import { typesetPhrase } from "../../../../reports/html/markdown.ts";
import { isManual } from "../../../../tasks/kinds.ts";
import { itemsIn } from "../decisions/rubric.ts";
import type { Snapshot } from "../live-class.ts";
import type { AssignedTask, MemberMark } from "./marks.ts";

const SCORES = {
  full: "Full marks",
  some: "Some marks",
  none: "No marks",
  blank: "No answer",
  waiting: "Waiting for a marker",
};

function scoreOf({ state, points, member }: MemberMark, task: AssignedTask) {
  const isMissing = state === "automatic" && member.tasks.get(task.name)?.status === "missing";
  if (state === "blank" || isMissing) return "blank";
  if (points === undefined) return "waiting";
  if (points >= task.points) return "full";
  return points > 0 ? "some" : "none";
}

export function outcomesOf({ rulings }: Snapshot, mark: MemberMark, task: AssignedTask) {
  const mistake = !isManual(task) && mark.member.tasks.get(task.name)?.mistake;
  const items = mark.opinions.flatMap((opinion) => itemsIn(opinion, rulings.rubric(task.name)));
  return new Set([
    scoreOf(mark, task),
    ...(mistake ? [`mistake:${mistake}`] : []),
    ...items.map(({ id }) => `item:${id}`),
  ]);
}

/** Scores from the best down, then mistakes and rubric items. */
export const rankOf = (outcome: string): number => [...Object.keys(SCORES), outcome].indexOf(outcome);

export function outcomeLabel({ rulings }: Snapshot, outcome: string, task: AssignedTask): string {
  if (Object.hasOwn(SCORES, outcome)) return SCORES[outcome as keyof typeof SCORES];
  const name = outcome.replace(/^\w+:/, "");
  const item = outcome.startsWith("item:") && rulings.rubric(task.name).items.get(name);
  return (item ? typesetPhrase(item.text) : html`Mistake <code>${name}</code>`).markup;
}
