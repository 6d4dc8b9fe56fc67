import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import {
  betaBinomial,
  hpdInterval,
  normalMeanFlatPosterior,
  range,
  seededRandom,
} from "../reference/index.ts";
import { type Command, run, writeFiles } from "./measure.ts";
import { pythonWork } from "./work.ts";

const INPUTS = 100;

/** The folder of the nbgrader on PATH, or of $NBGRADER. Its Python is then the one that both graders use. */
export function findNbgrader(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "nbgrader"));
  const program = process.env.NBGRADER ?? onPath.find(existsSync);
  return program && dirname(realpathSync(program));
}

function testCells(): string[] {
  const random = seededRandom(1);
  const between = (low: number, high: number): number => low + (high - low) * random();
  const intervals = range(INPUTS).map(() => {
    const [xbar, n, sigma, level] = [
      between(-100, 100),
      Math.ceil(between(0, 1000)),
      between(0.1, 20),
      between(0.5, 0.99),
    ];
    const { lower, upper } = hpdInterval(normalMeanFlatPosterior({ xbar, n, sigma }), level);
    return [
      [xbar, n, sigma, level],
      [lower, upper],
    ];
  });
  const tails = range(INPUTS).map(() => {
    const [a, b, n] = [between(1, 30), between(1, 30), Math.ceil(between(0, 60))];
    const k = Math.round(between(0, n));
    return [[a, b, n, k], betaBinomial(n, a, b).atLeast(k)];
  });
  return Object.entries({ normal_mean_hpd: intervals, predictive_tail: tails }).map(
    ([name, cases]) =>
      `import numpy as np\nfor args, expected in ${JSON.stringify(cases)}:\n    assert np.allclose(${name}(*args), expected, atol=1e-6)`,
  );
}

const codeCell = (source: string, id: string, metadata: object = {}): object => ({
  cell_type: "code",
  id,
  execution_count: null,
  outputs: [],
  source,
  metadata,
});

const notebookOf = (cells: object[]): string =>
  JSON.stringify({
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
    cells,
  });

function notebook(answer: string): string {
  const cell = (source: string, id: string, marking: object) =>
    codeCell(source, id, { nbgrader: { grade_id: id, schema_version: 3, task: false, ...marking } });
  const tests = testCells().map((source, index) =>
    cell(source, `test-${index}`, { grade: true, solution: false, locked: true, points: 3 }),
  );
  return notebookOf([cell(answer, "answer", { grade: false, solution: true, locked: false }), ...tests]);
}

export interface Peer {
  validate: Command;
  /** The seconds that `nbgrader autograde` takes for a new class of this size. */
  autograde(students: number): Promise<number>;
  /** The same for students who each have their own files and cells, which run on the Python of `env`. */
  autogradeOwn(students: { folder: string; cells: string[] }[], env: Record<string, string>): Promise<number>;
}

export async function preparePeer(programs: string, folder: string): Promise<Peer> {
  const nbgrader = (cwd: string, ...args: string[]): Command => ({
    words: [join(programs, "nbgrader"), ...args],
    cwd,
    env: { PATH: programs + delimiter + process.env.PATH },
  });
  async function courseOf(students: number): Promise<string> {
    const handedIn = range(students).map((student) => [
      `submitted/s${student}/sheet/work.ipynb`,
      notebook(pythonWork(student)),
    ]);
    const course = writeFiles(join(folder, `nbgrader-${students}`), {
      "nbgrader_config.py": 'c.CourseDirectory.course_id = "bench"\n',
      "source/sheet/work.ipynb": notebook(`### BEGIN SOLUTION\n${pythonWork(0)}### END SOLUTION`),
      ...Object.fromEntries(handedIn),
    });
    await run(nbgrader(course, "generate_assignment", "sheet"));
    return course;
  }
  const released = await courseOf(0);
  // A student validates the released notebook, whose test cells carry checksums, with their answer filled in.
  const filled = JSON.parse(readFileSync(join(released, "release/sheet/work.ipynb"), "utf8"));
  filled.cells[0].source = pythonWork(0);
  writeFiles(released, { "work.ipynb": JSON.stringify(filled) });
  return {
    validate: { ...nbgrader(released, "validate", "work.ipynb"), shows: /Success! Your notebook passes/ },
    autograde: async (students) =>
      (await run(nbgrader(await courseOf(students), "autograde", "sheet"))).seconds,
    async autogradeOwn(students, env) {
      const argv = [
        join(env.CONDA_PREFIX, "bin/python"),
        "-m",
        "ipykernel_launcher",
        "-f",
        "{connection_file}",
      ];
      const course = writeFiles(join(folder, "nbgrader-own"), {
        "nbgrader_config.py": 'c.CourseDirectory.course_id = "bench"\nc.Execute.timeout = 600\n',
        "source/sheet/work.ipynb": notebookOf([]),
        "kernels/python3/kernel.json": JSON.stringify({ argv, display_name: "Python 3", language: "python" }),
      });
      for (const [index, student] of students.entries()) {
        const filter = (path: string): boolean => !path.endsWith(".ipynb");
        const handedIn = join(course, `submitted/s${index}/sheet`);
        cpSync(student.folder, handedIn, { recursive: true, filter });
        writeFiles(handedIn, {
          "work.ipynb": notebookOf(student.cells.map((source, at) => codeCell(source, `c${at}`))),
        });
      }
      await run(nbgrader(course, "generate_assignment", "sheet"));
      const { seconds } = await run({
        ...nbgrader(course, "autograde", "sheet"),
        env: { ...env, JUPYTER_PATH: course },
      });
      for (const index of students.keys()) {
        const ran = readFileSync(join(course, `autograded/s${index}/sheet/work.ipynb`), "utf8");
        if (ran.includes('"output_type": "error"'))
          throw new Error(`nbgrader's run of student ${index} raised.`);
      }
      return seconds;
    },
  };
}
