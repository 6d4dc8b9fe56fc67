import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, grade } from "../support/grade.ts";
import { condaPythonEnvironment, hasJags, hasKnitr } from "../support/needs.ts";
import { SHORT_VERSIONS, shortVersion } from "./short-versions.ts";

const env = condaPythonEnvironment();

/** Each task that lost marks, with the reason. Those that a person marks are worth nothing until then. */
const lostIn = ({ tasks }) =>
  tasks
    .filter(({ score, maxScore, optional }) => score < maxScore && !optional)
    .map(({ name, cause, message }) => `${name} (${cause}): ${message}`);

describe.skipIf(!env || !hasJags() || !hasKnitr())("real homework earns every mark", () => {
  test("in a batch", { timeout: 1_200_000 }, async () => {
    const ids = Object.keys(SHORT_VERSIONS);
    const student = (id) => `student-${id.replace(".", "-")}`;
    const files = ids.flatMap((id) =>
      Object.entries(shortVersion(id)).map(([name, text]) => [`class/${student(id)}/${name}`, text]),
    );
    const cwd = folderWith(Object.fromEntries(files));
    const { stderr } = await grade(["batch", "class", "--only", ids.join(), "--out", "marks"], { cwd, env });
    const lost = ids.flatMap((id) => {
      const { exercises } = JSON.parse(
        readFileSync(join(cwd, "marks/results", `${student(id)}.json`), "utf8"),
      );
      return lostIn(exercises.find((exercise) => exercise.id === id));
    });
    expect(lost, stderr).toEqual([]);
  });

  test.each(["2.14", "3.4"])("alone: %s", async (id) => {
    const { stdout, status } = await grade([id, "--json"], { cwd: folderWith(shortVersion(id)), env });
    expect(lostIn(JSON.parse(stdout).exercises[0])).toEqual([]);
    expect(status).toBe(0);
  });
});
