/** Small pieces that several views use. */
import type { ComponentChildren } from "preact";
import type { FileView, MarkState, OpinionView, StudentSummary } from "../views/shapes.ts";
import { act } from "./session.ts";

export const points = (value: number): string => String(Number(value.toFixed(2)));
export const signed = (value: number): string => `${value < 0 ? "−" : "+"}${points(Math.abs(value))}`;

export const totalText = ({ total, isExcused }: Partial<StudentSummary>, outOf = ""): string =>
  isExcused ? "Excused" : total === undefined ? "Held" : points(total) + outOf;

/** A number as people type it, with a point or a comma. */
export function numberIn(text: FormDataEntryValue | null, least: number, most: number): number {
  const typed = String(text).trim().replace(",", ".").replace("−", "-");
  const value = /^[+-]?(?:\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= least && value <= most) return value;
  const range = most === Infinity ? `${points(least)} or more` : `from ${points(least)} to ${points(most)}`;
  throw new Error(`Not saved. Give a number, ${range}.`);
}

/** Markup from the server, in which all that a student wrote is text. */
export const Markup = ({ html, inline = false }: { html: string; inline?: boolean }) => {
  const Tag = inline ? "span" : "div";
  return <Tag dangerouslySetInnerHTML={{ __html: html }} />;
};

const STATES: Record<MarkState, string> = {
  unmarked: "To mark",
  blank: "No answer found",
  automatic: "Marked automatically",
  marked: "Marked",
  disputed: "Markers disagree",
  outdated: "Outdated",
};

export const StateBadge = ({ state }: { state: MarkState }) => (
  <span class={`badge ${state}`}>{STATES[state]}</span>
);

interface ActionProps {
  does: () => unknown;
  shortcut?: string;
  primary?: boolean;
  label?: string;
  children: ComponentChildren;
}

export const Action = ({ does, shortcut, primary, label, children }: ActionProps) => (
  <button
    type="button"
    class={primary ? "primary" : undefined}
    aria-keyshortcuts={shortcut}
    aria-label={label}
    onClick={() => act(does)}
  >
    {children}
    {shortcut && <kbd>{shortcut}</kbd>}
  </button>
);

interface FormProps {
  does: (fields: FormData) => unknown;
  class?: string;
  children: ComponentChildren;
}

export const Form = ({ does, ...rest }: FormProps) => (
  <form
    {...rest}
    onSubmit={(event) => {
      event.preventDefault();
      const fields = new FormData(event.currentTarget, event.submitter);
      (document.activeElement as HTMLElement | null)?.blur();
      act(() => does(fields));
    }}
  />
);

export type Texts = Pick<OpinionView, "comment" | "note">;

interface CommentsProps {
  saved?: Texts;
  write: (text: Partial<Texts>) => unknown;
}

const BOXES = [
  ["comment", "Comment for the student", "c"],
  ["note", "Private note, for markers", "p"],
] as const;

/** Each is saved when the marker leaves it. Until then nothing that arrives from the server touches what is being typed. */
export const Comments = ({ saved, write }: CommentsProps) =>
  BOXES.map(([id, label, shortcut]) => (
    <label key={id} class="field">
      <span>
        {label} <kbd>{shortcut}</kbd>
      </span>
      <textarea
        id={id}
        rows={2}
        dir="auto"
        ref={(box) => {
          const text = saved?.[id] ?? "";
          if (box && box.defaultValue !== text) {
            const isEdited = box.value !== box.defaultValue;
            box.defaultValue = text;
            if (!isEdited) box.value = text;
          }
        }}
        onBlur={({ currentTarget: { value, defaultValue } }) => {
          if (value !== defaultValue) act(() => write({ [id]: value }));
        }}
      />
    </label>
  ));

/** One of several opinions, with the button that keeps it, if there is a choice. */
export const Choice = (props: { whose: string; keep?: () => unknown; children: ComponentChildren }) => (
  <p class="choice">
    <span>{props.children}</span>
    {props.keep && <Action does={props.keep}>Keep {props.whose}</Action>}
  </p>
);

function FileContent({ file: { shownAs, name, address, html = "" } }: { file: FileView }) {
  if (shownAs === "pdf") return <iframe title={name} src={`${address}#navpanes=0&view=FitH`} />;
  if (shownAs === "page") return <iframe title={name} src={address} sandbox="" />;
  if (shownAs === "picture") return <img class="picture" src={address} alt={name} />;
  return shownAs === "markup" ? <Markup html={html} /> : <p class="soft">This file cannot be shown here.</p>;
}

export const Files = ({ files }: { files: FileView[] }) => (
  <section class="files" aria-label="The whole submission">
    <h2 class="eyebrow">The whole submission</h2>
    {files.length === 0 && <p class="soft">There are no files.</p>}
    {files.map((file) => (
      <details key={file.address} open={file.shownAs !== "download"}>
        <summary>
          <bdi>{file.name}</bdi>
        </summary>
        <FileContent file={file} />
        <a class="soft" href={file.address} download={file.name.split("/").at(-1)}>
          Save this file
        </a>
      </details>
    ))}
  </section>
);
