import { expect, test } from "vitest";
import { numberRows, readRows } from "../../grader/course/data-file.ts";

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

test.each([
  ["clean", "1.5 2\n-3 4e1\n"],
  ["padded", "\ufeff   1.5\t2\r\n\r\n  -3   4e1 # odd\r\n"],
  ["headed", 'Run 2\n"x","y"\n1.5,2\n,\n-3,40'],
])("reads a %s table of numbers", (_, table) => {
  expect(numberRows(table, ["x", "y"])).toEqual([
    [1.5, 2],
    [-3, 40],
  ]);
});

test("names the line that does not fit a table of numbers", () => {
  expect(() => numberRows("x y\n", ["x", "y"])).toThrow("has no rows");
  expect(() => numberRows("1 2\n\n3 ?", ["x", "y"])).toThrow("Line 3 of the data file must hold 2 numbers");
  expect(() => numberRows("1,5;2,5", ["x", "y"])).toThrow("with decimal points: x, y");
});

test("drops no row in silence", () => {
  const plates = (table) => readRows(table, ["plate", "x"]).map((row) => row.label("plate", ["I", "II"]));
  expect(plates("plate,x\ni,1\nII,2")).toEqual(["I", "II"]);
  expect(() => plates("plate,x\nI,1\nII.,2")).toThrow(
    'In row 2 of the data file, plate is "II.", not I or II',
  );
  expect(() => plates('plate,x\nI,"1\nII,2')).toThrow("quotation mark");
  expect(() => plates("plate,x\nI,1,5\nII,2\nII,3")).toThrow("Row 1 of the data file has more cells");
  for (const first of ["O.5", "NA", "NaN", "−1"])
    expect(() => numberRows(`x y\n${first} 2\n3 4`, ["x", "y"])).toThrow("Line 2 of the data file");
});
