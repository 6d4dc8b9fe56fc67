import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { filesUnder } from "../../../../grader/course/sources.ts";
import { EDITION_RULES } from "../../../../grader/tasks/edition/on-demand.ts";
import { isManual } from "../../../../grader/tasks/kinds.ts";
import { openRelease } from "../../../../grader/workflows/release.ts";
import { Task } from "../../../../schemas/exercise.ts";
import { folderWith, grade, marked, projectFile, writeFiles } from "../../../support/grade.ts";
import { smallCourse } from "../../../support/small-course.ts";
import { answers, drawsAround, everyKind } from "./every-kind.ts";

const KINDS = Task.oneOf.map(({ properties }) => properties.kind.const);
const MARKED = [
  "mean",
  "pick",
  "density",
  "power",
  "log_kernel",
  "lawful",
  "sample",
  "walk",
  "posterior",
  "fit",
];

const contentsOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path), "latin1")]));
const work = (k, code = answers(k)) => ({ "exercise-1.1.js": code, "draws.csv": drawsAround(k) });
const statuses = (tasks, names = MARKED) =>
  Object.fromEntries(names.map((name) => [name, tasks[name].status]));
const all = (status, names = MARKED) => Object.fromEntries(names.map((name) => [name, status]));

async function release(cwd, ...args) {
  const { status, stdout, stderr } = await grade(["release", ...args], { cwd });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test("every kind that the grader marks has rules for an edition", () => {
  expect(Object.keys(EDITION_RULES).sort()).toEqual(KINDS.filter((kind) => !isManual({ kind })).sort());
});

describe("a course with every kind of task", () => {
  const root = mkdtempSync(join(tmpdir(), "bayes-grader-test-"));
  const edition = (name) => ["--course", join(root, name, "student")];
  const summaries = {};
  beforeAll(async () => {
    writeFiles(root, { ...everyKind(2, "2/course"), ...everyKind(3, "3/course") });
    const made = [
      [2, "examples"],
      [3, "examples"],
      [2, "format"],
      [3, "format"],
      [2, "full"],
    ];
    for (const [k, level] of made) {
      const args = ["--course", `${k}/course`, "--only", "1.1", "--out", `${level}-${k}`];
      summaries[level] = await release(root, ...args, ...(level === "examples" ? [] : ["--feedback", level]));
    }
  }, 240_000);
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test.each(["examples", "format"])("at %s, other keys give the same edition, byte for byte", (level) => {
    const [one, other] = [2, 3].map((k) => join(root, `${level}-${k}`));
    const { question } = JSON.parse(readFileSync(join(one, "student/exercises/1.1/exercise.json"), "utf8"));
    expect(new Set(question.tasks.map(({ kind }) => kind))).toEqual(new Set(KINDS));
    expect(contentsOf(join(one, "course"))).not.toEqual(contentsOf(join(other, "course")));
    expect(contentsOf(join(one, "student"))).toEqual(contentsOf(join(other, "student")));
    expect(readFileSync(join(one, "student.zip")).equals(readFileSync(join(other, "student.zip")))).toBe(
      true,
    );
    expect(JSON.stringify(contentsOf(join(one, "student")))).not.toMatch(new RegExp(`SECRET|${root}`));
  });

  test.each(["examples", "format"])("at %s, right and wrong answers are told the same", async (level) => {
    const told = [];
    for (const k of [2, 3]) {
      const { status, result, tasks } = await marked("1.1", work(k), ...edition(`${level}-2`));
      expect([status, result.score, result.maxScore]).toEqual([0, 0, 0]);
      expect(statuses(tasks)).toEqual(all("unchecked"));
      expect(tasks.power.uncheckedPoints).toBe(2);
      told.push(MARKED.map((name) => ({ ...tasks[name], answer: undefined, source: undefined })));
    }
    expect(told[0]).toEqual(told[1]);
  });

  test("answers in the wrong form, and code that does not run, are told so", async () => {
    const code = `
      const mean = [1, 2], pick = "z", density = "x +* y", posterior = "none.csv";
      const power = (x) => x + oops, log_kernel = () => [1, 2], lawful = 3, fit = (y, mu) => oops;
      const sample = (n) => [1, 2, 3], walk = (x0, n_steps) => "no";`;
    const { status, tasks } = await marked("1.1", work(2, code), ...edition("format-2"));
    expect(status).toBe(1);
    expect(statuses(tasks)).toEqual({ ...all("error"), sample: "fail" });
    expect(tasks.power).toMatchObject({ cause: "raised", score: 0, maxScore: 2 });
  });

  test("public examples and mixing are checked at examples, and not at format", async () => {
    const code =
      'const density = "2 * x", power = (x) => 2 * x, fit = (y, mu) => 3 * mu, posterior = "draws.csv";';
    const files = { "exercise-1.1.js": code, "draws.csv": drawsAround(2, 100) };
    const names = ["density", "power", "fit", "posterior"];
    const { tasks } = await marked("1.1", files, ...edition("examples-2"));
    expect(statuses(tasks, names)).toEqual(all("fail", names));
    expect(tasks.power.counterexample).toMatchObject({ args: { x: 1 }, expected: 1, actual: 2 });
    expect(statuses((await marked("1.1", files, ...edition("format-2"))).tasks, names)).toEqual(
      all("unchecked", names),
    );
  });

  test("code that fails on only some made-up inputs gets a warning, and no error", async () => {
    const code = 'const lawful = (x) => { if (x > 5) throw new Error("big"); return x + 9; };';
    const { tasks } = await marked("1.1", { "exercise-1.1.js": code }, ...edition("examples-2"));
    expect(tasks.lawful).toMatchObject({
      status: "unchecked",
      notes: [expect.stringContaining("big"), expect.any(String)],
    });
  });

  test("at full, it marks as the course does, on any seed, with no code", async () => {
    const full = MARKED.filter((name) => name !== "lawful");
    const options = [...edition("full-2"), "--seed", "7", "--html", "feedback.html"];
    expect(statuses((await marked("1.1", work(2), ...options)).tasks)).toEqual({
      ...all("pass", full),
      lawful: "unchecked",
    });
    expect(statuses((await marked("1.1", work(3), ...options)).tasks, full)).toEqual(all("fail", full));
    expect(summaries.full).toMatch(/! lawful goes out at examples/);
    expect(JSON.stringify(contentsOf(join(root, "full-2/student")))).not.toMatch(
      /Math\.random|SECRET (law|working|curve|2)/,
    );
  });

  test("at full, named mistakes are recognised", async () => {
    const mistakes = { mean: "negated", power: "fourth", walk: "stuck", fit: "laplace" };
    const aliases = Object.entries(mistakes).map(([task, name]) => `const ${task} = ${name};`);
    const code = [everyKind(2)["course/1.1-all/mistakes.ts"], ...aliases].join("\n");
    const { tasks } = await marked("1.1", work(2, code), ...edition("full-2"));
    for (const [task, name] of Object.entries(mistakes)) expect(tasks[task].mistake).toBe(name);
  });

  test("a student starts, checks and packs with no options, with the edition beside their work", async () => {
    const cwd = folderWith();
    cpSync(join(root, "examples-2/student"), join(cwd, "student"), { recursive: true });
    await grade(["start", "1.1", "--course", "student", "--lang", "js"], { cwd });
    const untouched = JSON.parse((await grade(["1.1", "--json"], { cwd })).stdout).exercises[0];
    expect(untouched.files).toEqual(["exercise-1.1.js"]);
    expect(new Set(untouched.tasks.map(({ cause }) => cause))).toEqual(new Set(["not-attempted"]));
    writeFiles(cwd, work(2));
    expect((await grade(["hint", "1.1"], { cwd })).stdout).toContain("Think.");
    expect((await grade([], { cwd })).stdout).toContain("1 of 1 exercise ready to hand in");
    const packed = await grade(["pack", "--junit", "junit.xml"], { cwd });
    expect([packed.status, packed.stdout]).toEqual([0, expect.stringContaining("with 2 files")]);
    expect(readFileSync(join(cwd, "junit.xml"), "utf8")).toContain('failures="0" errors="0" skipped="12"');
    expect((await grade(["handout", "--solutions"], { cwd })).status).toBe(2);
  });

  test.each([["batch", ".", "--out", "marks"], ["verify"], ["gradescope", "--only", "1.1"]])(
    "grade %s refuses an edition",
    async (...command) => {
      const { status, stderr } = await grade([...command, ...edition("full-2")], {
        cwd: folderWith({ "ann/exercise-1.1.js": "" }),
      });
      expect([status, stderr]).toEqual([2, expect.stringContaining("student edition")]);
    },
  );
});

describe("grade release", () => {
  const args = ["--course", "course", "--only", "1,2", "--out", "out"];
  const withChange = (path, change) => {
    const files = smallCourse("course");
    return folderWith({ ...files, [`course/${path}`]: change(files[`course/${path}`]) });
  };

  test("takes the nearest level, and keeps a copy of the course that needs nothing else", async () => {
    const cwd = withChange("course.yaml", (text) => `${text}feedback: full\n`);
    const cube = "course/2-cube/exercise.yaml";
    writeFiles(cwd, { [cube]: `${readFileSync(join(cwd, cube), "utf8")}\nfeedback: format\n` });
    expect(await release(cwd, ...args, "--feedback", "examples")).toMatch(/square +full .*cube +format/s);
    rmSync(join(cwd, "course"), { recursive: true });
    renameSync(join(cwd, "out"), join(cwd, "moved"));
    const { stdout } = await grade(["list", "--course", "moved/course"], { cwd });
    expect(stdout).toContain("Arithmetic: 2 exercises");
    await expect(openRelease(join(cwd, "moved/student"), {})).rejects.toThrow("folder above");
  });

  test("writes nothing for a course that fails its verification", async () => {
    const cwd = withChange(
      "1-square/exercise.yaml",
      (text) => `${text}    known: [{ args: { x: 2 }, answer: 5 }]\n`,
    );
    const { status, stdout } = await grade(["release", ...args], { cwd });
    expect([status, stdout, existsSync(join(cwd, "out"))]).toEqual([
      1,
      expect.stringContaining("known answer is 5"),
      false,
    ]);
  });

  test.each([
    [
      "a public answer to a value",
      "  - { name: v, kind: value, points: 1, prompt: V., known: [{ answer: 4, public: true }] }\n",
      "public",
    ],
    ["a solution among the data", "data: [solution.md]\n", "solution.md"],
  ])("refuses %s", async (_, more, cause) => {
    const cwd = withChange("1-square/exercise.yaml", (text) => text + more);
    writeFiles(cwd, {
      "course/1-square/solution.ts": "export const square = (x) => x * x, v = 4;",
      "course/1-square/solution.md": "Four.",
    });
    const { status, stderr } = await grade(["release", ...args], { cwd });
    expect([status, stderr, existsSync(join(cwd, "out"))]).toEqual([
      2,
      expect.stringContaining(cause),
      false,
    ]);
  });

  test("does not try a task on made-up inputs on which its solution never ends", async () => {
    const cwd = withChange("1-square/exercise.yaml", (text) =>
      text.replace("type: real, min: 1, max: 9", "type: real"),
    );
    writeFiles(cwd, {
      "course/1-square/solution.ts": "export function square(x) { while (x < 1); return x * x; }",
      "course/1-square/checks.ts":
        'import { roundNumber } from "bayes-grader/authoring";\nexport const square = { generator: roundNumber({ min: 1, max: 9 }).map((x) => ({ x })) };',
      "exercise-1.js": 'function square(x) { if (x < 1) throw new Error("Too small."); return x * x; }',
    });
    expect(await release(cwd, "--course", "course", "--only", "1", "--out", "out")).toContain(
      "! square is not tried",
    );
    expect((await grade(["1", "--course", "out/student"], { cwd })).status).toBe(0);
  });

  test("replaces an earlier release, and no other folder", async () => {
    const cwd = folderWith({ ...smallCourse("course"), "notes/mine.txt": "Mine." });
    expect((await grade(["release", ...args, "--out", "notes"], { cwd })).status).toBe(2);
    expect(readdirSync(join(cwd, "notes"))).toEqual(["mine.txt"]);
    await release(cwd, ...args);
    expect(await release(cwd, "--course", "course", "--only", "1", "--out", "out")).toContain(
      "other tasks or data for 2",
    );
    expect(readdirSync(join(cwd, "out/student/exercises"))).toEqual(["1"]);
    expect(
      readdirSync(join(cwd, "out"))
        .filter((name) => !/\.(whl|tar\.gz)$/.test(name))
        .sort(),
    ).toEqual(["course", "release.json", "student", "student.zip"]);
  });
});

describe("work for another course", () => {
  async function startedElsewhere() {
    const cwd = folderWith({
      ...smallCourse("ours"),
      ...smallCourse("theirs"),
      "theirs/course.yaml": "title: Theirs",
    });
    await grade(["start", "1", "--course", "theirs", "--lang", "js", "--dir", "class/ann"], { cwd });
    const starter = readFileSync(join(cwd, "class/ann/exercise-1.js"), "utf8");
    const [stamp] = /Course: .*/.exec(starter);
    writeFiles(cwd, {
      "class/ann/exercise-1.js": `// ${stamp}\nconst square = (x) => x * x;`,
      "class/ann/exercise-2.js": 'const cube = (x) => x ** 3, reason = "So.";',
    });
    return cwd;
  }

  test("is not marked for a student, and is held in a class", async () => {
    const cwd = await startedElsewhere();
    expect((await grade(["1", "class/ann"], { cwd })).status).toBe(0);
    const { status, stderr } = await grade(["1", "class/ann/exercise-1.js", "--course", "ours"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('"Theirs"')]);
    await grade(
      [
        "batch",
        "class",
        "--course",
        "ours",
        "--only",
        "1,2",
        "--out",
        "marks",
        "--automatic-only",
        "--no-sandbox",
      ],
      { cwd },
    );
    const [header, row] = readFileSync(join(cwd, "marks/marks.csv"), "utf8").split(/\r?\n/);
    expect(row).toContain("other-course");
    expect(row.split(",")[header.split(",").indexOf("total")]).toBe("");
  });

  test("is told by a line that is not taken for the student's own prose", async () => {
    const cwd = folderWith({
      ...smallCourse("course"),
      "course/course.yaml": "title: A long title of a course in so many words",
    });
    await grade(["start", "2", "--course", "course", "--lang", "js", "--dir", "class/ann"], { cwd });
    await grade(["batch", "class", "--course", "course", "--only", "2", "--out", "marks", "--no-sandbox"], {
      cwd,
    });
    const marks = readFileSync(join(cwd, "marks/marks.csv"), "utf8");
    expect(marks).toContain("no-answers");
    expect(marks).not.toMatch(/unread-work|other-course/);
  });

  test("cannot choose a course whose code would run", async () => {
    const cwd = folderWith({
      ...smallCourse("planted"),
      ".bayes-grader/course.json": '{ "course": "planted" }',
    });
    const { status, stderr } = await grade(["list"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("--course")]);
  });
});

describe("a stored release of version 1", () => {
  const stored = projectFile("test/workflows/author/release/stored");

  test("still has an edition that marks", async () => {
    const edition = ["--course", join(stored, "student")];
    const { tasks } = await marked("1.1", work(2), ...edition);
    expect(statuses(tasks)).toEqual({
      ...all("pass"),
      log_kernel: "unchecked",
      lawful: "unchecked",
      walk: "unchecked",
    });
    expect((await marked("1.1", work(3), ...edition)).result.score).toBe(0);
  });

  test("still opens for marking", async () => {
    const { course, exercises } = await openRelease(stored, {});
    expect([course.title, exercises]).toEqual(["Every kind", ["1.1"]]);
  });
});
