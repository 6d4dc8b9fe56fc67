import { join } from "node:path";
import { expect, test } from "vitest";
import { readRoster } from "../../../grader/workflows/variants/read-roster.ts";
import { folderWith } from "../../support/grade.ts";

const rosterOf = (text) => readRoster(join(folderWith({ "roster.csv": text }), "roster.csv"));

test("in Moodle's worksheet a participant has a number, and a group is a team", async () => {
  const worksheet =
    "Identifier,Full name,Email address,Group\nParticipant 7,A One,a@x.test,Owls\nParticipant 8,B Two,,Default group\n";
  expect(await rosterOf(worksheet)).toEqual([
    {
      name: "A One",
      ids: [
        ["email", "a@x.test"],
        ["moodle-participant", "7"],
      ],
      team: "Owls",
    },
    { name: "B Two", ids: [["moodle-participant", "8"]] },
  ]);
});

test("in a plain table an id is a student number, and a group is no team", async () => {
  expect(await rosterOf("ID,Name,Group\n#0042,A One,Tuesday\n")).toEqual([
    { name: "A One", ids: [["student-number", "0042"]] },
  ]);
});
