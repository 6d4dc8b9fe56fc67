/** Gradescope's results.json. Every piece of text is declared plain, as much of it is the student's. */
import type { ExerciseResult, Notice, TaskResult } from "../../../../../schemas/result.ts";
import { listOf } from "../../../../core/words.ts";
import type { ExerciseSummary } from "../../../../course/course.ts";
import { totalOf } from "../../../../marking/judge-task.ts";
import { describeNotice, evidenceLines } from "../../../../reports/feedback.ts";
import { plainText } from "../../../../reports/plain-text.ts";
import { looks } from "../../../../reports/status-looks.ts";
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

/** The tasks whose marks are withheld, and what the student edition has said of each exercise so far. */
export type Withheld = Pick<Progress, "marked" | "unread"> & { tasks: string[] };

const LATER = { visibility: "after_published" } as const;

interface Test {
  name: string;
  output: string;
  score?: number;
  max_score?: number;
  status?: "passed" | "failed";
  visibility?: "after_published";
}

const textOf = (lines: string[]): string =>
  plainText([...new Set(lines)].join("\n")).slice(0, MOST_CHARACTERS);

const feedbackLines = (task: TaskResult): string[] =>
  [task.message || [], evidenceLines(task), task.notes ?? []].flat();

function taskTest(id: string, task: TaskResult): Test {
  const { name, status, score, maxScore, manualPoints } = task;
  const lines = feedbackLines(task);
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

function testsOf({ id, tasks }: ExerciseSummary, { marked, faults }: Progress, withheld: string[]): Test[] {
  const visibility = (name: string) => (withheld.includes(name) ? LATER : {});
  const result = marked.get(id);
  if (result) return result.tasks.map((task) => ({ ...taskTest(id, task), ...visibility(task.name) }));
  const output = textOf([`Not marked. ${faults.get(id) ?? UNFINISHED}`]);
  return tasks.map(({ name }) => ({ name: `${id} ${name}`, output, ...visibility(name) }));
}

/** Why the score may be less than the work deserves. Gradescope has no way to leave a score blank. */
export function reasonsForReview({
  exercises,
  marked,
  faults,
  cutShort,
  unread,
  notices,
}: Progress): string[] {
  const strangers = notices.filter(({ kind }) => kind === "other-course").map(({ message }) => message);
  const results = exercises.map(({ id }) => marked.get(id));
  if (results.every((result) => result?.files.length === 0)) {
    const example = `exercise-${exercises[0].id}.py`;
    return [
      ...strangers,
      `Nothing could be marked. Hand in code, a notebook or YAML answers, such as ${example}.`,
    ];
  }
  const byExercise = exercises.flatMap(({ id }, index) => {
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
  return [...strangers, ...byExercise];
}

/** The same progress, as a student may see it now: a withheld task is the edition's, or else left out. */
function shownProgress(progress: Progress, { tasks: withheld, marked: checked, unread }: Withheld): Progress {
  if (withheld.length === 0) return progress;
  const marked = new Map<string, ExerciseResult>();
  for (const [id, result] of progress.marked) {
    // Which notices arise depends on which tasks lost marks.
    const { tasks = [], notices = [] } = checked.get(id) ?? {};
    const shown = (task: TaskResult): TaskResult[] =>
      withheld.includes(task.name) ? tasks.filter(({ name }) => name === task.name) : [task];
    marked.set(id, { ...result, tasks: result.tasks.flatMap(shown), notices });
  }
  return { ...progress, marked, unread };
}

/** What the edition says of the withheld tasks, whose own tests are not yet shown. */
function checksOfForm({ tasks, marked: checked }: Withheld): string[] {
  if (tasks.length === 0) return [];
  const blocks = [...checked.values()].flatMap(({ id, files, tasks: results }) =>
    results
      .filter(({ name }) => files.length > 0 && tasks.includes(name))
      .map((task) => {
        const { sign, word } = looks[task.status];
        return textOf([
          `${sign} ${id} ${task.name}: ${word}.`,
          ...feedbackLines(task).map((line) => `    ${line}`),
        ]);
      }),
  );
  return ["", "Marks are shown once they are published. Until then, this is what can be said:", ...blocks];
}

export function gradescopeResults(progress: Progress, withheld: Withheld): object {
  const resultsOf = ({ exercises, marked }: Progress) => exercises.flatMap(({ id }) => marked.get(id) ?? []);
  const shown = shownProgress(progress, withheld);
  const [reasons, reasonsShown] = [progress, shown].map(reasonsForReview);
  const warning = (lines: string[]): string[] =>
    lines.length > 0
      ? ["NOT A FINAL MARK. If you cannot mend the following, tell the course staff.", ...lines, ""]
      : [];
  const files = resultsOf(shown).flatMap(({ id, files, notices }) => [
    `Exercise ${id}: ${files.length > 0 ? `marked ${files.join(", ")}` : "no file found"}.`,
    ...notices.map(describeNotice),
  ]);
  const summary = textOf([...warning(reasonsShown), ...files, ...progress.notices.map(describeNotice)]);
  const untold = reasons.filter((reason) => !reasonsShown.includes(reason));
  return {
    // Gradescope shows no total while any test is withheld.
    score: totalOf(resultsOf(progress)).score,
    // Explaining a wrong answer takes longer than passing a right one.
    execution_time: withheld.tasks.length > 0 ? undefined : Math.round(process.uptime()),
    output: [summary, ...checksOfForm(withheld)].join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: { needs_review: reasons },
    tests: [
      ...(untold.length > 0 ? [{ name: "To be reviewed", output: textOf(warning(untold)), ...LATER }] : []),
      ...progress.exercises.flatMap((exercise) => testsOf(exercise, progress, withheld.tasks)),
    ],
  };
}
