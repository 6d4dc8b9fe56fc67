/** Reads who is in a class, from a platform's export or a table with `id`, `name` and `email`. */

import { GradeError } from "../../core/errors.ts";
import type { Holder } from "../../course/variants/variant.ts";
import { foldId, type IdKind } from "../class/identity.ts";
import { PLATFORMS } from "../class/platforms/registry.ts";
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
};
const NAME_HEADINGS = ["name", "fullname", "student"];
const NAME_PARTS = ["firstname", "lastname", "surname"];
const RULES = PLATFORMS.flatMap(({ roster }) => roster ?? []);

const isNoOne = (name: string): boolean => name === "" || RULES.some(({ noOne }) => noOne?.test(name));
const isIdHeading = (heading: string): boolean =>
  Object.hasOwn(ID_HEADINGS, heading) || RULES.some(({ ownId }) => ownId?.heading === heading);
const bare = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, "");

function listedIn(cells: string[], headings: string[]): Listed {
  const cell = (heading: string): string => cells[headings.indexOf(heading)]?.trim() ?? "";
  const { ownId, teamHeading } = RULES.find(({ fits }) => fits(headings)) ?? {};
  const kinds = { ...ID_HEADINGS, ...(ownId && { [ownId.heading]: ownId.kind }) };
  const ids = Object.entries(kinds).map(([heading, kind]): [IdKind, string] => {
    // A # before an id keeps a spreadsheet from taking it for a number.
    const id = cell(heading).replace(/^#/, "");
    return [kind, (kind === ownId?.kind ? ownId.read?.(id) : undefined) ?? id];
  });
  const team = cell("team") || (teamHeading ? cell(teamHeading) : "");
  return {
    name: NAME_HEADINGS.map(cell).find(Boolean) ?? NAME_PARTS.map(cell).filter(Boolean).join(" "),
    ids: ids.filter(([, id]) => id !== ""),
    team: isNoOne(team) ? undefined : team,
  };
}

export async function readRoster(file: string): Promise<Listed[]> {
  const table = await readTable(file, (cells) =>
    // With the wrong separator, a whole header would be one cell.
    cells.some((cell) => !/[,;\t]/.test(cell) && isIdHeading(bare(cell))),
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
    if (listed.ids.length === 0 && isNoOne(listed.name)) continue;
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
