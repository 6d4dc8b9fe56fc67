/** Moving through this marker's share of a task's answers. */
import type { TaskView } from "../views/shapes.ts";
import type { Route } from "./route.ts";
import { fetchAhead, inShare, needsMarker, session, show } from "./session.ts";

type Direction = "next" | "previous" | "unmarked";

/** Where the marker last was in the list, for when a new mark takes the answer out of it. */
let lastPlace = 0;

export function placeOf(task: TaskView, ref = ""): number {
  const place = task.answers.filter(inShare).findIndex(({ refs }) => refs.includes(ref));
  if (place >= 0) lastPlace = place;
  return place;
}

/** `unmarked` goes round to the start, and leaves the answers that were not found until last. */
function routeTo(direction: Direction): Route | undefined {
  const { task, route } = session.shown;
  if (!task) return undefined;
  const answers = task.answers.filter(inShare);
  const place = placeOf(task, route.ref);
  const [before, after] = [answers.slice(0, lastPlace), answers.slice(place < 0 ? lastPlace : place + 1)];
  const round = [...after, ...before].filter(needsMarker);
  const unmarked = round.find(({ state }) => state !== "blank") ?? round[0];
  const next = { next: after[0], previous: before.at(-1), unmarked }[direction];
  return next && { task: task.name, outcome: route.outcome, ref: next.refs[0] };
}

export async function step(direction: Direction): Promise<void> {
  const route = routeTo(direction);
  if (route) await show(route, { isStep: true });
  else
    session.status =
      direction === "unmarked" ? "No other answer is waiting" : `There is no ${direction} answer`;
}

export function prepareNextStep(): void {
  const route = routeTo("unmarked");
  if (route) fetchAhead(route);
}
