import { useState } from "preact/hooks";
import type { ItemView, TaskView } from "../views/shapes.ts";
import { toggleItem } from "./marking.ts";
import { idsOf } from "./opinions.ts";
import { Action, Choice, Form, Markup, numberIn, signed } from "./parts.tsx";
import { act, save } from "./session.ts";

type Wording = Pick<ItemView["edits"][number], "text" | "points" | "removed">;

function saveItem(task: TaskView, item: ItemView | undefined, { text, points, removed }: Wording) {
  const { id = crypto.randomUUID(), edits = [] } = item ?? {};
  return save([{ type: "item", task: task.name, item: id, text, points, removed, replaces: idsOf(edits) }]);
}

const focusOnArrival = (input: HTMLInputElement | null): void => input?.focus();

function ItemForm({ task, item, close }: { task: TaskView; item?: ItemView; close: () => void }) {
  // An edit that arrives while the form is open has not been seen, and so is not replaced.
  const [seen] = useState(item);
  async function submit(fields: FormData) {
    const points = numberIn(fields.get("points"), -task.points, task.points);
    await saveItem(task, seen, { text: String(fields.get("text")).trim(), points });
    close();
  }
  return (
    <Form class="item-form" does={submit}>
      <label class="field">
        What the student reads
        <input name="text" required pattern=".*\S.*" defaultValue={seen?.text} ref={focusOnArrival} />
      </label>
      <label class="field">
        Points
        <input name="points" required inputMode="decimal" defaultValue={seen && String(seen.points)} />
      </label>
      {item && <p class="soft">A change rescores everyone who has this item ({item.count}).</p>}
      <div class="buttons">
        <button type="submit" class="primary">
          Save item
        </button>
        <Action does={close}>Cancel</Action>
        {seen && (
          <Action does={() => saveItem(task, seen, { ...seen, removed: true }).then(close)}>Remove</Action>
        )}
      </div>
    </Form>
  );
}

const Dispute = ({ task, item }: { task: TaskView; item: ItemView }) => (
  <div class="notice disputed">
    <b>Markers disagree on this item.</b>
    {item.edits.map((edit) => (
      <Choice key={edit.id} whose={`${edit.marker}’s`} keep={() => saveItem(task, item, edit)}>
        {edit.marker}: {edit.removed ? "removed" : signed(edit.points)}
      </Choice>
    ))}
  </div>
);

export function Rubric({ task, applied }: { task: TaskView; applied: string[] }) {
  const [editing, setEditing] = useState<string>();
  const close = () => setEditing(undefined);
  return (
    <>
      <ol class="rubric">
        {task.rubric.map((item, index) => (
          <li key={item.id}>
            {editing === item.id ? (
              <ItemForm task={task} item={item} close={close} />
            ) : (
              <div class="item">
                <button
                  type="button"
                  aria-pressed={applied.includes(item.id)}
                  onClick={() => act(() => toggleItem(index))}
                >
                  {index < 9 && <kbd>{index + 1}</kbd>}
                  <Markup html={item.html} inline />
                  <b class={item.points < 0 ? "loss" : "gain"}>{signed(item.points)}</b>
                </button>
                <Action does={() => setEditing(item.id)} label={`Edit item ${index + 1}`}>
                  Edit
                </Action>
              </div>
            )}
            {item.isDisputed && <Dispute task={task} item={item} />}
          </li>
        ))}
      </ol>
      {editing === "" ? (
        <ItemForm task={task} close={close} />
      ) : (
        <button type="button" class="quiet" onClick={() => setEditing("")}>
          Add a rubric item
        </button>
      )}
    </>
  );
}
