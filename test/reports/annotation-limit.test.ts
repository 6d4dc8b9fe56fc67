import { expect, test } from "vitest";
import { githubAnnotations } from "../../grader/reports/github.ts";

test.each([
  [10, "task_9"],
  [25, "16 more"],
])("%i failures make ten annotations, the last of which has %s", (length, last) => {
  const tasks = Array.from({ length }, (_, at) => ({
    name: `task_${at}`,
    kind: "value",
    status: "fail",
    score: 0,
    maxScore: 1,
  }));
  const result = { exercises: [{ id: "1", tasks, notices: [] }], notices: [] };
  const lines = githubAnnotations(result, () => undefined)
    .trim()
    .split("\n");
  expect([lines.length, lines[9]]).toEqual([10, expect.stringContaining(last)]);
});
