/** Every command, kind and language, on small and large inputs. Each is set against its interpreter's start. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import { filesUnder } from "../grader/course/sources.ts";
import { findProgram } from "../grader/execution/sandbox/host.ts";
import { range, sum } from "../reference/index.ts";
import { type Command, duration, grade, median, type Row, race, run, times, writeFiles } from "./measure.ts";
import type { Bench } from "./targets.ts";
import {
  chainOf,
  csv,
  type Extension,
  example,
  flattenedWalkers,
  heldDraws,
  largeNotebook,
  longScript,
  prose,
  randomCode,
  rMarkdown,
  svgOf,
  wideFit,
  written,
} from "./wide-work.ts";

interface Case {
  work: string;
  /** Whose start it is set against. The default is Node's. */
  floor?: Extension;
  files?: Record<string, string>;
  /** Commands that are run first, and not timed. */
  before?: string[][];
  args: string[];
  shows?: RegExp;
  /** It changes its folder, so each run gets a new one. */
  writes?: boolean;
  /** It takes so long that its first run is the one that counts. */
  isLong?: boolean;
}

const FLOOR_NAMES = {
  py: "Python's import of NumPy",
  R: "R's start",
  jl: "Julia's start",
  ts: "Node's start",
};
const MOST_ROUNDS = 3;
/** A case gets no further round after this many seconds. */
const SECONDS_A_CASE = 1;
const DRAWS_PASS = /✓ drug_draws/;
const BOTH_COLLECTED = /linear_posterior_proof(?!.*Not ).*\n[\s\S]*line_regions_plot(?!.*Not )/;

const counted = (count: number): string => count.toLocaleString("en");

function* kindsIn(floor: Extension): Generator<Case> {
  const inFile = (work: string, code: string, id: string, shows: RegExp): Case => ({
    work,
    floor,
    files: { [`work.${floor}`]: code, "plot.svg": svgOf(100) },
    args: [id],
    shows,
  });
  for (const [slip, label, sign] of [
    ["0", "right", "✓"],
    ["1", "wrong", "[✗◐]"],
  ]) {
    const exercise = example(floor).replace("max(x0, ", slip === "0" ? "$&" : "max(0, ");
    const random = randomCode[floor].replaceAll("SLIP", slip);
    for (const [kinds, code, id, task] of [
      ["Function, formula, values and choice", exercise, "2.3", "pareto_posterior"],
      ["Sampler", random, "2.7", "sample_pareto"],
      ["Chain", random, "2.9", "gibbs_bivariate_normal"],
    ])
      yield inFile(`${kinds}, .${floor}, ${label}`, code, id, new RegExp(`${sign} ${task} `));
  }
  for (const count of [4000, 1_000_000])
    yield inFile(
      `${counted(count)} draws in a variable, .${floor}`,
      heldDraws(floor, count),
      "2.12",
      DRAWS_PASS,
    );
  yield inFile(`Text and a figure's file, .${floor}`, written(floor), "1.6", BOTH_COLLECTED);
}

function* drawsInFiles(python: string): Generator<Case> {
  const inFile = (work: string, text: string, name = "draws.csv"): Case => ({
    work,
    files: { "draws.csv": text, "answers.yaml": `drug_draws: ${name}\n` },
    args: ["2.12"],
    shows: DRAWS_PASS,
  });
  const formats: [string, Extension, string[]][] = [
    ["csv.gz", "ts", [python, "-m", "gzip", "draws.csv"]],
    [
      "npy",
      "py",
      [python, "-c", "import numpy as np; np.save('draws', np.loadtxt('draws.csv', skiprows=1))"],
    ],
    ["rds", "R", ["Rscript", "-e", "saveRDS(read.csv('draws.csv', colClasses = 'numeric'), 'draws.rds')"]],
  ];
  for (const count of [4000, 1_000_000]) {
    const text = csv("theta", chainOf(count));
    yield inFile(`${counted(count)} draws in .csv`, text);
    for (const [format, floor, convert] of formats)
      yield {
        ...inFile(`${counted(count)} draws in .${format}`, text, `draws.${format}`),
        floor,
        before: [convert],
      };
  }
  const quoted = chainOf(400_000).map((theta, row) => `"${row + 1}",${theta}`);
  yield inFile("400,000 draws from R's write.csv", csv('"","theta"', quoted));
  yield inFile("32 unlabelled walkers of 10,000 steps", flattenedWalkers(32, 10_000));
  yield inFile("4,000 draws from CmdStan, among 1,000 columns", wideFit(4000, 1000));
  const shifted = chainOf(400_000, 0.99).map((theta) => theta - 0.1);
  yield {
    ...inFile("400,000 wrong and sticky draws, with --html", csv("theta", shifted)),
    args: ["2.12", "--html", "page.html"],
    shows: /✗ drug_draws/,
  };
}

function* documents(): Generator<Case> {
  const right = (work: string, floor: Extension, files: Case["files"]): Case => ({
    work,
    floor,
    files,
    args: ["2.3"],
    shows: /Full marks/,
  });
  yield right("A 50 MB notebook", "py", { "work.ipynb": largeNotebook() });
  yield right("R Markdown with 5 chunks", "R", { "work.Rmd": rMarkdown(4) });
  yield right("R Markdown with 500 chunks", "R", { "work.Rmd": rMarkdown(499) });
  yield right("A script of 3,000 statements", "py", { "work.py": longScript(3000) });
  const others = range(3000).map((i) => [`runs/${i % 30}/run-${i}.csv`, "x\n1\n"]);
  yield right("Work among 3,000 other files", "py", {
    "work.py": example("py"),
    ...Object.fromEntries(others),
  });
  yield {
    work: "90,000 characters of text and a 4 MB figure, with --html",
    files: {
      "exercise-1.6.md": `## linear_posterior_proof\n\n${prose(90_000)}\n\n## line_regions_plot\n\n![](plot.svg)\n`,
      "plot.svg": svgOf(70_000),
    },
    args: ["1.6", "--html", "page.html"],
    shows: BOTH_COLLECTED,
  };
}

