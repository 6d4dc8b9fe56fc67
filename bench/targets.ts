import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { builtInCourse } from "../grader/course/load.ts";
import { range } from "../reference/index.ts";
import {
  type Command,
  duration,
  grade,
  median,
  type Row,
  race,
  run,
  start,
  times,
  writeFiles,
} from "./measure.ts";
import type { Peer } from "./nbgrader.ts";
import { writeOwnCourse } from "./own-course.ts";
import { playbackStudent } from "./playback.ts";
import { BOTH_PASS, pythonWork, typescriptWork, yamlWork } from "./work.ts";

export interface Bench {
  folder: string;
  python: string;
  peer?: Peer;
  rounds: number;
}

/** A row that sets our time against the peer's, or against the interpreter's floor where there is no peer. */
function versus(
  work: string,
  ours: number,
  peer: number | undefined,
  floor: number,
  least?: number,
  name = "nbgrader validate",
): Row {
  const measured = duration(ours);
  if (peer === undefined)
    return { work, measured, against: `${times(ours / floor)} the floor (${duration(floor)})` };
  return {
    work,
    measured,
    against: `${peer >= ours ? `${times(peer / ours)} faster than` : `${times(ours / peer)} the time of`} ${name} (${duration(peer)})`,
    ...(least && { target: `${least}x`, met: peer / ours >= least }),
  };
}

async function secondsPerSave({ folder, python, rounds }: Bench, options: string[]): Promise<number> {
  const cwd = writeFiles(join(folder, "watched"), { "work.py": pythonWork(0) });
  const child = start({ words: grade("work.py", "--watch", "--json", "--python", python, ...options), cwd });
  const results = createInterface(child.stdout);
  await once(results, "line");
  const seconds: number[] = [];
  for (const save of range(2 * rounds)) {
    await delay(400);
    const began = performance.now();
    writeFileSync(join(cwd, "work.py"), pythonWork(save + 1));
    const [line] = await once(results, "line");
    seconds.push((performance.now() - began) / 1000);
    if (line.match(/"status":"pass"/g)?.length !== 2) throw new Error(`A save was not marked: ${line}`);
  }
  child.kill();
  return median(seconds);
}

async function wholeCourse({ folder, python }: Bench, options: string[]): Promise<Command> {
  const marking = ["--python", python, ...options];
  const student = await playbackStudent(
    join(folder, `whole-course${options.join("")}`),
    builtInCourse().exercises,
    marking,
  );
  return { words: grade(student, ...marking), shows: /Exercise 5\.5[\s\S]*Full marks/ };
}

/** Nothing is stored for any seed but the default, so one serves for every round. */
export const OTHER_SEED = ["--seed", "1"];

/** A course and a seed to mark with. */
interface Marking {
  /** It follows the name of the work. */
  label: string;
  options: string[];
}

const ownCourses = ({ folder }: Bench): Marking[] => [
  { label: ", Python solutions", options: ["--course", writeOwnCourse(folder, "py")] },
  { label: ", R solutions", options: ["--course", writeOwnCourse(folder, "R")] },
];

const onBothSeeds = ({ label, options }: Marking): Marking[] => [
  { label, options },
  { label: `${label}, with --seed`, options: [...options, ...OTHER_SEED] },
];

/** Work that must be `least` times as fast as `nbgrader validate`. */
interface Entrant {
  work: string;
  command: Command;
  floor: "scipy" | "node";
  least: number;
}

const PYTHON_SUBMISSION = "One Python submission, cold";

