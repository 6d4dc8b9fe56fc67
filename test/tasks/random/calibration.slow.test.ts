import { afterAll, describe, expect, test } from "vitest";
import { builtInCourse, loadCourse } from "../../../grader/course/load.ts";
import { createGrader } from "../../../grader/marking/grader.ts";
import { judgeTask } from "../../../grader/marking/judge-task.ts";
import { range } from "../../../reference/numerics/arrays.ts";
import { measureMistakes, measureSolution, randomTasksOf } from "../../../scripts/calibration.ts";
import { projectFile } from "../../support/grade.ts";

const courses = {
  "the built-in course": builtInCourse(),
  "a course with log_target, ensembles and whole numbers": await loadCourse(
    projectFile("test/tasks/random/course"),
    {},
  ),
};

describe.each(Object.entries(courses))("%s", { timeout: 120_000 }, (_, course) => {
  const grader = createGrader(course, { interpreters: {} });
  afterAll(() => grader.close());

  describe.each(randomTasksOf(course).map((subtask) => [subtask.task.name, subtask]))("%s", (_, subtask) => {
    test("passes its solution, seldom with a strike, in at most 50,000 steps", async () => {
      const rates = await measureSolution(grader.keys, subtask, range(5));
      expect(rates.failures).toBe(0);
      expect(rates.firstRoundStrikes).toBeLessThanOrEqual(1);
      expect(rates.meanSteps).toBeLessThanOrEqual(50_000);
    });

    test("catches and names each mistake", async () => {
      const rates = await measureMistakes(grader.keys, subtask, [1]);
      expect(rates.filter(({ caught, named }) => caught + named < 2)).toEqual([]);
    });

    test("draws a histogram, a trace and the autocorrelation, alike on one seed", async () => {
      const setting = grader.keys.contextOf(subtask.exercise, subtask.task, 1, true);
      const solution = await setting.author.solution();
      const { figures } = (await judgeTask(setting, () => solution)).verdict;
      expect(figures.map(({ title }) => title).join()).toMatch(/^(Histogram.*,)+Trace,Autocorrelation$/);
      const [bars, truth] = figures[0].layers;
      const area = bars.y.reduce((a, b) => a + b) * (bars.x[1] - bars.x[0]);
      expect([area > 0.9 && area < 1.001, truth.role]).toEqual([true, "true"]);
      expect((await judgeTask(setting, () => solution)).verdict.figures).toEqual(figures);
    });
  });
});
