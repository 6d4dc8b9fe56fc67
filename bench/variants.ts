/**
 * What variants cost a class on sheet 2: in marking, and in releasing. The steps share a cache, which starts empty.
 * The last has an empty cache of its own, as on another machine.
 */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { Course } from "../grader/course/course.ts";
import { builtInCourse } from "../grader/course/load.ts";
import { selectExercises } from "../grader/course/select.ts";
import { createGrader } from "../grader/marking/grader.ts";
import { readVariants } from "../grader/workflows/variants/store.ts";
import { betaVariate, range, seededRandom } from "../reference/index.ts";
import type { Result } from "../schemas/result.ts";
import { duration, grade, type Row, run, times, writeFiles } from "./measure.ts";
import { playbackStudent } from "./playback.ts";
import { type Bench, OTHER_SEED } from "./targets.ts";
import { pythonWork } from "./work.ts";

const SHEET = "sheet-2";
const DRAWS = 4000;
/** The sheet's exercises that have neither variants nor draws. */
const OTHERS = ["2.1", "2.5", "2.6", "2.7", "2.8", "2.9", "2.10", "2.11"];

/** Every value and choice of the sheet, as the key has it. */
function rightAnswers(course: Course): Record<string, unknown> {
  const answers = selectExercises(course, [SHEET]).flatMap(({ id }) => {
    const { tasks, prepared } = course.key(id);
    return tasks.flatMap(({ name, kind }) => {
      if (kind === "choice") return [[name, prepared[name]]];
      return kind === "value" ? [[name, (prepared[name] as { right: unknown }).right]] : [];
    });
  });
  return Object.fromEntries(answers);
}

/** One student's work: those answers, a file of draws, and two functions in Python. */
function workOf(course: Course, student: number): Record<string, string> {
  const answers = rightAnswers(course);
  const { a, b } = answers.drug_posterior_parameters as { a: number; b: number };
  const random = seededRandom(student);
  return {
    "answers.yaml": stringify({ ...answers, drug_draws: "draws.csv" }),
    "draws.csv": `theta\n${range(DRAWS)
      .map(() => betaVariate(random, a, b).toFixed(6))
      .join("\n")}\n`,
    "work.py": pythonWork(student),
  };
}

export async function variantTargets({ folder: parent, python }: Bench, size: number): Promise<Row[]> {
  const folder = join(parent, "variants");
  const ids = range(size).map((student) => `s${student}`);
  writeFiles(folder, {
    "roster.csv": `id,name,email\n${ids.map((id) => `${id},${id},${id}@example.org\n`).join("")}`,
  });
  async function secondsWith(cache: string, ...args: string[]): Promise<number> {
    const env = { XDG_CACHE_HOME: join(folder, cache) };
    return (await run({ words: grade(...args, "--python", python), cwd: folder, env })).seconds;
  }
  const seconds = (...args: string[]): Promise<number> => secondsWith("cache", ...args);
  const releasing = await seconds("release", "--only", SHEET, "--roster", "roster.csv", "--out", "release");

  const course = builtInCourse();
  const stored = readVariants(join(folder, "release", "variants"));
  const grader = createGrader(course, { interpreters: {} });
  for (const [student, { variants: names }] of stored.holders.entries()) {
    const variants = Object.fromEntries(
      Object.entries(names).map(([id, name]) => [id, stored.read(id, name)]),
    );
    const own = await (await grader.variants()).courseWith(variants);
    writeFiles(join(folder, "own", ids[student]), workOf(own, student));
    writeFiles(join(folder, "same", ids[student]), workOf(course, student));
  }
  await grader.close();

  const plain = await seconds("batch", "same", "--only", SHEET, "--automatic-only", "--out", "same-marks");
  const markOwn = ["batch", "own", "--release", "release", "--automatic-only", "--out"];
  const varied = await seconds(...markOwn, "own-marks");
  const afresh = await secondsWith("other-cache", ...markOwn, "afresh-marks");
  const resultsIn = (out: string): Result[] =>
    ids.map((id) => JSON.parse(readFileSync(join(folder, out, "results", `${id}.json`), "utf8")));
  const scores = ["same-marks", "own-marks", "afresh-marks"].flatMap(resultsIn).map(({ score }) => score);
  if (new Set(scores).size > 1 || !(scores[0] > 0))
    throw new Error(
      `The same work on each student's own numbers got different marks: ${[...new Set(scores)]}.`,
    );

  const code = await playbackStudent(folder, selectExercises(course, OTHERS), [
    "--python",
    python,
    ...OTHER_SEED,
  ]);
  for (const id of ids) cpSync(code, join(folder, "own", id), { recursive: true });
  const fuller = await seconds(...markOwn, "fuller-marks", ...OTHER_SEED);
  for (const { id, score, maxScore } of resultsIn("fuller-marks").flatMap(({ exercises }) => exercises))
    if (OTHERS.includes(id) && score < maxScore) throw new Error(`The code for ${id} lost marks.`);
  return [
    {
      work: `Marking ${size} students on sheet 2, with variants`,
      measured: duration(varied),
      against: `${times(varied / plain)} the ${duration(plain)} without`,
      target: "at most 2x",
      met: varied <= 2 * plain,
    },
    {
      work: "The same, with an empty cache",
      measured: duration(afresh),
      against: `${times(afresh / plain)} the ${duration(plain)} without`,
      target: "at most 2x",
      met: afresh <= 2 * plain,
    },
    {
      work: `Releasing sheet 2 to ${size} students`,
      measured: duration(releasing),
      against: `${times(releasing / varied)} marking their short answers`,
      target: "at most 1x",
      met: releasing <= varied,
    },
    {
      work: "The same",
      measured: duration(releasing),
      against: `${times(releasing / fuller)} marking them with eight exercises' code too (${duration(fuller)})`,
      target: "at most 1x",
      met: releasing <= fuller,
    },
  ];
}
