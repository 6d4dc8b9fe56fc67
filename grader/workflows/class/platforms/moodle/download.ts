import { type Entry, type HandIn, joinPieces, type Platform } from "../platform.ts";
import { moodleWorksheet } from "./worksheet.ts";

/** The default team has no number. */
const pattern = /^(?<name>.*?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+(?:_(?<file>.*))?$/;

function pieceOf(entry: Entry): HandIn | undefined {
  const found = pattern.exec(entry.name)?.groups;
  if (!found) return undefined;
  const as = found.file || (entry.isFolder ? "" : entry.name);
  return {
    student: { kind: "moodle-entry", id: found.id || found.name, name: found.name },
    parts: [{ entry, as }],
  };
}

/** Moodle cuts the name at underscores, and passes over one that starts with a dot or a tilde. */
const folderFor = (name: string, id: string): string =>
  `${name.replace(/^[.~]|[_/\\:]/g, " ").trim()}_${id}_assignsubmission_file_`;

export const moodle: Platform = {
  name: "Moodle",
  option: "moodle",
  gradebook: moodleWorksheet,
  roster: {
    fits: (headings) => headings.includes("identifier"),
    ownId: {
      heading: "identifier",
      kind: "moodle-participant",
      read: (cell) => /\d+$/.exec(cell)?.[0] ?? "",
    },
    // In other tables, a group may be a tutorial group.
    teamHeading: "group",
    noOne: /^default group$/i,
  },
  owns: (entry) => pattern.test(entry.name),
  handIns: (entries) => joinPieces(entries.flatMap((entry) => pieceOf(entry) ?? [])),
  feedbackFolder(entry, row) {
    const { name, id } = pattern.exec(entry ?? "")?.groups ?? {};
    if (id) return folderFor(name, id);
    // Where the work is by teams, a participant's number would be taken for a group's.
    const participant = row?.ids["moodle-participant"];
    return participant && row.ids.group === undefined ? folderFor(row.student.name, participant) : undefined;
  },
};
