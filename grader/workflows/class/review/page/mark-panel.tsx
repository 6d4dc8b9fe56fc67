/** The controls beside an answer. */
import type { AnswerView, TaskView } from "../views/shapes.ts";
import {
  clearMark,
  giveFullMarks,
  giveNothing,
  keepOpinion,
  keepRow,
  leadingMark,
  typeMark,
  writeComment,
} from "./marking.ts";
import { Action, Choice, Comments, numberIn, points, signed } from "./parts.tsx";
import { Rubric } from "./rubric.tsx";
import { act } from "./session.ts";

interface Props {
  task: TaskView;
  answer: AnswerView;
}

/** Each mark that has been given to this answer, and by whom. */
function Choices({ answer: { students } }: Pick<Props, "answer">) {
  const given = students.flatMap(({ opinions }) => opinions).filter((one) => one.points !== undefined);
  const opinions = new Map(given.map((one) => [[one.marker, one.points].join(), one]));
  return (
    <>
      {[...opinions].map(([key, opinion]) => (
        <Choice key={key} whose={`${opinion.marker}’s`} keep={() => keepOpinion(opinion)}>
          {opinion.marker} gave <b>{points(opinion.points ?? 0)}</b>. {opinion.comment}{" "}
          {opinion.note && <i>Private: {opinion.note}</i>}
        </Choice>
      ))}
      {students.map(
        (student) =>
          student.row && (
            <Choice
              key={student.ref}
              whose="the row"
              keep={() => student.row && keepRow(student, student.row)}
            >
              {student.row.origin} gives <b>{points(student.row.points ?? 0)}</b>.
            </Choice>
          ),
      )}
    </>
  );
}

function Notice({ task, answer }: Props) {
  const { students } = answer;
  const states = new Set(students.map(({ state }) => state));
  const changes = students.flatMap(({ row, opinions }) =>
    row ? [row.outdated] : opinions.map(({ outdated }) => outdated),
  );
  const hasDisputedItem = task.rubric.some(
    ({ id, isDisputed }) => isDisputed && leadingMark(answer)?.items.includes(id),
  );
  const marks = new Set(students.map(({ points }) => points));
  if (hasDisputedItem) return null;
  const [tone, text] = states.has("disputed")
    ? ["disputed", "Markers disagree. The student is held until one mark is kept."]
    : states.has("outdated")
      ? ["outdated", `Since this was marked, ${changes.find(Boolean)}.`]
      : marks.size > 1
        ? ["outdated", "These identical answers do not all have the same mark."]
        : [];
  if (!text) return null;
  return (
    <div class={`notice ${tone}`}>
      <b>{text}</b>
      <Choices answer={answer} />
    </div>
  );
}

export function MarkPanel({ task, answer }: Props) {
  const [{ ref, row }] = answer.students;
  const mark = leadingMark(answer);
  const score = mark?.points ?? row?.points ?? answer.automatic;
  const saved = score === undefined ? "" : points(score);
  const source = mark?.points === undefined ? row && `From ${row.origin}` : `Marked by ${mark.marker}`;
  const byHand = mark?.extra && mark.items.length > 0 ? `, with ${signed(mark.extra)} besides the items` : "";
  const otherNotes = answer.students[0].opinions.filter((one) => one !== mark && one.note);
  return (
    <section class="panel" aria-label="Mark">
      <div class="score">
        <label for="mark" class="eyebrow">
          Mark <kbd>m</kbd>
        </label>
        <input
          id="mark"
          key={`${ref} ${saved}`}
          inputMode="decimal"
          autocomplete="off"
          placeholder="–"
          defaultValue={saved}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
          onBlur={({ currentTarget: box }) => {
            const { value, isConnected } = box;
            // The box shows no mark but the one that is saved.
            box.value = saved;
            if (isConnected && value !== saved)
              act(() => (value.trim() === "" ? clearMark() : typeMark(numberIn(value, 0, task.points))));
          }}
        />
        <span class="out-of">/ {points(task.points)}</span>
      </div>
      <p class="soft source">
        {source ? source + byHand : answer.automatic !== undefined && "The automatic mark"}
      </p>
      <Notice task={task} answer={answer} />
      <Rubric key={task.name} task={task} applied={mark?.items ?? []} />
      <div class="buttons">
        <Action does={giveFullMarks} shortcut="f">
          Full marks
        </Action>
        <Action does={giveNothing} shortcut="0">
          No marks
        </Action>
        <Action does={clearMark}>Clear</Action>
      </div>
      <div key={`${task.name} ${ref}`}>
        <Comments saved={mark} write={writeComment} />
        {otherNotes.map(({ id, marker, note }) => (
          <p key={id} class="soft">
            {marker}’s note: {note}
          </p>
        ))}
      </div>
    </section>
  );
}
