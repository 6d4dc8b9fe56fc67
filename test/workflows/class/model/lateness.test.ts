import fc from "fast-check";
import { expect, test } from "vitest";
import { readTime } from "../../../../grader/workflows/class/times.ts";
import { EDITION, flagsOf, term, totalsOf, worth } from "./term.ts";

const RULE = { source: "class", late: "10%/day", due: "2031-03-14 17:00 Europe/London" };
const DUE = Date.UTC(2031, 2, 14, 17);
const DAY = 86_400;
const attempt = (login, time) => `class/Sheet_${login}_attempt_2031-${time}_a.yaml`;

test("whatever the attempts and the extension, the total is the best of each day's last attempt, less its penalty", async () => {
  const seconds = fc
    .tuple(fc.integer({ min: -1, max: 4 }), fc.constantFrom(0, 1, -1, 5000))
    .map(([days, rest]) => days * DAY + rest);
  const attempts = fc.uniqueArray(fc.tuple(seconds, fc.integer({ min: 2, max: 98 })), {
    minLength: 1,
    maxLength: 4,
    comparator: (a, b) => a[0] === b[0] || a[1] === b[1],
  });
  await fc.assert(
    fc.asyncProperty(attempts, fc.nat(2), async (handedIn, extension) => {
      const stamp = (after) => new Date(DUE + 1000 * after).toISOString().slice(5, 19).replace(/[T:]/g, "-");
      const { run } = term({
        ...Object.fromEntries(handedIn.map(([after, score]) => [attempt("ada", stamp(after)), worth(score)])),
        "marks/extensions.csv": `student,days\nada,${extension}`,
      });
      const inOrder = handedIn.toSorted((a, b) => a[0] - b[0]);
      const byDay = new Map(
        inOrder.map(([after, score]) => [Math.max(0, Math.ceil(after / DAY) - extension), score]),
      );
      const best = Math.max(0, ...[...byDay].map(([days, score]) => score - 10 * days));
      expect(totalsOf(await run(RULE))).toEqual([best]);
      expect(totalsOf(await run({ source: "class" }))).toEqual([best]);
      expect(totalsOf(await run({ late: "none" }))).toEqual([inOrder.at(-1)[1]]);
    }),
    { numRuns: 25 },
  );
});

test("an attempt that was passed over is not marked again, and one with another essay needs a person", async () => {
  const { run, write } = term({
    [attempt("ada", "03-14-16-00-00")]: worth(50),
    [attempt("ada", "03-14-18-00-00")]: worth(55),
  });
  expect(flagsOf(await run(RULE))).toEqual(["several-attempts earlier-attempt"]);
  expect(totalsOf(await run({}, { mark: () => expect.unreachable() }))).toEqual([50]);
  const edition = { ...EDITION, essayPoints: 20 };
  write({ "marks/adjustments.csv": "student,task,points\nada,essay,5" });
  const held = await run({ edition });
  expect([totalsOf(held), flagsOf(held)]).toEqual([[undefined], [expect.stringContaining("two-attempts")]]);
  write({ "marks/adjustments.csv": "student,task,points\nada,essay,15" });
  expect(totalsOf(await run({ edition }))).toEqual([65]);
});

test("Canvas does not say how late, so a person does, unless the work that was on time is better anyway", async () => {
  const { run, write } = term({
    "first/ada_1_9001_a.yaml": worth(50),
    "first/bo_2_9002_a.yaml": worth(50),
    "first/cy_3_9003_a.yaml": worth(50),
    "class/ada_1_9001_a.yaml": worth(50),
    "class/bo_LATE_2_9004_a.yaml": worth(90),
    "class/cy_LATE_3_9005_a.yaml": worth(55),
  });
  await run({ source: "first" });
  expect(totalsOf(await run({ source: "class", late: "10%/day" }))).toEqual([50, undefined, 50]);
  write({ "marks/adjustments.csv": "student,task,points\n2,late,20%" });
  expect(totalsOf(await run())).toEqual([50, 70, 50]);
  write({ "marks/adjustments.csv": "student,task,points\n2,late,60%" });
  expect(totalsOf(await run())).toEqual([50, 50, 50]);
});

