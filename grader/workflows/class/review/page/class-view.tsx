/** The class's statistics. Every count leads to the answers behind it. */
import type { ClassView, TaskStatistics } from "../views/shapes.ts";
import { Markup, points, totalText } from "./parts.tsx";
import { FINDINGS, namesIn } from "./queue-view.tsx";
import { linkTo } from "./route.ts";
import { pairKey } from "./session.ts";

function TaskCard({ task: { name, mean, outcomes, counts, ...task } }: { task: TaskStatistics }) {
  const students = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return (
    <section class="card" aria-label={name}>
      <header>
        <h2>
          <a href={linkTo({ task: name })}>{name}</a>
        </h2>
        <span class="soft">
          Exercise {task.exercise}
          {mean !== undefined && ` · mean ${points(mean)} of ${points(task.points)}`}
        </span>
      </header>
      {outcomes.map(({ outcome, html, count }) => (
        <a
          key={outcome}
          class="outcome"
          href={linkTo({ task: name, outcome })}
          style={{ "--share": `${(100 * count) / students}%` }}
        >
          <Markup html={html} inline /> <b>{count}</b>
        </a>
      ))}
    </section>
  );
}

export function ClassPage({ whole: { students, pairs, tasks, maxScore } }: { whole: ClassView }) {
  const totals = students.flatMap(({ total }) => total ?? []);
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  return (
    <>
      <h1>
        The class{" "}
        <span class="soft">
          Students: {students.length}. Held:{" "}
          {students.filter(({ isExcused }) => !isExcused).length - totals.length}.
          {totals.length > 0 && ` Mean total: ${points(mean)} of ${points(maxScore)}.`}
        </span>
      </h1>
      <div class="cards">
        {tasks.map((task) => (
          <TaskCard key={task.name} task={task} />
        ))}
      </div>
      {pairs.length > 0 && <h2>Similar pairs</h2>}
      {pairs.map((pair) => (
        <p key={pairKey(pair)}>
          <a href={linkTo({ view: "queue", pair: pairKey(pair) })}>{namesIn(pair)}</a>: {pair.reason}.{" "}
          <b>{pair.isOpen ? "Waiting" : FINDINGS[pair.findings[0].finding]}</b>
        </p>
      ))}
      <h2>Students</h2>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            <th>Total</th>
            <th>Flags</th>
          </tr>
        </thead>
        <tbody>
          {students
            .toSorted((a, b) => (a.label < b.label ? -1 : 1))
            .map(({ ref, label, total, isExcused, causes }) => (
              <tr key={ref}>
                <td>
                  <a href={linkTo({ view: "queue", ref })}>
                    <bdi>{label}</bdi>
                  </a>
                </td>
                <td>{totalText({ total, isExcused })}</td>
                <td>{causes.join(", ")}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}
