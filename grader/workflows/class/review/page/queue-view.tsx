/** All that needs a person, beside the one on show. */
import type { ClassView, PairView } from "../views/shapes.ts";
import { idsOf } from "./opinions.ts";
import { Form } from "./parts.tsx";
import { linkTo, type Route } from "./route.ts";
import { pairKey, queueOf, save, session, show } from "./session.ts";
import { StudentPage } from "./student-view.tsx";

export const FINDINGS = { "no-concern": "No concern", "follow-up": "To follow up" };

export const namesIn = (pair?: PairView) => pair?.students.map(({ label }) => label).join(" and ");

/** Where the marker last was in the queue, for when a decision takes the entry out of it. */
let lastPlace = 0;

function placeIn(queue: Route[]): number {
  const place = queue.map(linkTo).indexOf(linkTo(session.shown.route));
  if (place >= 0) lastPlace = place;
  return place;
}

export async function stepInQueue(by: 1 | -1): Promise<void> {
  const queue = session.shown.whole ? queueOf(session.shown.whole) : [];
  const hasLeft = placeIn(queue) < 0;
  const next = queue.at((lastPlace + (hasLeft && by > 0 ? 0 : by)) % queue.length);
  await show(next ?? { view: "queue" });
}

function PairPage({ pair }: { pair: PairView }) {
  const { students, reason, evidence, excerpts, findings } = pair;
  function decide(fields: FormData) {
    const [student, other] = students.map(({ ref }) => ref);
    const [finding, note] = [fields.get("finding") as keyof typeof FINDINGS, String(fields.get("note"))];
    return save([{ type: "pair", student, other, evidence, finding, note, replaces: idsOf(findings) }]);
  }
  return (
    <section key={pairKey(pair)} class="card" aria-label="Similar pair">
      <header>
        <h2>Similar work: {reason}</h2>
      </header>
      <p class="soft">Likeness is no proof. A finding here changes no mark, and no student sees it.</p>
      {findings.map(({ id, marker, finding, note }) => (
        <p key={id} class={`notice ${pair.isOpen ? "disputed" : ""}`}>
          <b>
            {marker}: {FINDINGS[finding]}.
          </b>{" "}
          {note}
        </p>
      ))}
      <Form class="row" does={decide}>
        <label class="field">
          Private note, for markers
          <textarea id="note" name="note" rows={1} defaultValue={findings.at(-1)?.note} />
        </label>
        {Object.entries(FINDINGS).map(([finding, label]) => (
          <button key={finding} type="submit" name="finding" value={finding}>
            {label}
          </button>
        ))}
      </Form>
      <div class="sides">
        {students.map(({ ref, label }, side) => (
          <div key={ref}>
            <h3>
              <a href={linkTo({ view: "queue", ref })}>{label}</a>
            </h3>
            {excerpts[side].map(({ place, text }) => (
              <div key={place + text}>
                <span class="soft">{place}</span>
                <pre>{text}</pre>
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}

export function QueuePage({ whole }: { whole: ClassView }) {
  const { route, student } = session.shown;
  const queue = queueOf(whole);
  const place = placeIn(queue);
  const students = new Map(whole.students.map((one) => [one.ref, one]));
  const pairs = new Map(whole.pairs.map((one) => [pairKey(one), one]));
  const pair = pairs.get(route.pair ?? "");
  function describe({ ref = "", pair = "" }: Route): [who?: string, cause?: string] {
    const one = students.get(ref);
    if (!one) return [namesIn(pairs.get(pair)), "similar work"];
    return [one.label, `${one.total === undefined ? "Held: " : ""}${one.causes.join(", ")}`];
  }
  return (
    <>
      <h1>
        Needs a person{" "}
        <span class="soft">
          {queue.length} waiting. <kbd>n</kbd> goes to the next.
        </span>
      </h1>
      <div class="queue">
        <nav aria-label="Queue">
          {queue.length === 0 && <p>Nothing is waiting.</p>}
          {queue.map((entry, index) => {
            const [who, cause] = describe(entry);
            return (
              <a key={linkTo(entry)} href={linkTo(entry)} aria-current={index === place ? "page" : undefined}>
                <bdi>{who}</bdi> <span class="soft">{cause}</span>
              </a>
            );
          })}
        </nav>
        {student && <StudentPage student={student} />}
        {pair && <PairPage pair={pair} />}
      </div>
    </>
  );
}
