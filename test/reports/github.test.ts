import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grade.ts";
import { tasksOf } from "../workflows/student/support.ts";

const PRINTED = "100%\n::warning::mine ##[error]mine </table><b>mine";

async function inActions(...args) {
  const cwd = folderWith({
    "week, 2/exercise-2.3.js": `export const yield_prior_mean = 5;
export function pareto_posterior() {
  throw new Error(${JSON.stringify(PRINTED)});
}`,
    "summary.md": "earlier\n",
  });
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, "summary.md") };
  const run = await grade(["2.3", "week, 2", ...args], { cwd, env });
  return { ...run, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

const commandsIn = (log) => log.match(/^\s*::.*?(?=,title)|^\s*::.*|##\[/gm);
const ANNOTATIONS = [
  "::error file=week%2C 2/exercise-2.3.js,line=3",
  "::error file=week%2C 2/exercise-2.3.js,line=1",
];

test("annotations point at the student's lines, and nothing else in the log is a command", async () => {
  const { status, stdout, summary } = await inActions();
  expect([status, commandsIn(stdout)]).toEqual([1, ANNOTATIONS]);
  expect(stdout).toContain("100%25");
  expect(summary).toMatch(/^earlier\n## Marks: 0\/10\n\n<details open>.*pareto_posterior.*<\/details>\n\n$/);
  expect(summary).not.toContain("<b>");
});

test("with --json, standard output is the result alone", async () => {
  const { stdout, stderr } = await inActions("--json");
  expect(tasksOf(JSON.parse(stdout)).pareto_posterior.message).toContain("##[error]");
  expect([commandsIn(stdout), commandsIn(stderr)]).toEqual([null, ANNOTATIONS]);
});
