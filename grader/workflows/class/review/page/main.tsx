import { render } from "preact";
import type { Overview } from "../views/shapes.ts";
import { ClassPage } from "./class-view.tsx";
import { isTyping, onKey } from "./keys.ts";
import { Action } from "./parts.tsx";
import { QueuePage } from "./queue-view.tsx";
import { linkTo, routeIn } from "./route.ts";
import { act, ask, refresh, session, show, undo } from "./session.ts";
import { prepareNextStep } from "./steps.ts";
import { TaskPage } from "./task-view.tsx";

const POLL_MS = 2000;

function showNames(isOn: boolean): Promise<void> {
  session.showsNames = isOn;
  return refresh();
}

function Header({ overview: { title, marker, tasks } }: { overview: Overview }) {
  const { route } = session.shown;
  const current = (isHere: boolean) => (isHere ? "page" : undefined);
  return (
    <header class="top">
      <b>{title}</b>
      <nav aria-label="Views">
        {tasks.map(({ name, counts: { unmarked = 0, disputed = 0, outdated = 0 } }) => (
          <a key={name} href={linkTo({ task: name })} aria-current={current(route.task === name)}>
            {name} <span class="count">{unmarked + disputed + outdated}</span>
          </a>
        ))}
        <a href={linkTo({ view: "queue" })} aria-current={current(route.view === "queue")}>
          Needs a person
        </a>
        <a href={linkTo({ view: "class" })} aria-current={current(route.view === "class")}>
          The class
        </a>
      </nav>
      <output id="status">{session.status}</output>
      <Action does={undo} shortcut="u">
        Undo
      </Action>
      <label class="inline">
        <input type="checkbox" onChange={({ currentTarget: { checked } }) => act(() => showNames(checked))} />
        Show names
      </label>
      <span class="soft">Marking as {marker}</span>
    </header>
  );
}

function App() {
  const { overview, route, task, answer, whole } = session.shown;
  return (
    <>
      {overview && <Header overview={overview} />}
      <main>
        <div role="alert">{session.error && <p class="notice disputed error">{session.error}</p>}</div>
        {overview?.warnings.map((warning) => (
          <p key={warning} class="notice outdated">
            {warning}
          </p>
        ))}
        {task && <TaskPage task={task} answer={answer} />}
        {whole && (route.view === "class" ? <ClassPage whole={whole} /> : <QueuePage whole={whole} />)}
      </main>
    </>
  );
}

/** Follows other markers and batches, but never while this marker is in the middle of something. */
async function poll(): Promise<void> {
  const revision = await ask<string>("revision").catch(() => undefined);
  const isStale = revision !== undefined && revision !== session.shown.overview?.revision;
  if (isStale && session.waiting === 0 && !isTyping()) act(refresh);
  setTimeout(poll, POLL_MS);
}

let drawn = "";
session.redraw = () => {
  render(<App />, document.body);
  const place = linkTo(session.shown.route);
  if (place !== drawn) scrollTo(0, 0);
  drawn = place;
  if (session.waiting === 0) prepareNextStep();
};
session.share = JSON.parse(sessionStorage.getItem("share") ?? "null") ?? session.share;

function follow(): void {
  const route = routeIn(location.hash);
  act(() => show(route));
}

addEventListener("hashchange", follow);
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => {
  const box = document.activeElement;
  if (session.waiting > 0 || (box instanceof HTMLTextAreaElement && box.value !== box.defaultValue))
    event.preventDefault();
});
follow();
setTimeout(poll, POLL_MS);
