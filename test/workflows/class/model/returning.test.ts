import Papa from "papaparse";
import { expect, test } from "vitest";
import { EDITION, flagsOf, term, totalsOf, worth } from "./term.ts";

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const MOODLE = {
  "class/Ada_10_assignsubmission_file/a.yaml": worth(50),
  "class/Bo_11_assignsubmission_file_a.yaml": worth(60),
};
const worksheet = (...comments) =>
  Papa.unparse([
    ["Identifier", "Full name", "Grade", "Maximum grade", "Feedback comments"],
    ...["Ada", "Bo", "Cy"].map((name, at) => [`Participant ${10 + at}`, name, "", 100, comments[at] ?? ""]),
  ]);
const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Sheet (5)
Points Possible,,,,,100
"Li, Ada",1,71,ada,A,
"Wu, Bo",2,72,bo,A,
"Oh, Cy",3,73,cy,A,`;
const marksIn = (upload) =>
  rowsOf(upload)
    .slice(1)
    .map((row) => row["Sheet (5)"]);

test("a summary fills an empty comment or replaces our own, and never a person's", async () => {
  const { run, write, upload } = term({ ...MOODLE, "sheet.csv": worksheet("", ' Good, "really" ') });
  const comments = () => rowsOf(upload()).map((row) => row["Feedback comments"]);
  await run({ source: "class", gradebook: "sheet.csv" });
  const [summary] = comments();
  expect(comments()).toEqual(["Total 50/100. Exercise 1: 50/100.", ' Good, "really" ']);
  write({
    "sheet.csv": worksheet(`<p>${summary}</p>`, `${summary} See me.`),
    "marks/adjustments.csv": "student,task,points\n10,bonus,1",
  });
  await run();
  expect(comments()).toEqual(["Total 51/100. Exercise 1: 50/100.", `${summary} See me.`]);
  for (const fragile of ["=1+1", "Two\r\nlines"]) {
    write({ "sheet.csv": worksheet("", fragile) });
    await run();
    expect(comments()).toEqual([undefined, undefined]);
  }
});

test("Moodle's zip has a page for each finished student, teammates too, and none while an essay is unmarked", async () => {
  const { run, write, zipped, read } = term({ ...MOODLE, "sheet.csv": worksheet() });
  await run({ source: "class", gradebook: "sheet.csv" });
  const path = (who) => `${who}_assignsubmission_file_/feedback.html`;
  expect(await zipped()).toEqual({
    [path("Ada_10")]: read("feedback/10.html"),
    [path("Bo_11")]: read("feedback/11.html"),
  });
  expect(read("tasks.csv")).toBe("student,name,rate\n10,Ada,50\n11,Bo,60\n12,Cy,\n");
  write({ "marks/teams.csv": "student,team\nBo,x\nCy,X", "marks/excused.csv": "student\nAda" });
  await run();
  expect(Object.keys(await zipped())).toEqual([path("Bo_11"), path("Cy_12")]);
  expect((await zipped())[path("Cy_12")]).toContain("<bdi>Cy</bdi>");
  await run({ edition: { ...EDITION, essayPoints: 5 } });
  expect(await zipped()).toBeUndefined();
});

test("a Moodle group's page goes by its own number, and one member can be excused", async () => {
  const { run, zipped, upload } = term({
    "class/Owls_12_assignsubmission_file/a.yaml": worth(50),
    "sheet.csv":
      "Identifier,Full name,Group,Grade,Maximum grade\nP 10,Ada,Owls,,100\nP 11,Bo,Owls,,100\nP 13,Cy,Bats,,100",
    "marks/excused.csv": "student\nBo",
    "marks/adjustments.csv": "student,task,points\nCy,total,1",
  });
  await run({ source: "class", gradebook: "sheet.csv" });
  expect(Object.keys(await zipped())).toEqual(["Owls_12_assignsubmission_file_/feedback.html"]);
  expect(rowsOf(upload()).map((row) => `${row["Full name"]} ${row.Grade}`)).toEqual(["Ada 50", "Cy 1"]);
});

test.each([
  ["ID;Vollständiger Name;Bewertung;Bestwertung;Rückmeldung", undefined],
  [
    "ID;Volledige naam;Cijfer;Maximum cijfer;Rückmeldung",
    ["identifier=ID", "name=Volledige naam", "grade=Cijfer", "maximum=Maximum cijfer"],
  ],
])("a worksheet headed %s is filled in", async (header, columns) => {
  const { run, upload } = term({ ...MOODLE, "sheet.csv": `${header}\nTeilnehmer/in10;Ada;;5,00;- gut` });
  await run({ source: "class", gradebook: "sheet.csv", columns });
  await run();
  expect(upload().trim().split("\n")).toEqual([
    header.replace(";Rückmeldung", ""),
    "Teilnehmer/in10;Ada;2,5;5,00",
  ]);
});

test("Brightspace gets its own ids back, and each page in the folder of the last upload", async () => {
  const { run, zipped, upload } = term({
    "class/1-7 - Ada de Luca - Mar 4, 2031 215 PM - a.yaml": worth(40),
    "class/1-7 - Ada de Luca - Mar 5, 2031 215 PM - a - b.yaml": worth(50),
    "export.csv": `Username,OrgDefinedId,Last Name,First Name,One Points Grade <Numeric MaxPoints:5>,Two Points Grade <Numeric MaxPoints:10 Weight:3>,End-of-Line Indicator
