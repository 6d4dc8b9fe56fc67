/** Reads who is in a class, from a platform's export or a table with `id`, `name` and `email`. */

import { GradeError } from "../../core/errors.ts";
import type { Holder } from "../../course/variants/variant.ts";
import { foldId, type IdKind } from "../class/identity.ts";
import { isBlankRow, readTable } from "../class/spreadsheet.ts";

export type Listed = Omit<Holder, "variants">;

/** By heading, without spaces or signs. The most trusted come first. */
const ID_HEADINGS: Record<string, IdKind> = {
  id: "student-number",
  sisuserid: "student-number",
  idnumber: "student-number",
  studentid: "student-number",
  studentnumber: "student-number",
  sid: "student-number",
  orgdefinedid: "student-number",
  sisloginid: "login",
  username: "login",
  login: "login",
  email: "email",
  emailaddress: "email",
  identifier: "moodle-participant",
};
const NAME_HEADINGS = ["name", "fullname", "student"];
const NAME_PARTS = ["firstname", "lastname", "surname"];
/** A row that Canvas adds, and what Moodle calls the group of those who have none. */
const NO_ONE = /^(?:points possible|default group)$/i;

const bare = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, "");

function listedIn(cells: string[], headings: string[]): Listed {
  const cell = (heading: string): string => cells[headings.indexOf(heading)]?.trim() ?? "";
  const isCanvas = headings.includes("section") && ["student", "lastname"].includes(headings[0]);
  const ids = Object.entries(ID_HEADINGS).map(([heading, kind]): [IdKind, string] => {
    if (heading === "identifier") return [kind, /\d+$/.exec(cell(heading))?.[0] ?? ""];
    // Brightspace writes a # before each id.
    return [heading === "id" && isCanvas ? "canvas-user" : kind, cell(heading).replace(/^#/, "")];
  });
  // Elsewhere than in Moodle's worksheet, a group may be a tutorial group.
  const team = cell("team") || (headings.includes("identifier") ? cell("group") : "");
  return {
    name: NAME_HEADINGS.map(cell).find(Boolean) ?? NAME_PARTS.map(cell).filter(Boolean).join(" "),
    ids: ids.filter(([, id]) => id !== ""),
    team: team === "" || NO_ONE.test(team) ? undefined : team,
  };
}

export async function readRoster(file: string): Promise<Listed[]> {
  const table = await readTable(file, (cells) =>
    // With the wrong separator, a whole header would be one cell.
    cells.some((cell) => !/[,;\t]/.test(cell) && Object.hasOwn(ID_HEADINGS, bare(cell))),
  );
  if (!table)
    throw new GradeError(
      `${file} is no roster. Give a gradebook export, or a table with the columns id, name and email.`,
    );
  const headings = table.rows[table.header].map(bare);
  const owners = new Map<string, { row: number; ids: string }>();
  const roster: Listed[] = [];
  for (const [index, cells] of table.rows.entries()) {
    if (index <= table.header || isBlankRow(cells)) continue;
    const [listed, row] = [listedIn(cells, headings), index + 1];
    if (listed.ids.length === 0 && (listed.name === "" || NO_ONE.test(listed.name))) continue;
    if (listed.ids.length === 0)
      throw new GradeError(`${file}, row ${row}: ${listed.name} has no id or email.`);
    const ids = JSON.stringify([listed.name, listed.ids]);
    for (const [kind, id] of listed.ids) {
      const owner = owners.get(`${kind} ${foldId(id)}`) ?? { row, ids };
      if (owner.ids !== ids)
        throw new GradeError(
          `${file}: rows ${owner.row} and ${row} both have ${id}. Give each student their own.`,
        );
      owners.set(`${kind} ${foldId(id)}`, owner);
    }
    roster.push(listed);
  }
  if (roster.length === 0) throw new GradeError(`${file} lists no students.`);
  return roster;
}
