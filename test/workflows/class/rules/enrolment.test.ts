import { describe, expect, test } from "vitest";
import { enrolArrivals, enrolGradebook } from "../../../../grader/workflows/class/import/enrol.ts";
import { Roster } from "../../../../grader/workflows/class/import/roster.ts";
import { studentFinder } from "../../../../grader/workflows/class/manual-marks/find-student.ts";
import { as, CLASS, canvasOf, entry, folder, moodleOf, number, user } from "./support.ts";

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
