import { describe, expect, test } from "vitest";
import { enrolArrivals, enrolGradebook } from "../../../../grader/workflows/class/import/enrol.ts";
import { matchRows } from "../../../../grader/workflows/class/import/match-rows.ts";
import { Roster } from "../../../../grader/workflows/class/import/roster.ts";
import { studentFinder } from "../../../../grader/workflows/class/manual-marks/find-student.ts";
import { canvasGradebook } from "../../../../grader/workflows/class/platforms/canvas/gradebook.ts";
import { moodle } from "../../../../grader/workflows/class/platforms/moodle/download.ts";

const tableOf = (lines) => ({ delimiter: ",", header: 0, rows: lines.map((line) => line.split("|")) });
const canvasOf = (...rows) =>
  canvasGradebook.read(
    tableOf(["Student|ID|SIS User ID|SIS Login ID|Section|S (5)", ...rows]),
    "export.csv",
    {},
  );
const moodleOf = (...rows) =>
  moodle.gradebook.read(tableOf(["Identifier|Full name|Group|Username|Grade", ...rows]), "sheet.csv", {});
const as =
  (kind) =>
  (id, name = id, email = undefined) => ({ kind, id, name, email });
const [folder, user, entry, number] = ["folder", "canvas-user", "moodle-entry", "student-number"].map(as);

const CLASS = canvasOf(
  "Okafor, Ada|9001|10234|ada|A",
  "Li, Bo|10234|10567|bo@example.edu|A",
  "Wu, Cy|9003|00777|cy|A",
);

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

/** A batch's students, run after run. */
function batch() {
  const state = { students: [], formerStudents: [] };
  function run(arrivals, gradebook = undefined, match = undefined) {
    const roster = new Roster(state);
    const { studentOf, ways } = enrolArrivals({ roster, gradebook, match }, arrivals, match);
    for (const identity of arrivals) studentOf(identity).attempt = {};
    const places = gradebook && enrolGradebook(roster, gradebook, match);
    const rows =
      places && [...places.studentsOf.values()].map((students) => students.map(({ id }) => id).join());
    return {
      ids: arrivals.map((identity) => studentOf(identity).id),
      rows,
      ways: [...ways, ...(places?.ways ?? [])],
    };
  }
  const find = (cell) =>
    studentFinder(state)(cell)
      .map(({ id }) => id)
      .join();
  return { state, run, find, listed: () => state.students.map(({ id }) => id) };
}

describe("enrolment", () => {
  test("lists those who handed in nothing, and takes a name from the gradebook", () => {
    const { run, state } = batch();
    expect(run([user("9001", "okaforada")], CLASS)).toMatchObject({
      rows: ["9001", "10234", "9003"],
      ways: ['Matched 1 submission to the gradebook by "ID".'],
    });
    expect(state.students.map(({ name }) => name)).toEqual(["Okafor, Ada", "Li, Bo", "Wu, Cy"]);
  });

  test("keeps equal digits of different kinds apart, and lists both against one row", () => {
    const { run } = batch();
    run([folder("9001")]);
    expect(run([user("9001")], CLASS)).toMatchObject({
      ids: ["9001 (Canvas user)"],
      rows: ["9001,9001 (Canvas user)", "10234", "9003"],
    });
  });

  test("never passes an id to another student", () => {
    const { run, find, listed, state } = batch();
    run([folder("00777")], CLASS, "SIS User ID");
    state.students[1].published = "";
    expect(run([folder("10234")], CLASS, "SIS User ID").rows).toEqual(["10234 (folder)", "10234", "00777"]);
    expect(listed()).toEqual(["00777", "10234", "10234 (folder)"]);
    expect(["9001", "Ada Okafor", "10234"].map(find)).toEqual(["10234 (folder)", "10234 (folder)", "10234"]);
    expect(state.students[2].published).toBe("");
  });

  test("gives a late folder the place of the row whose id it has", () => {
    const { run, listed } = batch();
    run([folder("9001")], CLASS);
    expect(run([folder("9003")], CLASS).rows).toEqual(["9001", "10234", "9003"]);
    expect(listed()).toEqual(["9001", "10234", "9003"]);
  });

  test("does not turn a member's id into their team's", () => {
    const { run, find } = batch();
    const worksheet = moodleOf("Participant 1|Bo Li|A", "Participant 2|Ann Ek|B", "Participant 3|Cy Wu|B");
    expect(run([entry("7", "A")], worksheet).ways[0]).toContain('"Group, or else Identifier"');
    expect(run([entry("2", "B")], worksheet).rows).toEqual([
      "7",
      "2 (Moodle download)",
      "2 (Moodle download)",
    ]);
    expect(["2", "3"].map(find)).toEqual(["", ""]);
    expect(run([folder("b")], worksheet).ids).toEqual(["2 (Moodle download)"]);
  });

  test("drops who has left the gradebook with nothing handed in, and takes them back under the same id", () => {
    const { run, listed } = batch();
    run([user("9001")], CLASS);
    run([], canvasOf("Wu, Cy|9003|||A"));
    expect(listed()).toEqual(["9001", "9003"]);
    run([], CLASS);
    expect(listed()).toEqual(["9001", "9003", "10234"]);
  });

  test("gives work by email to the student whom its folder names", () => {
    const { run } = batch();
    run([user("9001", "okaforada"), number("5", "Di Xu", "di@example.edu")]);
    expect(run([folder("9001")])).toMatchObject({
      ids: ["9001"],
      ways: ['Matched 1 submission to the class by "id".'],
    });
    expect([run([folder("di@example.edu")]).ids, run([folder("Di Xu")]).ids]).toEqual([["5"], ["5"]]);
    expect(run([folder("cy")], CLASS).ids).toEqual(["9003"]);
    expect(run([folder("ada")], CLASS).ids).toEqual(["9001"]);
    expect(run([folder("stranger")]).ids).toEqual(["stranger"]);
    expect(() => run([folder("10234")], CLASS)).toThrow("disagree about 10234");
    expect(run([folder("10234")], CLASS, "SIS User ID").ids).toEqual(["9001"]);
  });

  test("does not take one folder for another that a spreadsheet would confuse it with", () => {
    const { run } = batch();
    run([folder("007")]);
    run([user("1")]);
    expect(run([folder("7")]).ids).toEqual(["7"]);
  });

  test("joins a Moodle download to the work that its participant had emailed", () => {
    const { run, listed } = batch();
    const worksheet = moodleOf("Participant 1|Bo Li", "Participant 2|Ann Ek");
    run([entry("1", "Bo Li")], worksheet);
    run([folder("2")], worksheet);
    expect(run([entry("2", "Ann Ek")], worksheet).rows).toEqual(["1", "2"]);
    expect(listed()).toEqual(["1", "2"]);
  });

  test("knows a student of unrecorded kind by a platform's id", () => {
    const { run, state } = batch();
    run([as("unrecorded")("9001")]);
    expect(run([user("9001")]).ids).toEqual(["9001"]);
    expect(state.students.map(({ identity }) => identity.kind)).toEqual(["canvas-user"]);
  });

  test("makes keys that every file system keeps apart", () => {
    const { run, state } = batch();
    run(["ada", "ADA", "con", "a/b", ".x", "conny"].map((id) => folder(id)));
    expect(state.students.map(({ key }) => key.replace(/-[0-9a-f]{8}$/, "-HASH"))).toEqual([
      "ada",
      "ADA-HASH",
      "con-HASH",
      "a_b-HASH",
      "_x-HASH",
      "conny",
    ]);
  });

  test("a manual mark finds a student by id, email or name, and a number by no other's digits", () => {
    const { run, find } = batch();
    run([
      number("012", "Ada Okafor", "ada@example.edu"),
      number("8", "Wei Zhang"),
      number("9", "Zhang, Wei"),
      number("34"),
    ]);
    expect([" 012", "12.0", "ADA@example.edu", "Okafor, Ada", "Wei Zhang", "3.4", ""].map(find)).toEqual([
      "012",
      "012",
      "012",
      "012",
      "8,9",
      "",
      "",
    ]);
  });
});

