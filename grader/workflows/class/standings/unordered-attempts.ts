/** Moodle's names carry no order, and an unpacked download has no dates, so an earlier attempt can pass for a later one. */
import type { Result } from "../../../../schemas/result.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { tasksOf } from "../lost-marks.ts";
import { plain } from "../platforms/plain.ts";
import type { Attempt, Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import type { Flag } from "./flags.ts";

/** Plain folders are left out: the instructor made them, and gives them in the order that is meant. */
function mayBeLater(other: Attempt, present: Attempt): boolean {
  if (other.isEmpty || other.contents === present.contents || present.isChosen) return false;
  if (other.layout !== present.layout || present.layout === plain.name) return false;
  // The gradebook shows that the student has handed in again since the other was met.
  if (other.handedIn && present.handedIn && other.handedIn < present.handedIn) return false;
  return (["order", "downloadedAt"] as const).every(
    (measure) => present[measure] === undefined || other[measure] === undefined,
  );
}

/** Equal for results that come to the same total. It holds a share, as the points may have changed between them. */
function worthOf(result: Result): string {
  const written = tasksOf(result).filter((task) => isManual(task) && !task.optional);
  return JSON.stringify([
    result.score / result.maxScore,
    written.map((task) => [task.answer, task.pictures]),
  ]);
}

/** Holds a student whose attempt replaced one that may earn another total, when nothing shows which came last. */
export function* orderFlags(store: Store, student: Enrolment, result?: Result): Generator<Flag> {
  const { key, attempt, otherAttempts, setAside } = student;
  if (!attempt || !result || setAside) return;
  const rival = otherAttempts
    .filter((other) => mayBeLater(other, attempt))
    .find(({ digest }) => {
      const theirs = store.resultsOf(key, digest).at(-1);
      return !theirs || worthOf(theirs) !== worthOf(result);
    });
  if (!rival) return;
  const detail =
    `This attempt replaced another, in submissions/${key}/${rival.digest}, and nothing shows which came last. ` +
    "Accept this one, or give the later download again with --replace.";
  yield { name: "order-unknown", detail, holds: true };
}
