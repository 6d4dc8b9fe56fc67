import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDownload } from "../../../grader/workflows/class/import/download.ts";
import { folderWith } from "../../support/grade.ts";

/** Each hand-in as "id: files", and what was listed. */
async function sorted(names, { known = [], from = undefined } = {}) {
  const folder = folderWith(Object.fromEntries(names.map((name) => [`download/${name}`, "x"])));
  const clues = {
    isKnown: ({ id }) => known.includes(id),
    exercises: ["1.1", "1.2", "2.2", "2.3"],
    assigned: ["2.2", "2.3"],
  };
  const { handIns, strays } = await readDownload(join(folder, "download"), join(folder, "scratch"), {
    from,
    excluded: [],
    clues,
  });
  return [
    ...handIns.map(({ student, parts }) => `${student.id}: ${parts.map(({ as }) => as).join(" ")}`.trim()),
    ...strays,
  ].sort();
}

describe("folders and files", () => {
  test.each([
    [
      ["Table 1.1.yaml", "Table 1.2.yaml"],
      ["Table 1.1: Table 1.1.yaml", "Table 1.2: Table 1.2.yaml"],
    ],
    [
      ["Group 2.2.py", "Group 2.3.py"],
      ["Group 2.2: Group 2.2.py", "Group 2.3: Group 2.3.py"],
    ],
    [
      ["ada-2.2.py", "ada 1.1.py", "j.li.py", "2.3.py"],
      ["2.3.py", "ada: ada 1.1.py ada-2.2.py", "j.li: j.li.py"],
    ],
    [
      ["ada.py", "ada (1).py", "Wei (1).py", "Wei (2).py"],
      ["Wei (1): Wei (1).py", "Wei (2): Wei (2).py", "ada: ada (1).py ada.py"],
    ],
    [
      ["ada.yaml.txt", "ada.png", "bo.tar.gz", "list.csv"],
      ["ada: ada.png ada.yaml.txt", "bo: bo.tar.gz", "list.csv"],
    ],
    [["jclassen/answers.yaml"], ["jclassen:"]],
    [["ada_submission/answers.yaml"], ["ada_submission:"]],
    [["submissions/ada.yaml"], ["ada: ada.yaml"]],
    [
      ["ada/a.py", "marks/batch.json", "marks/marks.csv"],
      ["ada:", "marks (written by grade)"],
    ],
    [
      ["Ada_2031_001_a.py", "Bo_2031_001_a.py"],
      ["Ada_2031_001_a: Ada_2031_001_a.py", "Bo_2031_001_a: Bo_2031_001_a.py"],
    ],
  ])("%j", async (names, expected) => {
    expect(await sorted(names)).toEqual(expected);
  });

  test("a known student's folder is never taken for the class's", async () => {
    expect(await sorted(["class7/a.py", "class7/b.py"], { known: ["class7"] })).toEqual(["class7:"]);
  });
});

describe("Canvas", () => {
  test.each([
    [
      ["team_101_4567_890123_a.py", "team_102_4568_890124_a.py"],
      ["4567: a.py", "4568: a.py"],
    ],
    [
      ["owls_101_4567_890123_a.py", "owls_102_4568_890124_a.py"],
      ["4567: a.py", "4568: a.py"],
    ],
    [
      ["owls_101_4567_890123_a.py", "larks_4568_890124_a.py"],
      ["4567: a.py", "4568: a.py"],
    ],
    [
      ["libo_4567_890123_2031001_a.py", "wucy_4568_890124_2031002_a.py"],
      ["4567: 2031001_a.py", "4568: 2031002_a.py"],
    ],
    [
      ["libo_4567_890123_a.py", "studenttest_9_890124_a.py"],
      ["4567: a.py", "studenttest_9_890124_a.py"],
    ],
  ])("%j", async (names, expected) => {
    expect(await sorted(names)).toEqual(expected);
  });

  test.each([
    [["ada_2031_001_a.py", "bo_2031_002_a.py"]],
    [["ada_11_2031_a.py", "bo_12_2031_a.py"]],
    [["sheet_2_101_ada.py", "sheet_2_102_bo.py"]],
  ])("%j only look like its files", async (names) => {
    await expect(sorted(names)).rejects.toThrow("--from canvas, or --from folders");
    expect(await sorted(names, { from: "folders" })).toHaveLength(2);
  });
});

test("Brightspace's uploads come in order of time, in each form of name", async () => {
  const names = [
    "41-98 - Ada Okafor - Mar 4, 2031 1130 PM - late - v2.py",
    "41-98 - Ada Okafor - Mar 4, 2031 1215 AM - early.py",
    "41-98 - Ada Okafor - Mar 4, 2031 1215 AM - tools.py",
    "42-98 - bli - Bo Li - 13 September 2031 1510/a.py",
    "43-98 - Cy Wu - 4 mai 2031 1510 - a.py",
    "43-98 - Cy Wu - 5 mai 2031 1510 - b.py",
    "index.html",
  ];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, "x"])));
  const { handIns, strays } = await readDownload(folder, folderWith(), { excluded: [], clues: {} });
  expect(
    handIns.map(({ student, parts, problems }) => [student.name, parts.map(({ as }) => as), problems.length]),
  ).toEqual([
    ["Cy Wu", ["a.py", "b.py"], 1],
    ["Ada Okafor", ["early.py", "tools.py"], 0],
    ["Ada Okafor", ["late - v2.py"], 0],
    ["Bo Li", [""], 0],
  ]);
  expect(strays).toEqual([]);
});
