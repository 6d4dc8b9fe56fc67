/** One student: why they need a person, and what can be done. */
import type { RowView, StudentView } from "../views/shapes.ts";
import { idsOf, leadingOf, notesOf, replacedBy, rowEntry } from "./opinions.ts";
import {
  Action,
  Choice,
  Comments,
  Files,
  Form,
  numberIn,
  points,
  StateBadge,
  type Texts,
  totalText,
} from "./parts.tsx";
import { linkTo } from "./route.ts";
import { act, ask, refresh, save, session } from "./session.ts";

type Verdict = Pick<StudentView["opinions"][number], "accept" | "points">;

const verdictIn = ({ accept, points }: Verdict) => points ?? accept;

async function decideTotal(verdict: Verdict, { settles = false, keepsRow = false } = {}): Promise<void> {
  const { student } = session.shown;
  if (!student) return;
  const { ref, opinions, basis, row } = student;
  const own = leadingOf(opinions);
  const replaced = settles
    ? opinions
    : replacedBy(opinions, (other) => ![verdictIn(verdict), undefined].includes(verdictIn(other)));
  const text = { comment: own?.comment ?? "", note: notesOf(own?.note ?? "", replaced, own) };
  const { accept, points } = verdict;
  const decidesRow = row && (keepsRow || (verdictIn(verdict) !== undefined && (settles || row.outdated)));
  await save([
    { type: "total", student: ref, accept, points, ...text, basis, replaces: idsOf(replaced) },
    ...(decidesRow ? [rowEntry(ref, row, keepsRow)] : []),
  ]);
}

export const acceptStudent = (): Promise<void> => decideTotal({ accept: true });

/** A comment changes no verdict, and confirms none. */
async function writeComment(text: Partial<Texts>): Promise<void> {
  const { student } = session.shown;
  if (!student) return;
  const own = leadingOf(student.opinions);
  const { accept, points, comment = "", note = "", basis = student.basis } = own ?? {};
  const replaces = idsOf(own ? [own] : []);
  await save([
    { type: "total", student: student.ref, accept, points, comment, note, ...text, basis, replaces },
  ]);
}

async function runAgain({ ref, rerun }: StudentView, fields: FormData): Promise<void> {
  const whole = (name: string) => Math.round(numberIn(fields.get(name), 1, Infinity));
  const limits = {
    loadSeconds: whole("seconds"),
    memoryMb: fields.get("memory") ? whole("memory") : undefined,
  };
  await save([{ type: "limits", student: ref, ...limits, replaces: rerun?.ids ?? [] }]);
  session.status = "Running…";
  // The run may take minutes, so it waits in no line.
  ask(`students/${ref}/run`, {}, {}).then(
    () => act(() => refresh().then(() => Object.assign(session, { status: "The work has run again" }))),
    ({ message }) =>
      act(() => Promise.reject(new Error(`Not run now. ${message} The next batch will use these limits.`))),
  );
}

function Verdicts({ student: { opinions, isDisputed, row } }: { student: StudentView }) {
  const given = opinions.filter((one) => verdictIn(one) !== undefined);
  if (given.length === 0) return null;
  const keep = (one: (typeof given)[number]) =>
    isDisputed || one.outdated ? () => decideTotal(one, { settles: true }) : undefined;
  return (
    <div class={`notice ${isDisputed ? "disputed" : ""}`}>
      {isDisputed && <b>Markers disagree. The student is held until one verdict is kept.</b>}
      {given.map((one) => (
        <Choice key={one.id} whose={`${one.marker}’s`} keep={keep(one)}>
          {one.marker}{" "}
          {one.points === undefined ? "accepted the marks" : `set the total to ${points(one.points)}`}.{" "}
          {one.outdated && `Since then, ${one.outdated}.`}{" "}
          {isDisputed && one.note && <i>Private: {one.note}</i>}
        </Choice>
      ))}
      {isDisputed && row && (
        <Choice whose="the row" keep={() => decideTotal({}, { settles: true, keepsRow: true })}>
          {row.origin} says: {row.says}
        </Choice>
      )}
    </div>
  );
}

