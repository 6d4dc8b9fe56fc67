import { expect, test } from "vitest";
import { folderWith, grade, writeFiles } from "../../support/grade.ts";

test("a function that depends on the variant only at rare inputs is marked by its own variant", async () => {
  const cwd = folderWith({
    "course/1.1-cap/exercise.yaml": `title: Cap
statement: The cap is {{cap}}.
given: { cap: 7 }
tasks:
  - { name: capped, kind: function, points: 1, prompt: P, runs: 10000, parameters: { x: { type: real, min: 0, max: 1000 } } }`,
    "course/1.1-cap/solution.ts": `export const capped = (x: number) => (x > 431.2 && x < 431.9 ? given.cap : x);`,
    "course/1.1-cap/variant.ts":
      "export const variant = () => ({ cap: 10 + Math.floor(80 * Math.random()) });",
  });
  const run = (...args) => grade([...args, "1.1", "--course", "course", "--variant", "1"], { cwd });
  const [, cap] = /The cap is (\d+)/.exec((await run("show")).stdout);
  const statusWith = async (value) => {
    writeFiles(cwd, { "work.js": `const capped = (x) => (x > 431.2 && x < 431.9 ? ${value} : x);` });
    return (await run()).status;
  };
  expect([await statusWith(cap), await statusWith(3)]).toEqual([0, 1]);
});
