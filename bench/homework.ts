/** Real MCMC homework: a student's checks and a class's batch, beside running the files and beside nbgrader. */
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../reference/index.ts";
import type { Result } from "../schemas/result.ts";
import { cellsOf, commandToRun, copyOf, PIECES, type Piece } from "./homework-pieces.ts";
import { duration, grade, median, type Row, run, times, writeFiles } from "./measure.ts";
import type { Bench } from "./targets.ts";
import { activatedTools, type Environment, TOOLS } from "./tools.ts";

const FULL_MARKS = /Full marks/;
/** The first answer that is an option, with what precedes its letter. */
const CHOICE = /((?:=|<-) \\?")[b-d](?=\\?")/;
const EDITS = 3;
/** The larger class has this many students for each piece. */
const COPIES = 4;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function faster(work: string, ours: number, theirs: number, name: string, least?: number): Row {
  const ratio =
    theirs >= ours ? `${times(theirs / ours)} faster than` : `${times(ours / theirs)} the time of`;
  const row = { work, measured: duration(ours), against: `${ratio} ${name} (${duration(theirs)})` };
  return least ? { ...row, target: `${least}x`, met: theirs / ours >= least } : row;
}

/** What a student does: runs the file, checks it, edits a function, checks again, and packs. */
async function atHome(piece: Piece, folder: string, env: Environment) {
  const { id, file, inFunction, mistaken } = piece;
  const running = await run({ words: commandToRun(piece), cwd: copyOf(piece, join(folder, "ran", id)), env });
  const cwd = copyOf(piece, join(folder, "alone", id));
  const check = async (): Promise<number> =>
    (await run({ words: grade(id), cwd, env, shows: FULL_MARKS })).seconds;
  const first = await check();
  const code = readFileSync(join(cwd, file), "utf8");
  if (!code.includes(inFunction)) throw new Error(`${file} no longer holds ${inFunction}`);
  const edited: number[] = [];
  for (const edit of range(EDITS)) {
    writeFileSync(join(cwd, file), code.replace(inFunction, `${inFunction}  # edit ${edit}`));
    edited.push(await check());
  }
  // A name that ended in the exercise's number would lose it.
  const student = id.replace(".", "x");
  const pack = async (zip: string): Promise<number> =>
    (await run({ words: grade("pack", id, "--out", join(folder, zip)), cwd, env, shows: /Wrote/ })).seconds;
  const packing = await pack(`packs/s${student}.zip`);
  writeFileSync(join(cwd, file), code.replace(inFunction, mistaken).replace(CHOICE, "$1a"));
  await pack(`mistaken-packs/s${student}.zip`);
  writeFileSync(join(cwd, file), code);
  for (const copy of range(COPIES)) {
    // Students' Stan programs differ, so no build is shared.
    for (const name of readdirSync(cwd).filter((one) => one.endsWith(".stan")))
      appendFileSync(join(cwd, name), `// ${copy}\n`);
    await pack(`more-packs/s${copy}x${student}.zip`);
  }
  return { running: running.seconds, first, edited: median(edited), packing };
}

/** It takes some twenty minutes, so each row is given as soon as it is known. */
export async function* homeworkTargets({ folder: parent, peer }: Bench): AsyncGenerator<Row> {
  if (!existsSync(TOOLS)) throw new Error(`The homework needs the tools that .ci/install puts in ${TOOLS}.`);
  const folder = writeFiles(join(parent, "homework"), { "home/.keep": "" });
  const env = {
    ...(await activatedTools()),
    HOME: join(folder, "home"),
    XDG_CACHE_HOME: join(folder, "cache"),
    MPLBACKEND: "Agg",
  };

  // Whoever has written this homework has used PyMC and the grader before, and so has their caches.
  const pymc = PIECES.find(({ id }) => id === "2.13") as Piece;
  await run({ words: commandToRun(pymc), cwd: copyOf(pymc, join(folder, "warm")), env });
  const trial = writeFiles(join(folder, "trial"), { "exercise-2.3.py": "import matplotlib" });
  await run({ words: grade("2.3"), cwd: trial, env, shows: /Total/ });

  const students = [];
  for (const piece of PIECES) students.push({ ...piece, ...(await atHome(piece, folder, env)) });
  const [inTurn, files] = [sum(students.map(({ running }) => running)), "running the files in turn"];
  for (const { id, first, running } of students)
    yield faster(`A first check of ${id}`, first, running, "running it", 1);
  for (const { id, edited, running } of students)
    yield faster(`A check of ${id} after an edit`, edited, running, "running it", 15);
  yield faster("Packing all six after a check", sum(students.map(({ packing }) => packing)), inTurn, files);

  async function batch(source: string, size: number, isRight = true): Promise<number> {
    // The instructor has built none of the class's Stan programs.
    rmSync(join(env.XDG_CACHE_HOME, "bayes-grader/stan"), { recursive: true, force: true });
    const only = PIECES.map(({ id }) => id).join();
    const words = grade("batch", source, "--only", only, "--out", `${source}-marks`);
    const { seconds } = await run({ words, cwd: folder, env, shows: new RegExp(`${size} marked now`) });
    const results = join(folder, `${source}-marks`, "results");
    for (const name of readdirSync(results)) {
      const { exercises }: Result = JSON.parse(readFileSync(join(results, name), "utf8"));
      if (exercises.some(({ score, maxScore }) => score === maxScore) !== isRight)
        throw new Error(`${name} of ${source} has the wrong marks.`);
    }
    return seconds;
  }
  for (const piece of PIECES) copyOf(piece, join(folder, "code", piece.id));
  const size = PIECES.length;
  const packs = await batch("packs", size);
  yield faster("Six packs", packs, inTurn, files, 20);
  const morePacks = await batch("more-packs", COPIES * size);
  yield faster(`${COPIES * size} packs`, morePacks, COPIES * inTurn, files, 20);
  const mistaken = await batch("mistaken-packs", size, false);
  yield faster("Six packs, each with a wrong function and a wrong choice", mistaken, inTurn, files);
  yield faster("Six folders, as handed in", await batch("ran", size), inTurn, files, 2.5);
  yield faster("The same, without the files that their code wrote", await batch("code", size), inTurn, files);

  const own = PIECES.map((piece) => ({ folder: join(folder, "code", piece.id), cells: cellsOf(piece) }));
  const autograde = await peer?.autogradeOwn(own, env);
  if (!autograde) return;
  yield faster("Six packs", packs, autograde, "nbgrader autograde", 30);
  yield faster(`${COPIES * size} packs`, morePacks, COPIES * autograde, "nbgrader autograde", 30);
}
