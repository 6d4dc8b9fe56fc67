import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answersWorth, desk, zipOf } from "./support.ts";

async function markZip(files) {
  const at = desk({ "download.zip": await zipOf(files) });
  const run = await at.batch("download.zip", "--only", "2.3");
  expect(run).toMatchObject({ status: 0, stderr: "" });
  return { ...at, stdout: run.stdout };
}

describe("each platform's download", () => {
  it("Canvas: ids, the late flag, namesakes, anonymous marking and renamed helpers", async () => {
    const { totals, row, stdout } = await markZip({
      "okaforada_48213_9917345_exercise-2.3-1.yaml": answersWorth(1),
      "okaforada_LATE_48214_9917399_2_3.yaml": answersWorth(2),
      "team_2_48215_9917400_work.js": 'import { mean } from "./tools.js";\nconst yield_prior_mean = mean;',
      "team_2_48215_9917401_tools-1.js": "export const mean = 0.2;",
      "LATE_anon_k7Qp2_9917402_work.yaml": answersWorth(3),
      "müllerjörg_48216_text.html": "<p>See me</p>",
      "stray.yaml": answersWorth(4),
    });
    expect(totals()).toEqual({ 48213: "1", 48214: "2", 48215: "1", k7Qp2: "3", 48216: "" });
    expect([48213, 48214, "k7Qp2", 48216].map((id) => row(String(id)).flags)).toEqual([
      "",
      "late",
      "late",
      "nothing-readable",
    ]);
    expect(stdout).toMatch(/belong to no one \(1\)\n.*stray\.yaml/);
  });

  it("Moodle: flat, and in newer and older folders", async () => {
    const { totals, row } = await markZip({
      "Ada Okafor_731904_assignsubmission_file/work/exercise-2.3.yaml": answersWorth(1),
      "Ada Okafor_731904_assignsubmission_onlinetext/onlinetext.html": "Hello",
      "Ada Okafor_731905_assignsubmission_file_/exercise-2.3.yaml": answersWorth(2),
      "Participant_731906_assignsubmission_file_exercise-2.3.yaml": answersWorth(3),
      "Bo Li_731907_assignsubmission_file/all.zip": await zipOf({ "a/exercise-2.3.yaml": answersWorth(4) }),
    });
    expect(totals()).toEqual({ 731904: "1", 731905: "2", 731906: "3", 731907: "4" });
    expect(row("731905").name).toBe("Ada Okafor");
  });

  it("Blackboard: the last attempt, whole, with names from the receipts", async () => {
    const { totals, row } = await markZip({
      "Sheet_2_a_okafor_attempt_2031-03-14-16-59-07_exercise-2.3.yaml": answersWorth(4),
      "Sheet_2_a_okafor_attempt_2031-03-15-09-00-00_other.yaml": answersWorth(1),
      "Sheet_2_a_okafor_attempt_2031-03-15-09-00-00.txt":
        "Name: Ada Okafor (a_okafor)\r\nAssignment: Sheet_2\r\n",
      "Sheet_2_bli_attempt_2031-03-14-10-00-00_exercise-2.3.yaml": answersWorth(2),
    });
    expect(totals()).toEqual({ a_okafor: "1", bli: "2" });
    expect(row("a_okafor")).toMatchObject({ name: "Ada Okafor", flags: "several-attempts" });
  });

  it("Gradescope: every member of a group", async () => {
    const { totals } = await markZip({
      "assignment_1_export/submission_20480311/exercise-2.3.yaml": answersWorth(3),
      "assignment_1_export/submission_metadata.yml": `submission_20480311:
  :submitters:
  - :name: Ada Okafor
    :sid: '00200'
  - :name: Bo Li
    :email: bo@example.edu
  :created_at: 2031-03-14 16:59:07.120000000 Z
`,
    });
    expect(totals()).toEqual({ "00200": "3", "bo@example.edu": "3" });
  });

  it("a folder: a subfolder or file per student, with no link to another's work", async () => {
    const at = desk({
      "class/ada/exercise-2.3.yaml": answersWorth(4),
      "class/Ada.yaml": answersWorth(1),
      "class/bo_exercise-2.3.yaml": answersWorth(2),
      "class/cy/notes.txt": "",
      "class/exercise-2.3.yaml": answersWorth(3),
    });
    symlinkSync("../ada/exercise-2.3.yaml", join(at.cwd, "class/cy/exercise-2.3.yaml"));
    const { stdout } = await at.batch("class", "--only", "2.3");
    expect(at.totals()).toEqual({ ada: "4", Ada: "1", bo: "2", cy: "" });
    expect(new Set(readdirSync(join(at.cwd, "marks/results")).map((name) => name.toLowerCase())).size).toBe(
      4,
    );
    expect(stdout).toMatch(/belong to no one \(1\)\n.*exercise-2\.3\.yaml/);
  });

  it("writes nothing outside the folder, and holds the owner of a damaged file", async () => {
    const zip = await zipOf({
      "ada/exercise-2.3.yaml": answersWorth(1),
      "bo/exercise-2.3.yaml": answersWorth(2),
      "xx/xx/xx/out.txt": "x",
    });
    const damaged = Buffer.from(zip.toString("latin1").replaceAll("xx/xx/xx/", "../../../"), "latin1");
    damaged[damaged.indexOf("ada/exercise-2.3.yaml") + 25] ^= 0xff;
    const at = desk({ "download.zip": damaged });
    const { stdout } = await at.batch("download.zip", "--only", "2.3");
    expect(existsSync(join(at.cwd, "out.txt"))).toBe(false);
    expect(stdout).toContain("leads outside the zip");
    expect(at.totals()).toEqual({ ada: "", bo: "2" });
  });
});

