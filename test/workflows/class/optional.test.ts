import { expect, it } from "vitest";
import { desk } from "./support.ts";

it("keeps optional tasks out of totals and holds, until --with-optional, which is remembered", async () => {
  const { batch, row } = desk({
    "course/sums/exercise.yaml": `title: Sums
statement: Add.
tasks:
  - { name: the_sum, kind: value, points: 1, prompt: One and one. }
  - { name: the_power, kind: value, points: 2, prompt: Two cubed., optional: true }`,
    "course/sums/solution.ts": "export const the_sum = 2, the_power = 8;",
    "class/a.yaml": "the_sum: 2\nthe_power: 8",
    "class/b.js": 'const the_sum = 2;\nconst the_power = require("no-such-package").cube(2);',
  });
  const marks = () => ["a", "b"].map((id) => `${row(id).total}/${row(id).out_of}`);
  await batch("class", "--only", "sums", "--course", "course");
  expect(marks()).toEqual(["1/1", "1/1"]);
  await batch("--with-optional");
  await batch();
  expect(marks()).toEqual(["3/3", "/3"]);
  await batch("--without-optional");
  expect(marks()).toEqual(["1/1", "1/1"]);
});
