/** Moodle's names carry no order, and an unpacked download has no dates, so an earlier attempt can pass for a later one. */
import type { Result } from "../../../../schemas/result.ts";
import { plain } from "../platforms/plain.ts";
import type { Attempt, Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import type { Flag } from "./flags.ts";

/** Plain folders are left out: the instructor made them, and gives them in the order that is meant. */
function areUnordered(one: Attempt, other: Attempt): boolean {
  if (one.layout !== other.layout || one.layout === plain.name) return false;
  return (["order", "downloadedAt"] as const).every(
    (measure) => one[measure] === undefined || other[measure] === undefined,
  );
}

/** The points may have changed since an earlier attempt was marked. */
const shareOf = ({ score, maxScore }: Result): number => score / maxScore;

/** Holds a student whose attempt replaced a better one, when nothing shows which of the two came last. */
export function* orderFlags(store: Store, student: Enrolment, result?: Result): Generator<Flag> {
  const { key, attempt, otherAttempts, setAside } = student;
  if (!attempt || !result || setAside) return;
  const rivals = otherAttempts.filter((other) => areUnordered(attempt, other));
  if (rivals.length === 0) return;
  const history = store.history(key);
  const better = rivals.find(({ digest }) => {
    const earlier = history.findLast(({ marked }) => marked.submission === digest);
    return earlier !== undefined && shareOf(earlier) > shareOf(result);
  });
  if (!better) return;
  const detail =
    `This attempt replaced a better one, in submissions/${key}/${better.digest}, and nothing shows which came last. ` +
    "Accept this one, or give the other's download again with --replace.";
  yield { name: "order-unknown", detail, holds: true };
}
