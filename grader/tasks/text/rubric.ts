import type { WrittenTask } from "../../../schemas/tasks/written.ts";
import type { Breach } from "../kind.ts";

export async function* rubricBreaches({ rubric = [], points }: WrittenTask): AsyncGenerator<Breach> {
  for (const [index, item] of rubric.entries()) {
    if (Math.abs(item.points) > points)
      yield [["rubric", index, "points"], `An item cannot be worth more than the task's ${points}.`];
    if (rubric.slice(0, index).some(({ text }) => text === item.text))
      yield [["rubric", index, "text"], "An earlier item has the same text. Reword or remove one."];
  }
}
