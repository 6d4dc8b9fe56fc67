import { writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ZipFile } from "yazl";
import { writeFiles } from "../../../support/grade.ts";
import { workIn } from "./in-process.ts";
import { EDITION, flagsOf, term } from "./term.ts";

const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Feedback comments
Participant 10,Ada,Submitted for grading - 3 days late,,100,Yes,- good plots
Participant 11,Bo,Draft (not submitted),,100,Yes,
Participant 12,Cy,Submitted for grading,,100,No,
Participant 13,Di,No submission,,100,Yes,See me`;

test("blocked work is held and tried again, with the limits that were given, until it runs or is accepted", async () => {
  const { run, folder } = term({ "class/a/a.yaml": "1", "class/b/a.yaml": "2", "class/c/a.yaml": "3" });
  const jobs = [];
  function mark(job, edition, usual) {
    const [result, work] = [usual(job, edition), workIn(job.submission)];
    jobs.push(work);
    if (work > 1 && !job.limits.memoryMb) result.exercises[0].tasks[0].cause = "memory-limit";
    return result;
  }
  expect(flagsOf(await run({ source: "class" }, { mark }))).toEqual(["", "memory-limit", "memory-limit"]);
  writeFiles(folder, { "marks/adjustments.csv": "student,task,points\nc,accept," });
  expect(flagsOf(await run({ memoryMb: 8000 }, { mark }))[1]).toBe("");
  await run({}, { mark });
  expect(jobs).toEqual([1, 2, 3, 2]);
  expect(flagsOf(await run({ rerun: true }, { mark }))).toEqual(["", "", "adjusted"]);
});

test("a Moodle worksheet says who is late or a draft, and its upload touches nothing else", async () => {
  const entries = ["Ada_10", "Bo_11", "Cy_12"].map((who, work) => [
    `class/${who}_assignsubmission_file/a.yaml`,
    `${work}`,
  ]);
  const { run, upload } = term({ ...Object.fromEntries(entries), "sheet.csv": WORKSHEET });
  const first = await run({ source: "class", gradebook: "sheet.csv" });
  expect(flagsOf(first)).toEqual(["late", "draft", "", "not-submitted"]);
  expect(upload()).toBe(
    "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed\nParticipant 10,Ada,Submitted for grading - 3 days late,2,100,Yes\n",
  );
  expect(first.imported.warnings).toEqual([
    expect.stringContaining("Cy is locked"),
    expect.stringContaining("comment for Ada"),
  ]);
  expect((await run()).imported.warnings[2]).toContain("Moodle will pass over");
});

test("an unmarked essay keeps every total out of the upload, but for --automatic-only", async () => {
  const { run, upload } = term({ "class/ada/a.yaml": "1", "sheet.csv": WORKSHEET });
  const edition = { ...EDITION, essayPoints: 400 };
  await run({ source: "class", gradebook: "sheet.csv", edition });
  expect(upload()).not.toContain("Ada");
  await run({ edition, automaticOnly: true });
  expect(upload()).toContain("late,39,100");
});

test("an earlier zip that was never read undoes nothing, unless --replace is given", async () => {
  const { run, at } = term({});
  async function read(work, day, replace = false) {
    const zip = new ZipFile();
    zip.addBuffer(Buffer.from(work), "Ada_10_assignsubmission_file/a.yaml", {
      mtime: new Date(2031, 2, day),
    });
    zip.end();
    writeFileSync(at("download.zip"), await buffer(zip.outputStream));
    return (await run({ source: "download.zip", replace })).summary.rows[0].total;
  }
  expect([await read("2", 9), await read("1", 8), await read("1", 8, true)]).toEqual([76, 76, 39]);
});

test("an attempt keeps the platform's names for its files, and the batch every download's place", async () => {
  const { run, at } = term({ "first/libo_101_9001_a.yaml": "1", "second/wucy_102_9002_a.yaml": "2" });
  await run({ source: "first" });
  const { students, sources } = (await run({ source: "second" })).imported.state;
  expect(students[0].attempt.entries).toEqual([
    { name: "libo_101_9001_a.yaml", as: "a.yaml", attachment: "9001" },
  ]);
  expect(sources).toEqual([at("first"), at("second")]);
});
