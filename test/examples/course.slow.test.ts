import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { createGrader } from "../../grader/marking/grader.ts";
import { verify } from "../../grader/workflows/author/verify/verify.ts";
import { courseOf } from "../../grader/workflows/course-options.ts";
import { folderWith, projectFile } from "../support/grade.ts";
import { condaPythonEnvironment, hasJags } from "../support/needs.ts";

/** `EXAMPLE_SEEDS=20` marks the solutions on that many seeds. */
const SEEDS = Number(process.env.EXAMPLE_SEEDS ?? 1);
const tools = condaPythonEnvironment();

it.skipIf(!tools || !hasJags())(
  "the example course verifies, and solutions that use other tools earn full marks",
  async () => {
    vi.stubEnv("XDG_CACHE_HOME", folderWith());
    const interpreters = { python: join(tools.CONDA_PREFIX, "bin/python") };
    const options = { course: projectFile("examples/course"), ...interpreters };
    const { exercises } = await verify(options);
    expect(exercises.flatMap(({ tasks }) => tasks.flatMap(({ problems }) => problems))).toEqual([]);
    expect(exercises).toHaveLength(6);

    const grader = createGrader(await courseOf(options), { interpreters, reuse: true });
    onTestFinished(grader.close);
    const job = {
      submission: projectFile("test/examples/solutions"),
      exercises: exercises.map(({ id }) => id),
    };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const result = await grader.mark({ ...job, seed });
      const lost = result.exercises
        .flatMap(({ tasks }) => tasks)
        .filter((task) => task.score < task.maxScore);
      expect.soft(lost, `seed ${seed}`).toEqual([]);
      expect.soft(result.score, `seed ${seed}`).toBe(35);
    }
  },
);