function Row({ student, row }: { student: string; row: RowView }) {
  const decide = (keep: boolean) => () => save([rowEntry(student, row, keep)]);
  const doubt = row.isDisputed ? "Markers disagree on it." : row.outdated && `Since then, ${row.outdated}.`;
  return (
    <div class={`notice ${doubt && !row.isSetAside ? "outdated" : ""}`}>
      <p>
        <b>{row.says}</b> ({row.origin}) {row.isSetAside ? "It is set aside." : doubt}
      </p>
      <div class="buttons">
        {(doubt || row.isSetAside) && <Action does={decide(true)}>Keep this row</Action>}
        {!row.isSetAside && <Action does={decide(false)}>Set it aside</Action>}
      </div>
    </div>
  );
}

function Controls({ student }: { student: StudentView }) {
  const { ref, rerun, opinions, confirmations } = student;
  const own = leadingOf(opinions);
  return (
    <section key={ref} class="panel" aria-label="Decide">
      <Verdicts student={student} />
      {confirmations.length > 0 && (
        <div class="notice outdated">
          <p>Earlier marks and comments still stand, though the work or its result has changed.</p>
          <Action does={() => save(confirmations)}>Confirm them</Action>
        </div>
      )}
      <div class="buttons">
        <Action does={acceptStudent} shortcut="a" primary>
          Accept the marks as they are
        </Action>
        {own && verdictIn(own) !== undefined && (
          <Action does={() => decideTotal({}, { settles: true })}>Clear</Action>
        )}
      </div>
      <Form
        class="row"
        does={(fields) => decideTotal({ points: numberIn(fields.get("total"), 0, student.maxScore) })}
      >
        <label class="field">
          <span>
            Total, of {points(student.maxScore)} <kbd>m</kbd>
          </span>
          <input id="mark" name="total" required inputMode="decimal" autocomplete="off" />
        </label>
        <button type="submit">Set the total</button>
      </Form>
      {rerun && (
        <Form class="row" does={(fields) => runAgain(student, fields)}>
          <label class="field">
            Seconds
            <input name="seconds" required inputMode="numeric" defaultValue={String(rerun.loadSeconds)} />
          </label>
          <label class="field">
            Memory, MB
            <input name="memory" inputMode="numeric" defaultValue={String(rerun.memoryMb ?? "")} />
          </label>
          <button type="submit">Run again</button>
        </Form>
      )}
      <Comments saved={own} write={writeComment} />
    </section>
  );
}

export function StudentPage({ student }: { student: StudentView }) {
  const { ref, label, total, maxScore, flags, tasks, rows } = student;
  return (
    <div class="desk">
      <section key={ref} class="card" aria-label="Student">
        <header>
          <h2>
            <bdi>{label}</bdi>
          </h2>
          <span id="total" class={`badge ${total === undefined ? "disputed" : "marked"}`}>
            {totalText(student, ` / ${points(maxScore)}`)}
          </span>
        </header>
        {flags.map(({ name, detail, holds }) => (
          <p key={name + detail} class={`notice ${holds ? "disputed" : "outdated"}`}>
            <b>{name}</b> {detail}
          </p>
        ))}
        {rows.map((row) => (
          <Row key={row.origin} student={ref} row={row} />
        ))}
        <table>
          <thead>
            <tr>
              <th>Task</th>
              <th>Mark</th>
              <th>Finding</th>
            </tr>
          </thead>
          <tbody>
            {tasks.map((task) => (
              <tr key={task.name}>
                <td>
                  <a href={linkTo({ task: task.name, ref, alone: "true" })}>{task.name}</a>
                </td>
                <td class="unbroken">
                  {task.points === undefined ? "–" : points(task.points)} / {points(task.maximum)}
                </td>
                <td>
                  {task.state !== "automatic" && <StateBadge state={task.state} />} {task.says}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <Files files={session.shown.files ?? []} />
      </section>
      <Controls student={student} />
    </div>
  );
}
