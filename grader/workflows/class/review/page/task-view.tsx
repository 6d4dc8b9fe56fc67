/** One task, answer by answer. */
import type { AnswerView, TaskView } from "../views/shapes.ts";
import { MarkPanel } from "./mark-panel.tsx";
import { Action, Files, Markup, StateBadge } from "./parts.tsx";
import { linkTo } from "./route.ts";
import { act, inShare, needsMarker, refresh, session, show } from "./session.ts";
import { placeOf, step } from "./steps.ts";

const MOST_MARKERS = 8;

export function toggleFiles(): Promise<void> {
  session.showsFiles = !session.showsFiles;
  return refresh();
}

function ShareChoice() {
  const { part, parts } = session.share;
  const choose = (value: string) => () => {
    const [part, parts] = value.split("/").map(Number);
    session.share = { part, parts };
    sessionStorage.setItem("share", JSON.stringify(session.share));
    return show({ ...session.shown.route, ref: undefined });
  };
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
  return (
    <label class="inline">
      My share
      <select value={`${part}/${parts}`} onChange={({ currentTarget }) => act(choose(currentTarget.value))}>
        {upTo(MOST_MARKERS).flatMap((last) =>
          upTo(last + 1).map((index) => (
            <option key={`${index}/${last + 1}`} value={`${index}/${last + 1}`}>
              {last === 0 ? "All" : `Part ${index + 1} of ${last + 1}`}
            </option>
          )),
        )}
      </select>
    </label>
  );
}

function Progress({ task }: { task: TaskView }) {
  const answers = task.answers.filter(inShare);
  const done = answers.filter((answer) => !needsMarker(answer)).length;
  const place = placeOf(task, session.shown.route.ref);
  return (
    <div class="toolbar">
      <Action does={() => step("previous")} shortcut="k">
        Previous
      </Action>
      <Action does={() => step("next")} shortcut="j">
        Next
      </Action>
      <span id="place">{place >= 0 && `Answer ${place + 1} of ${answers.length}`}</span>
      <progress value={done} max={Math.max(1, answers.length)} aria-label="Answers marked" />
      <span id="progress" class="soft">
        {done} marked, {answers.length - done} to go
      </span>
      <ShareChoice />
      <Action does={() => step("unmarked")} shortcut="n" primary>
        Next unmarked
      </Action>
    </div>
  );
}

function Writers({ task, answer: { students } }: { task: TaskView; answer: AnswerView }) {
  const { route } = session.shown;
  if (route.alone)
    return (
      <p class="soft">
        Marked alone. <a href={linkTo({ ...route, alone: undefined })}>Mark with identical answers</a>
      </p>
    );
  if (students.length === 1) return null;
  return (
    <details class="writers">
      <summary>{students.length} students gave this answer, and are marked together</summary>
      <ul>
        {students.map(({ ref, label }) => (
          <li key={ref}>
            <a href={linkTo({ task: task.name, ref, alone: "true" })}>Mark {label} alone</a>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Answer({ task, answer }: { task: TaskView; answer: AnswerView }) {
  const [{ ref, label, state }] = answer.students;
  const { files } = session.shown;
  const { model } = answer.question ?? task.question;
  return (
    <div class={model ? "desk with-model" : "desk"}>
      <section key={ref} class="card given" aria-label="Answer">
        <header>
          <h2>
            <a href={linkTo({ view: "queue", ref })}>
              <bdi>{label}</bdi>
            </a>
          </h2>
          <StateBadge state={state} />
        </header>
        <Writers task={task} answer={answer} />
        <div id="answer" dir="auto">
          <Markup html={answer.html} />
        </div>
        {!answer.needsFiles && (
          <button type="button" class="quiet" aria-keyshortcuts="s" onClick={() => act(toggleFiles)}>
            {files ? "Hide" : "Show"} the whole submission <kbd>s</kbd>
          </button>
        )}
        {files && <Files files={files} />}
      </section>
      {model && (
        <section class="card model" aria-label="Model answer">
          <h2 class="eyebrow">Model answer</h2>
          <Markup html={model} />
        </section>
      )}
      <MarkPanel task={task} answer={answer} />
    </div>
  );
}

export function TaskPage({ task, answer }: { task: TaskView; answer?: AnswerView }) {
  const { prompt, statement, isVariant } = answer?.question ?? task.question;
  return (
    <>
      <h1>
        <code>{task.name}</code>{" "}
        <span class="soft">
          Exercise {task.exercise}, {task.title}
          {task.isOptional && " (optional, so in no total)"}
        </span>
      </h1>
      <Markup html={prompt} />
      <details class="statement">
        <summary>The whole problem{isVariant && ", with this student's own numbers"}</summary>
        <Markup html={statement} />
      </details>
      {task.outcome && (
        <p class="notice">
          Showing only: <Markup html={task.outcome} inline />.{" "}
          <a href={linkTo({ task: task.name })}>Show all answers</a>
        </p>
      )}
      <Progress task={task} />
      {answer ? <Answer task={task} answer={answer} /> : <p>There are no answers here.</p>}
    </>
  );
}