describe("the assigned exercises", () => {
  it("must be given once, and are then remembered", async () => {
    const at = desk({
      "class/a.yaml": answersWorth(1),
      "class/b.yaml": `${answersWorth(1)}\nhpd_95: [9.48, 10.72]`,
    });
    const first = await at.batch("class");
    expect(first).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("2.2 (1 student), 2.3 (2 students)"),
    });
    await at.batch("class", "--only", "2.3");
    expect((await at.batch("class")).stdout).toContain("0 marked now");
    expect(at.row("b")).toMatchObject({ total: "1", out_of: "10" });
  });

  it("are never written over someone's files", async () => {
    const at = desk({ "class/a.yaml": answersWorth(1), "marks/marks.csv": "mine" });
    expect(await at.batch("class", "--only", "2.3")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already holds"),
    });
    expect(at.read("marks.csv")).toBe("mine");
  });
});

describe("a later download", () => {
  it("merges by student, keeps the earlier files and result, and lists the change", async () => {
    const at = desk({
      "first/ada.yaml": answersWorth(1),
      "first/bo.yaml": answersWorth(2),
      "second/ada.yaml": answersWorth(2),
      "second/cy.yaml": answersWorth(3),
    });
    await at.batch("first", "--only", "2.3");
    const { stdout } = await at.batch("second");
    expect(at.totals()).toEqual({ ada: "2", bo: "2", cy: "3" });
    expect(stdout).toMatch(/2 marked now[\s\S]*ada: yield_prior_median 0 -> 1 \(new submission\)/);
    expect(at.table("changes.csv")).toMatchObject([
      { student: "ada", task: "yield_prior_median", before: "0", after: "1" },
    ]);
    const earlier = JSON.parse(at.read("history/ada/1.json"));
    expect(earlier.score).toBe(1);
    expect(at.read(`submissions/ada/${earlier.marked.submission}/ada.yaml`)).toBe(answersWorth(1));

    expect((await at.batch("first")).stdout).toContain("Kept their later attempt");
    expect(at.totals().ada).toBe("2");
  });
});

it("holds a student whose emailed fix lacks the rest, or whose rest may be in a scan", async () => {
  const at = desk({
    "class/ada/all.yaml": answersWorth(4),
    "class/bo/some.yaml": answersWorth(2),
    "class/bo/scan.pdf": "%PDF",
    "email/ada/fix.yaml": 'yield_uniform_prior: "b"',
  });
  await at.batch("class", "--only", "2.3");
  await at.batch("email");
  expect(at.table("marks.csv")).toMatchObject([
    { total: "", flags: "drops-work" },
    { total: "", flags: "unread-work" },
  ]);
  at.write({ "email/ada/all.yaml": answersWorth(4) });
  await at.batch("email");
  expect(at.row("ada")).toMatchObject({ total: "5", flags: "" });
});

it("holds a student whose unpacked Moodle download may be older than the one that it replaces, better or worse", async () => {
  const wrongMean = answersWorth(3).replace(/^yield_prior_mean:.*$/m, "yield_prior_mean: 0.77");
  const [ada, bo] = ["Ada Okafor_11", "Bo Lind_12"].map((who) => `${who}_assignsubmission_file_/work.yaml`);
  const at = desk({
    [`friday/${ada}`]: answersWorth(3),
    [`friday/${bo}`]: wrongMean,
    [`monday/${ada}`]: wrongMean,
    [`monday/${bo}`]: answersWorth(3),
  });
  await at.batch("friday", "--only", "2.3");
  await at.batch("monday");
  expect([at.row("11"), at.row("12")]).toMatchObject([
    { total: "", flags: "order-unknown" },
    { total: "", flags: "order-unknown" },
  ]);
  await at.batch("friday", "--replace");
  await at.batch("monday");
  expect([at.row("11"), at.row("12")]).toMatchObject([
    { total: "3", flags: "" },
    { total: "2", flags: "" },
  ]);
});

it("needs no order among Moodle attempts that earn the same, and takes one from the worksheet's times", async () => {
  const [ada, bo] = ["Ada Okafor_11", "Bo Lind_12"].map((who) => `${who}_assignsubmission_file_/work.yaml`);
  const worksheet = (day) =>
    "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)\n" +
    "Participant 11,Ada Okafor,Submitted for grading,,10.00,2031-03-10 09:00\n" +
    `Participant 12,Bo Lind,Submitted for grading,,10.00,2031-03-${day} 09:00\n`;
  const at = desk({
    [`monday/${ada}`]: answersWorth(3),
    [`monday/${bo}`]: answersWorth(1),
    [`friday/${ada}`]: `# Checked again.\n${answersWorth(3)}`,
    [`friday/${bo}`]: answersWorth(3),
    "monday.csv": worksheet(10),
    "friday.csv": worksheet(14),
  });
  await at.batch("monday", "--only", "2.3", "--gradebook", "monday.csv");
  await at.batch("friday", "--gradebook", "friday.csv");
  expect(at.totals()).toEqual({ 11: "3", 12: "3" });
});
