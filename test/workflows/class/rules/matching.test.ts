import { describe, expect, test } from "vitest";
import { matchRows } from "../../../../grader/workflows/class/import/match-rows.ts";
import { as, CLASS, canvasOf, entry, folder, moodleOf, number, user } from "./support.ts";

/** For each student, the ids of their rows. */
function matched(gradebook, students, match = undefined) {
  const { rowsOf } = matchRows(gradebook, students, match);
  return students.map((student) =>
    rowsOf(student)
      .map((row) => row.student.id)
      .join(),
  );
}

describe("students are found in a gradebook", () => {
  test.each([
    [
      "a Canvas id, never as a student number or by name",
      [user("10234"), user("10567"), user("7", "Cy Wu")],
      ["10234", "", ""],
    ],
    [
      "a student number, never as a Canvas id or by name",
      [number("10234"), number("9003", "Cy Wu")],
      ["9001", ""],
    ],
    ["a number that has lost its zeros", [folder("777"), folder("10567")], ["9003", "10234"]],
    ["an email that is the login", [number("5", "B", "Bo@example.edu")], ["10234"]],
    ["a login, in any case", [folder("ADA"), folder("nobody"), folder("else")], ["9001", "", ""]],
    ["a name, either way round", [folder("ada_okafor"), folder("Li, Bo")], ["9001", "10234"]],
    ["a name, where no kind of id is shared", [as("brightspace-user")("9003", "Bo Li")], ["10234"]],
    [
      "the one column that fits the most",
      [folder("Cy Wu"), folder("Bo Li"), folder("ada")],
      ["9003", "10234", ""],
    ],
    [
      "a number that most others confirm",
      [folder("9001"), folder("9003"), folder("4")],
      ["9001", "9003", ""],
    ],
    ["nothing", [folder("zed")], [""]],
  ])("by %s", (_, students, rows) => {
    expect(matched(CLASS, students)).toEqual(rows);
  });

  test("by name, if the column of their kind of id is empty", () => {
    expect(matched(canvasOf("Li, Bo|1|||A", "Wu, Cy|2||cy|A"), [number("5", "Bo Li")])).toEqual(["1"]);
  });

  test("by an exact id before a like one, and not by a name or like id that two rows have", () => {
    const twins = canvasOf("Zhang, Wei|1|007|a|A", "Zhang, Wei|2|7|b|A");
    expect(matched(twins, [number("7"), number("07"), folder("Wei Zhang")])).toEqual(["2", "", ""]);
  });

  test("not by a student number in the place of an email that they lack", () => {
    const gradebook = canvasOf("A|1||a@example.edu|A", "B|2||b@example.edu|A");
    expect(matched(gradebook, [number("5", "X", "a@example.edu"), number("b@example.edu")])).toEqual([
      "1",
      "",
    ]);
  });

  test("in two columns at once, if those agree", () => {
    expect(matched(canvasOf("A|1|1|a|A", "B|2|2|b|A"), [folder("1"), folder("2")])).toEqual(["1", "2"]);
  });

  test.each([
    [
      "one folder two rows",
      [folder("10234"), folder("10567")],
      /"SIS User ID" and "ID", which disagree about 10234.*--match "SIS User ID" or "ID"/,
    ],
    ["one row two folders", [folder("ada"), folder("cy"), folder("9001")], /disagree about 9001/],
    ["each as many", [folder("ada"), folder("Cy Wu")], /disagree about Cy Wu/],
    [
      "too few numbers to trust",
      [folder("9001"), folder("4")],
      /Only 1 of 2 numbers fit "ID".*--match "ID", "SIS User ID", "SIS Login ID" or "Student"/,
    ],
  ])("only after --match, when the columns give %s", (_, students, message) => {
    expect(() => matched(CLASS, students)).toThrow(message);
  });

  test("in one section's gradebook, though most of the download is not", () => {
    expect(matched(canvasOf("A|1|||A"), [folder("1"), folder("2"), folder("3")])).toEqual(["1", "", ""]);
  });

  test("in the column that --match names, unless they have the platform's own id", () => {
    const students = [folder("10234"), user("10234")];
    expect(matched(CLASS, students, " sis user id")).toEqual(["9001", "10234"]);
    expect(() => matched(CLASS, students, "Notes")).toThrow('No column "Notes"');
  });

  test("on Moodle, a team by its name and a participant by number and name", () => {
    const worksheet = moodleOf(
      "Participant 1|Bo Li|Team_B",
      "Participant 2|Ann Ek|Team A",
      "Participant 3|Cy Wu|Team A",
    );
    const entries = [
      entry("1", "Team A"),
      entry("2", "Team B"),
      entry("3", "Team C"),
      entry("3", "Team A-Cy Wu"),
    ];
    expect(matched(worksheet, [...entries, entry("2", "Participant"), entry("2", "Ann Other")])).toEqual([
      "2,3",
      "1",
      "",
      "3",
      "2",
      "",
    ]);
    expect(matched(worksheet, [folder("team a")])).toEqual(["2,3"]);
    expect(matched(moodleOf("Participant 1||Team A"), [entry("1", "Team C")])).toEqual([""]);
  });

  test("not when a group's name is also one member's login", () => {
    const worksheet = moodleOf("Participant 1|Bo Li|owls|owls", "Participant 2|Ann Ek|owls|ann");
    expect(() => matched(worksheet, [folder("owls")])).toThrow("disagree about owls");
  });
});

describe("an id of one kind", () => {
  const unrecorded = as("unrecorded");

  test("may be any kind where a stored batch did not record it", () => {
    expect(matched(CLASS, [unrecorded("cy", "C"), unrecorded("ada", "A")])).toEqual(["9003", "9001"]);
  });

  test("is doubted only if all that fit are bare numbers", () => {
    const gradebook = canvasOf("A|1||s1|A", "B|2||2s|A", "C|3||77|A", "D|4||d|A", "E|5||e|A");
    const among = (...ids) =>
      matched(
        gradebook,
        [...ids, "x", "y", "z"].map((id) => folder(id)),
      ).join("");
    expect([among("s1"), among("2s"), among("77", "d")]).toEqual(["1", "2", "34"]);
  });
});
