import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answersWorth, desk } from "./support.ts";

const HEADER = "student,task,points,comment\n";

async function markedClass() {
  const at = desk({
    "class/007.yaml": answersWorth(4),
    "class/bo.yaml": answersWorth(2),
    "class/cy.pdf": "%PDF",
    "class/di.js":
      'const yield_prior_mean = 0.2;\nconst yield_prior_median = require("no-such-package").median();',
  });
  await at.batch("class", "--only", "2.3");
  const adjust = (content) => {
    at.write({ "marks/adjustments.csv": content });
    return at.batch("class");
  };
  return { ...at, adjust };
}

describe("adjustments", () => {
  it("leave blank, not zero, whoever needs a look, until they are released", async () => {
    const { totals, row, adjust } = await markedClass();
    expect(totals()).toEqual({ "007": "4", bo: "2", cy: "", di: "" });
    expect([row("cy").flags, row("di").flags]).toEqual(["nothing-readable", "missing-package"]);
    await adjust(`${HEADER}cy,total,6.5,Marked on paper\ndi,accept,,\n`);
    expect(totals()).toMatchObject({ cy: "6.5", di: "1" });
  });

  it("set marks and take penalties, as a German Excel saves them, and are never overwritten", async () => {
    const { totals, read, adjust } = await markedClass();
    const content =
      "\uFEFFKorrekturen;;;\r\n;;;\r\nStudent;Task;Points;Comment\r\n7;total;-10,00 %;Zu spät <b>\r\n;;;\r\n" +
      'BO;Pareto_Posterior;1,5;"Right; on paper"\r\nbo;bonus;1;\r\n';
    expect((await adjust(content)).status).toBe(0);
    expect(totals()).toMatchObject({ "007": "3", bo: "4.5" });
    expect(read("adjustments.csv")).toBe(content);
    expect(read("feedback/007.html")).toContain("Zu spät &#60;b&#62;");
    expect(read("feedback/bo.html")).toContain("Right; on paper");
  });

  it("stop the run at a row that cannot be applied", async () => {
    const { adjust, totals } = await markedClass();
    for (const [rows, message] of [
      ["zed,total,1,", /row 2: There is no student "zed"/],
      ["bo,pareto_posteror,1,", /Did you mean pareto_posterior/],
      ["bo,pareto_posterior,4,", /from 0 to 3/],
      ["bo,pareto_posterior,1,5,good", /comma splits/],
      ["bo,total,01. Mai,", /not a number/],
      ["bo,total,+2,", /ambiguous/],
      ["bo,total,1,\nbo,total,2,", /Both row 2 of adjustments.csv and row 3/],
    ]) {
      expect(await adjust(HEADER + rows)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
    }
    expect(totals().bo).toBe("2");
  });

  it("are flagged once the submission has changed, until they are edited", async () => {
    const { adjust, write, batch, row } = await markedClass();
    await adjust(`${HEADER}bo,penalty,1,Late`);
    write({ "class/bo.yaml": answersWorth(3) });
    await batch("class");
    expect(row("bo")).toMatchObject({ total: "2", flags: "adjusted adjustment-outdated" });
    await adjust(`${HEADER}bo,penalty,1,Still late`);
    expect(row("bo").flags).toBe("adjusted");
  });
});

it("counts a written task for everyone once it is marked for anyone", async () => {
  const { batch, write, read, table } = desk({
    "course/proof/exercise.yaml": `title: Proof
statement: Prove it.
tasks:
  - { name: the_sum, kind: value, points: 1, prompt: One and one. }
  - { name: the_proof, kind: text, points: 3, prompt: Why? }`,
    "course/proof/solution.ts": "export const the_sum = 2;",
    "class/ada.yaml": "the_sum: 2\nthe_proof: By <counting>.",
    "class/bo.yaml": "the_sum: 2\nthe_proof: Obvious.",
    "class/cy.yaml": "the_sum: 2",
    "class/di/answers.yaml": "the_sum: 2",
    "class/di/proof.pdf": "%PDF",
    "class/ed.js": "const the_sum = 2;\nconst the_proof = obvious;",
  });
  const marks = () => table("marks.csv").map(({ total, out_of }) => `${total}/${out_of}`);
  await batch("class", "--only", "proof", "--course", "course");
  expect(marks()).toEqual(Array(5).fill("1/1"));
  expect(read("text-answers.html")).toContain("By &#60;counting&#62;.");
  write({ "marks/adjustments.csv": `${HEADER}ada,the_proof,2.5,` });
  await batch();
  expect(marks()).toEqual(["3.5/4", "/4", "1/4", "/4", "/4"]);
  expect(
    table("marks.csv")
      .map(({ flags }) => flags)
      .slice(2),
  ).toEqual(Array(3).fill("text-not-found"));
  write({ "marks/adjustments.csv": `${HEADER}ada,the_proof,2.5,\ndi,the_proof,3,\ned,accept,,` });
  await batch();
  expect(marks().slice(3)).toEqual(["4/4", "1/4"]);
});

it("holds work for another course's exercise of the same number, and finds Canvas's students by name", async () => {
  const { batch, row, write, totals } = desk({
    "class/okaforada_101_9001_exercise-2.3.yaml": "rate_mean: 3.67",
    "class/libo_102_9002_exercise-2.3.yaml": "yield_prior_mean: 7",
    "class/wucy_103_9003_exercise-2.3.yaml": "yield_prior_mean:",
    "class/xudi_104_9004_exercise-2.3.js": "",
  });
  await batch("class", "--only", "2.3");
  expect(row("101")).toMatchObject({ total: "", flags: "no-answers" });
  expect(row("102")).toMatchObject({ total: "0", flags: "" });
  write({ "marks/adjustments.csv": `${HEADER}Ada Okafor,total,5,\n"Li, Bo",bonus,1,` });
  await batch();
  expect(totals()).toEqual({ 101: "5", 102: "1", 103: "0", 104: "0" });
});

describe("gradebooks", () => {
  const canvasClass = {
    "class/okaforada_48213_9917345_a.yaml": answersWorth(3),
    "class/libo_48214_9917346_a.pdf": "",
    "class/visitor_48299_9917347_a.yaml": answersWorth(1),
    "class/excusedeve_48216_9917348_a.yaml": answersWorth(1),
    "export.csv": `Student,ID,SIS Login ID,Section,Sheet 1 (55101),Sheet 2 (55102),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,25.00,(read only)
"Okafor, Ada",48213,aokafor,B,4.00,,80
"Li, Bo",48214,bli,B,3.00,,60
"=cmd|' /C calc'!A0",48215,cy,B,,,
"Excused, Eve",48216,eve,B,,EX,
`,
  };

  it("fills a Canvas export, scaled, with no row for the held, the absent or the excused", async () => {
    const { batch, read, row } = desk(canvasClass);
    const args = ["class", "--only", "2.3", "--gradebook", "export.csv"];
    expect((await batch(...args)).stderr).toContain('--column "Sheet 1 (55101)" or "Sheet 2 (55102)"');
    const { stdout } = await batch(...args, "--column", "sheet 2");
    expect(read("gradebook.csv")).toBe(`Student,ID,SIS Login ID,Section,Sheet 2 (55102)
    Points Possible,,,,25.00
"Okafor, Ada",48213,aokafor,B,7.5
`);
    expect(stdout).toMatch(/Not found in the gradebook \(1\)\n +visitor \(48299\)/);
    expect(row("48215")).toMatchObject({ total: "", flags: "not-submitted", name: "'=cmd|' /C calc'!A0" });
  });

  it("never leaves an upload with outdated marks", async () => {
    const { batch, read, write, cwd } = desk(canvasClass);
    await batch("class", "--only", "2.3", "--gradebook", "export.csv", "--column", "Sheet 2");
    write({ "marks/adjustments.csv": `${HEADER}48213.0,total,1E+01,` });
    await batch();
    expect(read("gradebook.csv")).toContain("aokafor,B,25\n");
    rmSync(join(cwd, "export.csv"));
    await batch();
    expect(() => read("gradebook.csv")).toThrow("ENOENT");
  });

  it("fills a Moodle worksheet in its own decimal convention, for teams too", async () => {
    const header = "Identifier;Full name;Group;Grade;Maximum grade;Last modified (grade)";
    const { batch, read } = desk({
      "class/Team Laplace_412_assignsubmission_file/a.yaml": answersWorth(3),
      "class/Cy Wu_3_assignsubmission_file/a.yaml": answersWorth(1),
      "sheet.csv": `\uFEFF${header}\nParticipant 1;Ada;Team Laplace;;15,00;-\nParticipant 2;Bo;Team Laplace;;15,00;-\nParticipant 3;Cy Wu;;;15,00;-\nParticipant 4;Cy Wu;;;15,00;-\n`,
    });
    await batch("class", "--only", "2.3", "--gradebook", "sheet.csv");
    expect(read("gradebook.csv")).toBe(
      `${header}\nParticipant 1;Ada;Team Laplace;4,5;15,00;-\nParticipant 2;Bo;Team Laplace;4,5;15,00;-\nParticipant 3;Cy Wu;;1,5;15,00;-\n`,
    );
  });
});