function* commands(python: string): Generator<Case> {
  const files = { "exercise-2.3.ts": example("ts") };
  const typed = (line: string, more?: Partial<Case>): Case => ({
    work: `\`${`grade ${line}`.trim()}\``,
    files,
    args: line.split(" ").filter(Boolean),
    writes: true,
    ...more,
  });
  const first = (line: string): string[] => grade(...line.split(" "), "--python", python);
  for (const line of [
    "list",
    "show 2.3",
    "hint 2.3",
    "start 2.3",
    "",
    "2.3 --html page.html",
    "pack 2.3",
    "handout sheet-2",
    "new course",
    "gradescope --only 2.3",
  ])
    yield typed(line);
  yield typed("release --course course --only 1.1 --out release", {
    work: "`grade release` of a new course",
    before: [first("new course")],
  });
  yield typed("release --only sheet-2 --out release", { isLong: true });
  for (const level of ["examples", "full"]) {
    yield typed("2.3 exercise-2.3.ts --course release/student", {
      work: `A check from a student edition, with \`feedback: ${level}\``,
      before: [first(`release --only 2.3 --feedback ${level} --out release`)],
      writes: false,
    });
  }
  for (const size of [10, 500]) {
    const handedIn = range(size).flatMap((student) => [
      [`class/s${student}/answers.yaml`, `drug_posterior_mean: 0.${student}\ndrug_draws: draws.csv\n`],
      [`class/s${student}/draws.csv`, csv("theta", chainOf(2000, 0, student))],
    ]);
    yield typed("batch class --only 2.12 --out marks", {
      work: `\`grade batch\` of ${size} students again, with nothing changed`,
      files: Object.fromEntries(handedIn),
      before: [first("batch class --only 2.12 --out marks")],
      shows: /\b0 marked now/,
      writes: false,
    });
  }
  yield typed("verify", { isLong: true });
}

/** The example course has six exercises in Python and R. With the time in a file, no cache has seen it. */
function* authoring(): Generator<Case> {
  const folder = join(packageRoot, "examples/course");
  const files = Object.fromEntries(
    filesUnder(folder).map((path) => [`course/${path}`, readFileSync(join(folder, path), "utf8")]),
  );
  const edit = "fs.appendFileSync('course/1.1-grid/solution.py', '# ' + Date.now())";
  const course = {
    files: { ...files, "course/lib/stamp.txt": `${Date.now()}` },
    args: ["list", "--course", "course"],
  };
  yield { ...course, work: "The first use of the example course", isLong: true };
  yield {
    ...course,
    work: "Its next use, after an edit to one exercise",
    before: [[process.execPath, "-e", edit]],
    writes: true,
  };
  yield {
    ...course,
    work: "`grade release` of its sheet 1",
    args: ["release", "--course", "course", "--only", "sheet-1", "--out", "release"],
    isLong: true,
  };
}

/** The median of a few runs, after one that is not counted. */
async function secondsOf(one: Case, folder: string, options: string[], rounds: number): Promise<number> {
  async function timeOnce(round: number): Promise<number> {
    const cwd = join(folder, String(one.writes ? round : 0));
    if (!existsSync(cwd)) {
      writeFiles(cwd, { ".keep": "", ...one.files });
      for (const words of one.before ?? []) await run({ words, cwd });
    }
    return (await run({ words: grade(...one.args, ...options), cwd, shows: one.shows })).seconds;
  }
  const firstRun = await timeOnce(0);
  if (one.isLong) return firstRun;
  const seconds: number[] = [];
  while (seconds.length < rounds && sum(seconds) < SECONDS_A_CASE)
    seconds.push(await timeOnce(seconds.length + 1));
  return median(seconds);
}

export async function wideSurvey({ folder, python, rounds }: Bench): Promise<Row[]> {
  const julia = findProgram(process.env.JULIA ?? "julia");
  if (!julia) console.error("Julia is left out: it is not on PATH, and JULIA is not set.");
  const starts = {
    py: { words: [python, "-c", "import numpy"] },
    R: { words: ["Rscript", "-e", "0"] },
    ...(julia && { jl: { words: [julia, "-e", "0"] } }),
    ts: { words: [process.execPath, "-e", "0"] },
  };
  const floors = await race(starts as Record<Extension, Command>, rounds);
  const options = ["--python", python, ...(julia ? ["--julia", julia] : [])];
  const parts = [
    ...(Object.keys(starts) as Extension[]).map(kindsIn),
    drawsInFiles(python),
    documents(),
    commands(python),
    authoring(),
  ];
  const rows: Row[] = [];
  for (const part of parts) {
    for (const one of part) {
      const { work, floor = "ts" } = one;
      const seconds = await secondsOf(
        one,
        join(folder, `wide-${rows.length}`),
        options,
        Math.min(rounds, MOST_ROUNDS),
      );
      rows.push({
        work,
        measured: duration(seconds),
        against: `${times(seconds / floors[floor])} ${FLOOR_NAMES[floor]}`,
      });
    }
  }
  return rows;
}
