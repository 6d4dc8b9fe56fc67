/** Gradescope's results.json. Every piece of text is declared plain, as much of it is the student's. */
import type { ExerciseResult, Notice, TaskResult } from "../../../../../schemas/result.ts";
import { listOf } from "../../../../core/words.ts";
import type { ExerciseSummary } from "../../../../course/course.ts";
import { totalOf } from "../../../../marking/judge-task.ts";
import { describeNotice, evidenceRows } from "../../../../reports/feedback.ts";
import { plainText } from "../../../../reports/plain-text.ts";
import { costsMarks, lostTo } from "../../lost-marks.ts";
import type { UnreadWork } from "../../unread/unread-work.ts";

const MOST_CHARACTERS = 10_000;
const UNFINISHED = "The autograder ran out of time or memory before it had finished this exercise.";
const LITTLE_MEMORY = "Code ran out of memory, of which the autograder may have less than your computer.";

/** How far the marking of one submission has come. */
export interface Progress {
  exercises: ExerciseSummary[];
  marked: Map<string, ExerciseResult>;
  /** Why an exercise could not be marked. */
  faults: Map<string, string>;
  /** The exercises that ran out of a reduced share of time, and have not had their full time yet. */
  cutShort: Set<string>;
  notices: Notice[];
  /** Looked for once all is marked. */
  unread?: UnreadWork;
}

interface Test {
  name: string;
  output: string;
  score?: number;
  max_score?: number;
  status?: "passed" | "failed";
}

const textOf = (lines: string[]): string =>
  plainText([...new Set(lines)].join("\n")).slice(0, MOST_CHARACTERS);

function taskTest(id: string, task: TaskResult): Test {
  const { name, status, score, maxScore, manualPoints, message, notes = [] } = task;
  const evidence = evidenceRows(task).map(([label, text]) => `${label}: ${text}`);
  const lines = [...(message ? [message] : []), ...evidence, ...notes];
  if (task.optional)
    return { name: `${id} ${name} (optional)`, output: textOf([`Status: ${status}.`, ...lines]) };
  if (manualPoints !== undefined) {
    const answer = task.answer ? ["", task.answer] : [];
    return { name: `${id} ${name} (marked by the course staff)`, output: textOf([...lines, ...answer]) };
  }
  return {
    name: `${id} ${name}`,
    output: textOf(lines),
    score,
    max_score: maxScore,
    status: status === "pass" ? "passed" : "failed",
  };
}

function testsOf({ id, tasks }: ExerciseSummary, { marked, faults }: Progress): Test[] {
  const result = marked.get(id);
  if (result) return result.tasks.map((task) => taskTest(id, task));
  const output = textOf([`Not marked. ${faults.get(id) ?? UNFINISHED}`]);
  return tasks.map(({ name }) => ({ name: `${id} ${name}`, output }));
}

/** Why the score may be less than the work deserves. Gradescope has no way to leave a score blank. */
export function reasonsForReview({ exercises, marked, faults, cutShort, unread }: Progress): string[] {
  const results = exercises.map(({ id }) => marked.get(id));
  if (results.every((result) => result?.files.length === 0)) {
    const example = `exercise-${exercises[0].id}.py`;
    return [`Nothing could be marked. Hand in code, a notebook or YAML answers, such as ${example}.`];
  }
  return exercises.flatMap(({ id }, index) => {
    const tasks = results[index]?.tasks ?? [];
    const blocked = lostTo("blocked", tasks);
    const places = [...new Set(tasks.filter(costsMarks).flatMap(({ name }) => unread?.get(name) ?? []))];
    const reasons = [
      ...(results[index] ? [] : [`It was not marked. ${faults.get(id) ?? UNFINISHED}`]),
      ...(cutShort.has(id) ? ["Slow code left too little time to give each task its full limit."] : []),
      ...new Set(
        blocked.map(({ cause, message = "" }) => (cause === "memory-limit" ? LITTLE_MEMORY : message)),
      ),
      ...(places.length > 0
        ? [`An answer may be in ${listOf(places)}, in a form that only a person can mark.`]
        : []),
    ];
    return reasons.map((reason) => `Exercise ${id}: ${reason}`);
  });
}

export function gradescopeResults(progress: Progress): object {
  const results = progress.exercises.flatMap(({ id }) => progress.marked.get(id) ?? []);
  const reasons = reasonsForReview(progress);
  const warning = [
    "NOT A FINAL MARK. If you cannot mend the following, tell the course staff.",
    ...reasons,
    "",
  ];
  const files = results.flatMap(({ id, files, notices }) => [
    `Exercise ${id}: ${files.length > 0 ? `marked ${files.join(", ")}` : "no file found"}.`,
    ...notices.map(describeNotice),
  ]);
  return {
    score: totalOf(results).score,
    execution_time: Math.round(process.uptime()),
    output: textOf([
      ...(reasons.length > 0 ? warning : []),
      ...files,
      ...progress.notices.map(describeNotice),
    ]),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: { needs_review: reasons },
    tests: progress.exercises.flatMap((exercise) => testsOf(exercise, progress)),
  };
}