export async function studentTargets(bench: Bench): Promise<Row[]> {
  const { folder, python, peer, rounds } = bench;
  const cwd = writeFiles(join(folder, "single"), {
    "work.py": pythonWork(0),
    "work.ts": typescriptWork,
    "work.yaml": yamlWork,
  });
  const builtIn = onBothSeeds({ label: "", options: [] });
  const markings = [...builtIn, ...ownCourses(bench).flatMap(onBothSeeds)];
  const single = (name: string, file: string, shows: RegExp, floor: Entrant["floor"], least: number) =>
    markings.map(({ label, options }): Entrant => {
      const command = { words: grade(file, "--python", python, ...options), cwd, shows };
      return { work: name + label, command, floor, least };
    });
  const entrants = [
    ...single(PYTHON_SUBMISSION, "work.py", BOTH_PASS, "scipy", 3.5),
    ...single("One TypeScript submission, cold", "work.ts", BOTH_PASS, "node", 15),
    ...single("One YAML submission, cold", "work.yaml", /Total 7\/10/, "node", 15),
  ];
  for (const { label, options } of builtIn) {
    const work = `All 43 exercises, less the student's code${label}`;
    entrants.push({ work, command: await wholeCourse(bench, options), floor: "scipy", least: 1 });
  }
  const took = await race<string>(
    {
      scipy: { words: [python, "-c", "import scipy.stats"] },
      node: { words: [process.execPath, "-e", "0"] },
      ...Object.fromEntries(entrants.map(({ work, command }) => [work, command])),
      ...(peer && { validate: peer.validate }),
    },
    rounds,
  );
  const validate = peer && took.validate;
  const rows = entrants.map(({ work, floor, least }) =>
    versus(work, took[work], validate, took[floor], least),
  );
  const overFloor = took[PYTHON_SUBMISSION] / took.scipy;
  rows.splice(1, 0, {
    work: "The same",
    measured: duration(took[PYTHON_SUBMISSION]),
    against: `${times(overFloor)} Python's import of scipy.stats (${duration(took.scipy)})`,
    target: "at most 1.3x",
    met: overFloor <= 1.3,
  });
  for (const { label, options } of markings) {
    const seconds = await secondsPerSave(bench, options);
    rows.push(versus(`A save under --watch, in Python${label}`, seconds, validate, took.scipy, 20));
  }
  return rows;
}

const CLASS_SIZE = 200;

/** `peerClass` is how many submissions nbgrader marks. Below 200, its time for the rest follows from its time for each. */
export async function classTargets(bench: Bench, peerClass: number): Promise<Row[]> {
  const { folder, python, peer } = bench;
  const markClass = (size: number, out: string, options: string[] = []) => {
    const files = range(size).map((student) => [`s${student}/work.py`, pythonWork(student)]);
    const source = writeFiles(join(folder, `class-${size}`), Object.fromEntries(files));
    const words = grade(
      "batch",
      source,
      "--only",
      "2.2,2.12",
      "--out",
      join(folder, out),
      "--python",
      python,
      ...options,
    );
    return run({ words, shows: new RegExp(`${size} marked now, 0 held; mean [5-9] of`) });
  };
  const runs = [
    await markClass(CLASS_SIZE, "first"),
    await markClass(CLASS_SIZE, "second"),
    await markClass(CLASS_SIZE, "third"),
  ];
  const [small, smallMb] = [
    median(runs.map(({ seconds }) => seconds)),
    median(runs.map(({ peakMb }) => peakMb)),
  ];
  const large = await markClass(10 * CLASS_SIZE, "large");
  const floor = (await run({ words: [python, "-c", "import scipy.stats"] })).seconds;
  const [one, many] = peer ? [await peer.autograde(1), await peer.autograde(peerClass)] : [];
  const autograde = one && many && many + ((many - one) / (peerClass - 1)) * (CLASS_SIZE - peerClass);
  const [slower, larger] = [large.seconds / small, large.peakMb / smallMb];
  const againstPeer = (label: string, seconds: number): Row =>
    versus(
      `200 Python submissions, with reports${label}`,
      seconds,
      autograde,
      floor,
      30,
      "nbgrader autograde",
    );
  const others: Row[] = [];
  for (const { label, options } of ownCourses(bench))
    others.push(againstPeer(label, (await markClass(CLASS_SIZE, `own-${others.length}`, options)).seconds));
  return [
    againstPeer("", small),
    {
      work: "2,000 of them",
      measured: duration(large.seconds),
      against: `${times(slower)} the time of 200`,
      target: "at most 11x",
      met: slower <= 11,
    },
    {
      work: "The same, peak memory of grade",
      measured: `${Math.round(large.peakMb)} MB`,
      against: `${times(larger)} that of 200`,
      target: "at most 1.5x",
      met: larger <= 1.5,
    },
    ...others,
  ];
}