#ada,#007,de Luca,Ada,4,,#\n#bo,#008,Wu,Bo,3,,#`,
  });
  await expect(run({ source: "class", gradebook: "export.csv" })).rejects.toThrow("--column");
  await run({ source: "class", gradebook: "export.csv", column: "two" });
  expect(upload()).toBe(
    "OrgDefinedId,Username,Two Points Grade <Numeric MaxPoints:10 Weight:3>,End-of-Line Indicator\n#007,#ada,5,#\n",
  );
  expect(Object.keys(await zipped())).toEqual(["1-7 - Ada de Luca - Mar 5, 2031 215 PM/feedback.html"]);
});

test("Blackboard gets every cell in quotes, and its private notes stay where they were", async () => {
  const texts = '"Grading Notes","Notes Format","Feedback to Learner","Feedback Format"';
  const { run, upload, write } = term({
    "class/S_ada_attempt_2031-03-14-16-00-00_a.yaml": worth(50),
    "export.csv": `Username,Total [Total Pts: up to 30 Score] |1,S [Total Pts: 15 Score] |2,${texts}\nada,3,Needs Grading,Ask why,HTML,,`,
  });
  await run({ source: "class", gradebook: "export.csv" });
  expect(upload()).toBe(
    `"Username","S [Total Pts: 15 Score] |2",${texts}\n"ada","7.5","Ask why","HTML","Total 50/100. Exercise 1: 50/100.","SMART_TEXT"\n`,
  );
  write({ "export.csv": "Username,S [Total Pts: 15 Percentage] |2\nada," });
  await expect(run()).rejects.toThrow("Percentage");
});

test("on Canvas each teammate gets the mark and a page, with the team's manual marks and their own", async () => {
  const { run, write, upload, read } = term({
    "class/owls_2_9001_a.yaml": worth(50),
    "export.csv": CANVAS,
    "marks/teams.csv": "Student;Group\nada;Owls\n72;Owls\nCy Oh;Owls",
  });
  await run({ source: "class", gradebook: "export.csv" });
  expect(marksIn(upload())).toEqual(["50", "50", "50"]);
  write({
    "marks/adjustments.csv":
      "student,task,points,comment\n1,rate,70,Neat\n2,penalty,5\n1,penalty,5\n3,penalty,10,Absent",
  });
  await run();
  expect(marksIn(upload())).toEqual(["65", "65", "55"]);
  expect(["Neat", "Absent"].map((word) => read("feedback/2.html").includes(word))).toEqual([true, false]);
  write({ "marks/excused.csv": "student,reason\nbo,Ill" });
  await run();
  expect(marksIn(upload())).toEqual(["65", "EX", "55"]);
  expect(read("feedback/2.html")).not.toContain("Ill");
});

test("a team that handed in different work is held, until one member's is accepted", async () => {
  const { run, write } = term({
    "class/ada/a.yaml": worth(50),
    "class/bo/a.yaml": worth(60),
    "marks/teams.csv": "student,team\nada,1\nbo,1\ncy,1",
  });
  const held = await run({ source: "class" });
  expect(flagsOf(held)).toEqual(["team-differs", "team-differs", "not-submitted team-differs"]);
  write({ "marks/adjustments.csv": "student,task,points\nbo,accept," });
  expect(totalsOf(await run())).toEqual([60, 60, 60]);
  write({ "marks/teams.csv": "student,team" });
  expect(totalsOf(await run())).toEqual([50, 60]);
});

test.each([
  ["teams.csv", "student,team\nada,1\nada,2", "second team"],
  ["teams.csv", "student,team\nadda,1", 'no student "adda"'],
  ["teams.csv", "name,team\nada,1", "headed student"],
  ["excused.ods", "", "is not read"],
  ["extensions.csv", "student,days\nada,1,5", "comma splits"],
  ["extensions.csv", "student,until\nada,04/05/2031", "one reading"],
  ["extensions.csv", "student,until\nada,2031-04-05", "--due"],
])("%s with %j stops the run", async (name, content, cause) => {
  const { run, write } = term({ "class/liada_1_9001_a.yaml": "1", "export.csv": CANVAS });
  await run({ source: "class", gradebook: "export.csv" });
  write({ [`marks/${name}`]: content });
  await expect(run()).rejects.toThrow(cause);
});
