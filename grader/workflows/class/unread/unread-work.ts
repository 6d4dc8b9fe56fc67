/** What a student handed in that the grader does not read, and which of their zeros it may explain. */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { ExerciseResult, Result, TaskResult } from "../../../../schemas/result.ts";
import { once, remember } from "../../../core/memo.ts";
import type { Course, Question } from "../../../course/course.ts";
import { namesakesOf, stemOf } from "../../../submissions/file-names.ts";
import { sizeOf } from "../../../submissions/folders.ts";
import { LIMITS } from "../../../submissions/limits.ts";
import { formatOf } from "../../../submissions/read-source.ts";
import { isManual } from "../../../tasks/kinds.ts";
import { STARTERS } from "../../student/starters.ts";
import { wordsOf } from "../identity.ts";
import { costsMarks, isNoAnswer } from "../lost-marks.ts";
import { visitFiles } from "../unpacked.ts";
import { proseOf } from "./prose.ts";

const SEALED =
  /\.(?:pdf|docx?|odt|rtf|pages|pptx?|xlsx?|ods|m|mlx|jpe?g|png|hei[cf]|webp|gif|tiff?|bmp|rar|7z|tar|t?gz|bz2|xz|zip)$/i;
const TEXT = /(?<!(?:^|\/)(?:licen[cs]e|requirements))\.(?:html?|txt|md|tex)$/i;
/** What knitr and Jupyter make of a notebook. */
const RENDERED = /\.(?:pdf|html?|docx|md|tex)$/i;
/** What closes a file's name in code. A notebook's JSON escapes the double quote. */
const QUOTES = ['"', "'", '\\"'];
/** Fewer words than this are a greeting or a label. */
const WORDS_OF_AN_ANSWER = 5;

interface HandedIn {
  path: string;
  /** Absent for a file that is not text. */
  text?: string;
}

async function filesIn(folder: string): Promise<HandedIn[]> {
  const files: HandedIn[] = [];
  await visitFiles(folder, (found, isBroken) => {
    const { path, file } = found;
    const isText = (formatOf(path) !== undefined || TEXT.test(path)) && sizeOf(found) <= LIMITS.notebookBytes;
    // The result already has a notice of a zip that cannot be opened.
    if (!isBroken) files.push({ path, text: isText ? readFileSync(file, "utf8") : undefined });
  });
  return files;
}

/** Documents, pictures and archives, but for those that the student's code reads or makes. */
function documentsAmong(files: HandedIn[]): HandedIn[] {
  const code = files.filter(({ path }) => formatOf(path));
  const notebooks = code.filter(({ path }) => ["jupyter", "markdown"].includes(formatOf(path) as string));
  return files.filter(({ path, text = "" }) => {
    if (formatOf(path)) return false;
    const words = text.replace(/<[^<>]*>/g, " ");
    const saysSomething = /\d/.test(words) || wordsOf(words).length >= WORDS_OF_AN_ANSWER;
    if (!SEALED.test(path) && !(TEXT.test(path) && saysSomething)) return false;
    const isRendered =
      RENDERED.test(path) && notebooks.some((notebook) => stemOf(notebook.path) === stemOf(path));
    const name = posix.basename(path);
    const isUsed = code.some((one) => QUOTES.some((quote) => one.text?.includes(name + quote)));
    return !isRendered && !isUsed;
  });
}

/** Whether a line of prose gives something for a task, under its name or its part's letter. */
function speaksOf(line: string, { name, part }: TaskResult): boolean {
  const after = (label: string): string => line.split(label).slice(1).join(" ");
  return wordsOf(after(name)).length > 0 || (part !== undefined && /\d/.test(after(`(${part})`)));
}

type Marks = Pick<Result, "exercises">;

/** For each task that scores nothing, the files that may hold its answer. */
export type UnreadWork = Map<string, string[]>;

const wordsOfStarters = (question: Question): string =>
  STARTERS.flatMap(({ extension, write }) =>
    proseOf(
      `a.${extension}`,
      write([question], () => "grade"),
    ),
  )
    .flatMap(wordsOf)
    .join(" ");

/** Gives a function that looks through a submission. It opens nothing if no task is in doubt. */
export function unreadWorkFinder(course: Course): (folder: string, result: Marks) => Promise<UnreadWork> {
  const starterWords = new Map<string, string>();
  const ownProse = ({ path, text = "" }: HandedIn, { exercises }: Marks): string[] => {
    const given = exercises.map(({ id }) =>
      remember(starterWords, id, () => wordsOfStarters(course.question(id))),
    );
    // A starter's commands differ with how it was made.
    const isGiven = (line: string): boolean =>
      /\bgrade\b/.test(line) || given.some((words) => words.includes(wordsOf(line).join(" ")));
    return proseOf(path, text).filter((line) => !isGiven(line));
  };

  return async (folder, result) => {
    const doubts = result.exercises.map((exercise) => ({ exercise, tasks: tasksInDoubt(exercise) }));
    if (doubts.every(({ tasks }) => tasks.length === 0)) return new Map();
    const files = await filesIn(folder);
    const documents = documentsAmong(files);
    const code = files
      .filter(({ path }) => formatOf(path))
      .map((file) => ({ ...file, prose: once(() => ownProse(file, result)) }));
    const found: UnreadWork = new Map();
    for (const { exercise, tasks } of doubts) {
      const mayHoldExercise = ({ path }: HandedIn): boolean => {
        const named = namesakesOf(path, course.exercises);
        return named.length === 0 || named.some(({ id }) => id === exercise.id);
      };
      const isUnanswered = exercise.tasks.every(isNoAnswer);
      for (const task of tasks) {
        const holdsProse = ({ path, prose }: (typeof code)[number]): boolean => {
          if (task.status !== "missing") return false;
          const isAbout = isManual(task) || (isUnanswered && exercise.files.includes(path));
          return (
            prose().some((line) => speaksOf(line, task)) ||
            (isAbout && prose().some((line) => wordsOf(line).length >= WORDS_OF_AN_ANSWER))
          );
        };
        const holders = [
          ...documents.filter(mayHoldExercise),
          ...code.filter(mayHoldExercise).filter(holdsProse),
        ];
        const paths = holders.map(({ path }) => path);
        if (paths.length > 0) found.set(task.name, paths);
      }
    }
    return found;
  };
}

/** Those with no answer that could be read, and all of an exercise that scores nothing. */
function tasksInDoubt({ tasks, score }: ExerciseResult): TaskResult[] {
  return tasks.filter((task) =>
    isManual(task)
      ? !task.optional && task.status !== "manual"
      : costsMarks(task) && (task.status === "missing" || score === 0),
  );
}
