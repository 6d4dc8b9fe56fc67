import { giveFullMarks, giveNothing, toggleItem } from "./marking.ts";
import { stepInQueue } from "./queue-view.tsx";
import { act, session, undo } from "./session.ts";
import { step } from "./steps.ts";
import { acceptStudent } from "./student-view.tsx";
import { toggleFiles } from "./task-view.tsx";

type Keys = Record<string, (() => unknown) | undefined>;

const TASK_KEYS: Keys = {
  ...Object.fromEntries([..."123456789"].map((key, index) => [key, () => toggleItem(index)])),
  0: giveNothing,
  f: giveFullMarks,
  n: () => step("unmarked"),
  j: () => step("next"),
  k: () => step("previous"),
  s: toggleFiles,
};

const QUEUE_KEYS: Keys = {
  a: acceptStudent,
  n: () => stepInQueue(1),
  j: () => stepInQueue(1),
  k: () => stepInQueue(-1),
};

/** The ids of the fields that a key goes to. */
const FIELDS: Record<string, string | undefined> = { m: "mark", c: "comment", p: "note" };

export const isTyping = (): boolean =>
  document.activeElement?.matches("textarea, input:not([type=checkbox])") ?? false;

/** What was typed for a field that is still waiting its turn. Taken for commands, it would give marks. */
let typedAhead: string | undefined;

function goToField(id: string): void {
  typedAhead = "";
  act(() => {
    const field = document.getElementById(id) as HTMLInputElement | HTMLTextAreaElement | null;
    if (!field) return;
    field.focus();
    const end = field.value.length;
    field.setSelectionRange(field instanceof HTMLInputElement ? 0 : end, end);
    if (typedAhead) field.setRangeText(typedAhead, field.selectionStart ?? end, end, "end");
  }).then(() => {
    typedAhead = undefined;
  });
}

export function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape") (event.target as HTMLElement).blur();
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping() || event.key.length > 1) return;
  const key = event.key.toLowerCase();
  const keys = { task: TASK_KEYS, queue: QUEUE_KEYS, class: {} as Keys }[session.shown.route.view ?? "task"];
  const [field, action] = [FIELDS[key], key === "u" ? undo : keys[key]];
  if (typedAhead !== undefined) typedAhead += event.key;
  else if (field) goToField(field);
  else if (!action) return;
  // A key that is held down would switch a mark on and off.
  else if (!event.repeat || "jk".includes(key)) act(action);
  event.preventDefault();
}
