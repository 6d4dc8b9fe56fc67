import { type Entry, type HandIn, joinPieces, type Layout } from "./layout.ts";

/** The default team has no number. */
const pattern = /^(?<name>.*?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;

function pieceOf(entry: Entry): HandIn | undefined {
  const found = pattern.exec(entry.name)?.groups;
  if (!found) return undefined;
  const as = found.file || (entry.isFolder ? "" : entry.name);
  return { student: { id: found.id || found.name, name: found.name }, parts: [{ entry, as }] };
}

export const moodle: Layout = {
  name: "Moodle",
  owns: (entry) => pattern.test(entry.name),
  handIns: (entries) => joinPieces(entries.flatMap((entry) => pieceOf(entry) ?? [])),
};