describe("an id of one kind", () => {
  const [brightspace, login, unrecorded] = ["brightspace-user", "login", "unrecorded"].map(as);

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

  test("is not taken for work by email", () => {
    const { run } = batch();
    run([user("9001", "Ada Okafor")]);
    expect(run([brightspace("5", "Ada Okafor")]).ids).toEqual(["5"]);
  });

  test("does not take over the work of another platform's student on the same row", () => {
    const { run, state } = batch();
    run([user("9001")], CLASS);
    expect(run([login("ada", "A. O.")], CLASS).rows[0]).toBe("9001,ada");
    expect(state.students.at(-1).name).toBe("A. O.");
  });

  test("keeps a folder that was a student before any platform's download", () => {
    const { run } = batch();
    run([folder("9001")]);
    run([user("7", "9001")]);
    expect(run([folder("9001")], undefined, "name").ids).toEqual(["9001"]);
    expect(run([folder("Di")], undefined, "email").ids).toEqual(["Di"]);
  });

  test("is not merged with a folder's, where it is unrecorded", () => {
    const roster = new Roster({ students: [], formerStudents: [] });
    roster.enrol(unrecorded("5"));
    expect(roster.find(folder("5"))).toBeUndefined();
  });
});

test("work by email goes to a team that its folder names as the worksheet does", () => {
  const { run } = batch();
  const worksheet = moodleOf("Participant 2|Ann Ek|B", "Participant 3|Cy Wu|B");
  run([entry("7", "B")], worksheet);
  expect(run([folder("B")], worksheet, "Group").ids).toEqual(["7"]);
});

test("a new student gets no former student's id, and no key that an earlier run gave in another case", () => {
  const { run, state } = batch();
  run([user("9001")], CLASS);
  run([], canvasOf("Okafor, Ada|9001|||A"));
  const ids = ["Ada", "ada", "falcon", "com1", "lpt1.x", "a b.c", "x".repeat(61), ""];
  for (const id of ids) expect(run([number(id)]).ids).toEqual([id]);
  expect(state.students.slice(1).map(({ key }) => key.replace(/-[0-9a-f]{8}$/, "#"))).toEqual([
    "Ada",
    "ada#",
    "falcon",
    "com1#",
    "lpt1_x#",
    "a b.c",
    `${"x".repeat(60)}#`,
    "#",
  ]);
  expect(state.students.flatMap(({ otherAttempts }) => otherAttempts)).toEqual([]);
});
