import { join } from "node:path";
import { expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { answersWorth, desk } from "./support.ts";

const HEADER = ["student", "task", "points", "comment"];

it("reads adjustments and a gradebook from workbooks, and ignores no file of marks", async () => {
  const at = desk({ "class/007.yaml": answersWorth(4), "class/bo.yaml": answersWorth(2) });
  const save = (path, rows) => writeXlsxFile(rows).toFile(join(at.cwd, path));
  await save("export.xlsx", [
    ["Student", "ID", "SIS User ID", "Section", "Sheet (5)"],
    ["Points Possible", null, null, null, 1000],
    ["Okafor, Ada", 1, 7, "A", null],
    ["Li, Bo", 2, "bo", "A", null],
  ]);
  await at.batch("class", "--only", "2.3", "--gradebook", "export.xlsx");
  await save("marks/adjustments.xlsx", [
    [null],
    [null, ...HEADER],
    [null, 7, "penalty", { value: 0.1, format: "0%" }, "Late"],
    [null, "bo", "penalty", 0.1, null],
  ]);
  expect(await at.batch()).toMatchObject({ status: 0, stderr: "" });
  expect(at.table("gradebook.csv").map((row) => row["Sheet (5)"])).toEqual(["1000", "300", "190"]);

  at.write({ "marks/second marker.csv": "" });
  expect((await at.batch()).stdout).toContain("second marker.csv is not read");
  at.write({ "marks/adjustments.csv": `${HEADER}\nbo,bonus,1,` });
  expect((await at.batch()).stderr).toContain("hold different marks");
  at.write({ "marks/adjustments.ods": "" });
  expect((await at.batch()).stderr).toContain("adjustments.ods is not read");
});