test.each([
  ["Submitted for grading", "-", undefined, 90],
  ["Submitted for grading - 5 mins 3 secs late - Graded", "-", undefined, 80],
  ["Submitted for grading - 3 days 2 hours late", "-", undefined, 50],
  ["Submitted for grading (1 hour late)", "-", undefined, 80],
  ["Submitted for grading - 2 days late", "-", undefined, undefined],
  ["Submitted for grading - 2 days late", "Sunday, 16 March 2031, 5:20 PM", RULE.due, 60],
  [
    "Submitted for grading - Extension granted until: 20 March 2031",
    "Sunday, 16 March 2031, 5:20 PM",
    RULE.due,
    90,
  ],
  ["Zur Bewertung abgegeben - 1 Tag 4 Stunden zu spät", "-", undefined, 70],
  ["Remis pour évaluation - En retard de 2 heures 5 min", "-", undefined, 80],
  ["Enviado para calificar", "sábado, 15 de marzo de 2031, 18:00", RULE.due, 70],
  ["Ingestuurd om te beoordelen", "-", undefined, undefined],
])("Moodle's %j, last changed %j and due %j, leaves %j of 90", async (status, changed, due, total) => {
  const { run } = term({
    "class/Ada_10_assignsubmission_file/a.yaml": worth(90),
    "sheet.csv": `Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)\nParticipant 10,Ada,"${status}",,100,"${changed}"`,
  });
  expect(totalsOf(await run({ ...RULE, due, gradebook: "sheet.csv" }))).toEqual([total]);
});

test("Gradescope's zone is its own, Brightspace's is that of --due, and a folder has no time", async () => {
  const gradescope = term({
    "class/submission_1/a.yaml": worth(90),
    "class/submission_metadata.yml":
      'submission_1:\n  :created_at: 2031-03-14 10:30:00.000000000 -07:00\n  :submitters:\n  - { ":name": Ada, ":sid": 7 }',
  });
  expect(totalsOf(await gradescope.run(RULE))).toEqual([80]);
  expect(totalsOf(await gradescope.run({ due: "2031-03-14T17:00-01:00" }))).toEqual([90]);
  const brightspace = term({ "class/1-7 - Ada Li - Mar 14, 2031 501 PM - a.yaml": worth(90) });
  expect(totalsOf(await brightspace.run({ ...RULE, due: undefined }))).toEqual([undefined]);
  expect(totalsOf(await brightspace.run({ due: "14 March 2031 5:00 pm Asia/Tokyo" }))).toEqual([80]);
  expect(flagsOf(await term({ "class/ada/a.yaml": "1" }).run(RULE))).toEqual(["lateness-unknown"]);
});

test.each([
  ["2031-03-16 18:00", 90],
  ["16/03/2031 17:59", 80],
  ["2031-03-16", 80],
  ["2031-03-17 00:00", 90],
  ["2031-03-16 17:00 -01:00", 90],
])("an extension until %s leaves %d", async (until, total) => {
  const { run } = term({
    [attempt("ada", "03-16-18-00-00")]: worth(90),
    "marks/extensions.csv": `\uFEFFExtensions;\r\n\r\n Student ;Until\r\nADA;${until}\r\n;\r\n`,
  });
  expect(totalsOf(await run(RULE))).toEqual([total]);
});

test.each([
  { due: "2031-03-14 17:00" },
  { due: "2031-03-14 17:00 BST" },
  { due: "2031-03-14 Z" },
  { late: "10" },
  { late: "200%/day" },
])("refuses %j", (request) =>
  expect(term({ "class/ada/a.yaml": "1" }).run({ ...RULE, ...request })).rejects.toThrow(
    `--${Object.keys(request)} takes`,
  ),
);

test.each([
  ["Freitag, 14. März 2031, 17:05", "2031-03-14 17:05:00"],
  ["vendredi 14 mars 2031, 17:05", "2031-03-14 17:05:00"],
  ["Friday, March 14, 2031, 12:05 AM", "2031-03-14 00:05:00"],
  ["March 14, 2031 5:05 PM", "2031-03-14 17:05:00"],
  ["14-Mar-2031 17:05", "2031-03-14 17:05:00"],
  ["4.3.2031 17:05:09", "2031-03-04 17:05:09"],
  ["4/3/2031 17:05", undefined],
  ["2031-02-30 17:05", undefined],
  ["2031-03-14 25:05", undefined],
])("reads %s as %s", (text, expected) => {
  const read = readTime(text);
  expect(read && `${read.day} ${read.time}`).toBe(expected);
});
