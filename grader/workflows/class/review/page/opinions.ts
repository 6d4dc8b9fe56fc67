/** How a marker's change becomes entries, without overruling anyone by accident. */
import type { Entry } from "../decisions/format.ts";
import type { OpinionView, RowView } from "../views/shapes.ts";
import { session } from "./session.ts";

const isMine = ({ marker }: OpinionView): boolean =>
  marker.toLowerCase() === session.shown.overview?.marker.toLowerCase();

/** The opinion that the controls show and change. */
export const leadingOf = <One extends OpinionView>(opinions: One[]): One | undefined =>
  opinions.findLast(isMine) ?? opinions.findLast(({ points }) => points !== undefined) ?? opinions.at(-1);

/** Another marker's different verdict stays, as a disagreement, until someone settles it. */
export const replacedBy = <One extends OpinionView>(
  opinions: One[],
  differs: (other: One) => boolean,
): One[] => opinions.filter((other) => isMine(other) || other.outdated || !differs(other));

/** Replacing opinions loses no private note, but for the one that the marker has been editing. */
export const notesOf = (note: string, replaced: OpinionView[], edited?: OpinionView): string =>
  [
    note,
    ...replaced.map((one) => one.note).filter((other) => other !== edited?.note && !note.includes(other)),
  ]
    .filter(Boolean)
    .join("\n");

export const idsOf = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);

export const rowEntry = (student: string, { digest, basis, ids }: RowView, keep: boolean): Entry => ({
  type: "row",
  student,
  row: digest,
  keep,
  basis,
  replaces: ids,
});
