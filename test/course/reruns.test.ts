import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { compileCourse } from "../../grader/course/compile.ts";
import { compiledCourse } from "../../grader/course/load.ts";
import { createGrader } from "../../grader/marking/grader.ts";
import { folderWith } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

const solutions = [
  ["ts", true, "export const noise = Math.random();\nexport const later = () => Math.random();\n"],
  ["py", hasPython(), "from lib.draw import draw\nnoise = draw()\nlater = draw\n"],
  ["R", hasR(), "source('lib/draw.R')\nnoise <- draw()\nlater <- draw\n"],
];

for (const [extension, isAvailable, solution] of solutions) {
  it.skipIf(!isAvailable)(
    `solution.${extension} reruns on any seed, and has its folder's files`,
    async () => {
      const folder = folderWith({
        "c/lib/draw.py": "import random\ndef draw():\n    return random.random()\n",
        "c/lib/draw.R": "draw <- function() runif(1)\n",
        "c/1-a/exercise.yaml": `title: T\nstatement: T\ntasks:
  - { name: noise, kind: value, points: 1, prompt: P }
  - { name: later, kind: value, points: 1, prompt: P }`,
        "c/1-a/models/one.stan": "model {}",
        [`c/1-a/solution.${extension}`]: solution,
      });
      await compileCourse(join(folder, "c"), join(folder, "out"), { interpreters: {} });
      const course = compiledCourse(join(folder, "c"), join(folder, "out"));
      const { keys, close } = createGrader(course, { interpreters: {} });
      onTestFinished(close);
      for (const name of ["noise", "later"]) {
        const author = keys.codeOf(course.exercise("1")).authorCodeFor(name);
        const [first, second, again] = await Promise.all([2, 3, 2].map(author.solutionOnSeed));
        expect(first.value).toBeTypeOf("number");
        expect(second.value).not.toBe(first.value);
        expect(again.value).toBe(first.value);
        expect(`${(await (await author.solution()).readFile("models/one.stan", 100)).bytes}`).toBe(
          "model {}",
        );
      }
    },
  );
}
