import { expect, test } from "vitest";
import { readRows } from "../../grader/course/data-file.ts";

const read = (table) => readRows(table, ["plate", "x"]).map((row) => [row.text("plate"), row.number("x")]);

test.each([
  ["clean", "plate,x\nI,1.5\nII,-2\n"],
  ["a spreadsheet's", "\ufeffPlate;X\r\nI;1,5\r\n;\r\nII;-2\r\n"],
  ["titled", "Sobral,\nx, plate\n1.5, I\n-2, II"],
  ["tabbed", "plate\tx\nI\t1.5\nII\t-2\n"],
])("reads a %s file", (_, table) => {
  expect(read(table)).toEqual([
    ["I", 1.5],
    ["II", -2],
  ]);
});

test("names a missing column and a missing number", () => {
  expect(() => read("plate,y\nI,1")).toThrow("the columns plate, x");
  expect(() => read("plate,x\nI,1\nII,")).toThrow('In row 2 of the data file, x is ""');
});
