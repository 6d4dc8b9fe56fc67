/** Running only what the tasks need must cost no mark that a run of the whole file earns. */
import { describe, expect, test, vi } from "vitest";
import { grade } from "../../grader/workflows/index.ts";
import { projectFile } from "../support/grade.ts";
import { hasPython, hasR, juliaProgram } from "../support/needs.ts";

const running = vi.hoisted(() => ({ whole: false, wholeFiles: 0 }));

vi.mock("../../grader/execution/runner/open-program.ts", async (original) => {
  const { openProgram } = await original();
  return {
    openProgram(file, options) {
      running.wholeFiles += Number(running.whole && options.wanted !== undefined);
      return openProgram(file, {
        ...options,
        keeping: undefined,
        ...(running.whole && { wanted: undefined }),
      });
    },
  };
});

const julia = juliaProgram();
const [python, r] = [hasPython(), hasR()];

/** The homework of test/homework earns every mark as it is run, so the whole file can earn no more. */
const SAMPLES = [
  ["test/independent/python", python],
  ["test/independent/r", r],
  ["examples/right/exercise-2.3.py", python],
  ["examples/right/exercise-2.3.R", r],
  ["examples/right/exercise-2.3.ts", true],
  ["examples/with-a-mistake", true],
  ["test/examples/solutions", python && r, { course: projectFile("examples/course") }],
  ["test/languages/julia/work", julia, { julia, course: projectFile("test/languages/julia/course") }],
  ["test/tasks/draws/submissions/long_jump.py", python],
  ["test/tasks/draws/submissions/soil.R", r],
  ["test/tasks/random/submissions/sheet-2.py", python],
  ["test/tasks/random/submissions/sheet-2.R", r],
];

describe.each(SAMPLES)("%s", (path, isRunnable, options) => {
  test.skipIf(!isRunnable)("gets the marks of its whole files", async () => {
    const marks = [];
    for (running.whole of [false, true]) {
      running.wholeFiles = 0;
      const { exercises } = await grade(projectFile(path), options);
      marks.push(exercises.flatMap(({ tasks }) => tasks.map(({ name, score }) => [name, score])));
    }
    expect(running.wholeFiles).toBeGreaterThan(0);
    expect(marks[0]).toEqual(marks[1]);
  });
});
