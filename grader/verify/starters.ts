/** An untouched starter must score nothing, and show every task as not attempted. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Exercise } from "../course/course.ts";
import { MissingInterpreter } from "../errors.ts";
import { NOT_ATTEMPTED } from "../kinds/failure.ts";
import type { Grader } from "../marking/grader.ts";
import { describeNotice } from "../report/feedback.ts";
import { STARTERS } from "../study/starters/index.ts";

export interface StarterCheck {
  problems: [task: string, problem: string][];
  /** The languages that could not be tried, and why. */
  notices: string[];
}

/** Each language's starters go in one file, so that its interpreter starts once. */
export async function checkStarters(
  grader: Grader,
  exercises: Exercise[],
  seed: number,
): Promise<StarterCheck> {
  const check: StarterCheck = { problems: [], notices: [] };
  if (exercises.length === 0) return check;
  const folder = await mkdtemp(join(tmpdir(), "bayes-grader-verify-"));
  try {
    for (const [language, starter] of Object.entries(STARTERS)) {
      const submission = join(folder, `starter.${starter.extension}`);
      await writeFile(
        submission,
        starter.write(exercises, (...words) => ["grade", ...words].join(" ")),
      );
      const result = await grader
        .mark({ submission, exercises: exercises.map(({ id }) => id), seed })
        .catch((error) => {
          if (!(error instanceof MissingInterpreter)) throw error;
          check.notices.push(`The ${language} starters were not checked. ${error.message}`);
        });
      const wrong = (task: string, what: string) =>
        check.problems.push([task, `The untouched ${language} starter ${what}`]);
      for (const { tasks, notices } of result?.exercises ?? []) {
        for (const { name, status, message = "" } of tasks) {
          if (status !== "missing" || message !== NOT_ATTEMPTED)
            wrong(name, `has the status ${status}. ${message}`);
        }
        if (notices.length > 0) wrong(tasks[0].name, `does not run cleanly. ${describeNotice(notices[0])}`);
      }
    }
    return check;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
