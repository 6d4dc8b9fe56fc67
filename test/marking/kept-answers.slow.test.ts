import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readAnswers, writeAnswers } from "../../grader/marking/kept/answers-file.ts";
import { folderWith, grade, projectFile, writeFiles } from "../support/grade.ts";
import { hasPython, hasR } from "../support/needs.ts";

/** Work on 2.12 whose draws take a while. */
const work = ({
  a = "24.2",
  tail = "k - 1",
} = {}) => `const slow = (x) => { for (const end = Date.now() + 600; Date.now() < end; ); return x; };
const gamma = (shape) => {
  for (const d = shape - 1 / 3; ; ) {
    const z = Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
    const v = (1 + z / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(Math.random()) < (z * z) / 2 + d - d * v + d * Math.log(v)) return d * v;
  }
};
const drug_draws = Array.from({ length: slow(8000) }, () => 1 / (1 + gamma(18.8) / gamma(${a})));
const drug_posterior_mean = 24.2 / 43;
function predictive_tail(a, b, n, k) { return ${tail}; }
`;

const tasksOf = ({ exercises }) => Object.fromEntries(exercises[0].tasks.map((task) => [task.name, task]));

/** A student with a cache of their own. */
function student(files) {
  const [cwd, env] = [folderWith(files), { XDG_CACHE_HOME: folderWith() }];
  const run = (...args) => grade(args, { cwd, env });
  const check = async (...args) => tasksOf(JSON.parse((await run("2.12", "--json", ...args)).stdout));
  return { cwd, env, run, check, save: (more) => writeFiles(cwd, more) };
}

async function batchOf(files, ...options) {
  const cwd = folderWith(files);
  await grade(["batch", "class", "--only", "2.12", "--out", "marks", ...options], { cwd });
  const result = JSON.parse(readFileSync(join(cwd, "marks/results/s1.json"), "utf8"));
  return { tasks: tasksOf(result), result, table: readFileSync(join(cwd, "marks/marks.csv"), "utf8") };
}

test("an answer is computed again only if what it needs has changed", async () => {
  const { check, save, run } = student({ "work.js": work() });
  const first = await check();
  expect(first.drug_draws).toMatchObject({ status: "pass" });
  expect(first.drug_draws.kept).toBeUndefined();

  save({
    "work.js": `console.log("moved down");\n${work({ tail: "k" })}`,
    "notes.md": "# Notes",
    "other.js": "",
  });
  const second = await check();
  expect(second.drug_draws).toMatchObject({
    status: "pass",
    kept: true,
    source: { line: first.drug_draws.source.line + 1 },
  });
  expect(second.predictive_tail.kept).toBeUndefined();
  expect(second.predictive_tail.counterexample.actual).not.toBe(first.predictive_tail.counterexample.actual);
  expect((await run("2.12")).stdout).toContain("2 answers kept from an earlier run");

  for (const options of [["--rerun"], ["--seed", "5"]])
    expect((await check(...options)).drug_draws.kept).toBeUndefined();
  save({ "work.js": work({ a: "20" }) });
  expect(await check()).toMatchObject({
    drug_draws: { status: "fail" },
    drug_posterior_mean: { kept: true },
  });
});

test.skipIf(!hasPython())("a file that another task's code wrote unseen is not kept", async () => {
  const code = (a) => `import time, numpy as np
def fit():
    np.lib.format.open_memmap("draws.npy", "w+", shape=(5000,))[:] = np.random.beta(${a}, 18.8, 5000)
    return time.sleep(0.6) or 0.5628
drug_posterior_mean = fit()
drug_draws = "draws.npy"`;
  const { check, save } = student({ "work.py": code(24.2) });
  expect((await check()).drug_draws.status).toBe("pass");
  save({ "work.py": code(20) });
  expect((await check()).drug_draws.status).toBe("fail");
});

describe.skipIf(!hasPython())("in Python", () => {
  const slowly = (value) => `drug_posterior_mean = time.sleep(0.6) or ${value}`;

  test.each([
    [
      "a defaultdict",
      "d = collections.defaultdict(int, a=1)\ndrug_p_above_60 = d[X]",
      "'a'",
      "'b'",
      "0.5628 * len(d)",
    ],
    [
      "a cached function",
      "k = X\n@functools.cache\ndef f(): return k\ndrug_p_above_60 = f()\nk = 7",
      "0.5628",
      "0.7",
      "f()",
    ],
  ])("an earlier use of %s counts as a change to it", async (_what, code, before, after, value) => {
    const file = (x) => ({
      "work.py": `import collections, functools, time\n${code.replace("X", x)}\n${slowly(value)}`,
    });
    const { check, save } = student(file(before));
    expect((await check("--task", "drug_posterior_mean")).drug_posterior_mean.status).toBe("pass");
    save(file(after));
    expect((await check()).drug_posterior_mean.status).toBe("fail");
  });

  test("an answer that is right on its second run is kept from that, and does not differ", async () => {
    const code = `import random, time\nrandom.seed(1)\ntrial = random.random()\n${slowly("random.random() / 0.84743 * 0.5628")}`;
    const { check, run } = student({ "work.py": code });
    await check();
    expect((await check()).drug_posterior_mean).toMatchObject({ status: "pass", kept: true });
    expect(JSON.parse((await run("2.12", "--json", "--rerun")).stdout).exercises[0].notices).toEqual([]);
  });

  test("with no isolation, a file outside that the code finds for itself is read again", async () => {
    const outside = join(folderWith({ "y.txt": "0.5628" }), "y.txt");
    const code = `import time\n${slowly("float(open(open('path.txt').read()).read())")}`;
    const { check, env } = student({ "work.py": code, "path.txt": outside });
    env.BAYES_GRADER_ISOLATION = "none";
    expect((await check()).drug_posterior_mean.status).toBe("pass");
    writeFileSync(outside, "0.7");
    expect((await check()).drug_posterior_mean.status).toBe("fail");
  });
});

test("quick work is not kept", async () => {
  const { check, env } = student({ "work.js": "const drug_posterior_mean = 24.2 / 43;" });
  await check();
  expect(existsSync(join(env.XDG_CACHE_HOME, "bayes-grader/answers"))).toBe(false);
});

describe("a change outside the file is seen", () => {
  const python = (code) => `import time\n${code}\ndrug_posterior_mean = time.sleep(0.6) or mean`;
  const r = (code) => `${code}\ndrug_posterior_mean <- { Sys.sleep(0.6); mean }`;
  const cases = [
    [hasPython(), "work.py", python("from helper import mean"), "helper.py", "mean = X"],
    [hasPython(), "work.py", python("from corner import mean"), "corner.py", "mean = X"],
    [hasPython(), "work.py", python("mean = float(open('my data').read())"), "my data", "X"],
    [
      true,
      "work.js",
      `const mine = require("./mine.js");\nconst drug_posterior_mean = mine.slowly();`,
      "mine.js",
      "exports.slowly = () => { for (const end = Date.now() + 600; Date.now() < end; ); return X; };",
    ],
    [hasPython(), "work.py", python("mean = float(open('notes' + '.md').read())"), "notes.md", "X"],
    [
      hasPython(),
      "work.py",
      python("import glob\nmean = float(open(glob.glob('y*')[0]).read())"),
      "y.tex",
      "X",
    ],
    [hasR(), "work.R", r("source('helper.R')"), "helper.R", "mean <- X"],
  ];
  test.each(cases.filter(([can]) => can).map(([, name, code, other, text]) => [other, name, code, text]))(
    "in %s",
    async (other, name, code, text) => {
      const { check, save } = student({ [name]: code, [other]: text.replace("X", "0.5628") });
      await check();
      expect((await check()).drug_posterior_mean).toMatchObject({ status: "pass", kept: true });
      save({ [other]: text.replace("X", "0.6628") });
      expect((await check()).drug_posterior_mean.status).toBe("fail");
    },
  );

  test.skipIf(!hasPython())("in a module on PYTHONPATH", async () => {
    const library = folderWith({ "mine.py": "mean = 0.5628" });
    const { check, env } = student({ "work.py": python("from mine import mean") });
    env.PYTHONPATH = library;
    await check();
    expect((await check()).drug_posterior_mean).toMatchObject({ status: "pass", kept: true });
    writeFileSync(join(library, "mine.py"), "mean = 0.6628");
    expect((await check()).drug_posterior_mean.status).toBe("fail");
  });
});

describe("a pack", () => {
  test("gives a batch its answers, on any seed", async () => {
    const { cwd, run } = student({ "work.js": work(), "unused.csv": "1" });
    expect((await run("pack", "2.12")).stdout).toContain("work.js.answers");
    const { tasks } = await batchOf({ "class/s1.zip": readFileSync(join(cwd, "exercise-2.12.zip")) });
    expect(tasks.drug_draws).toMatchObject({ status: "pass", kept: true });
  });

  const stored = (name) => readFileSync(projectFile(`test/marking/stored/pack-1/${name}`));
  const unpacked = (changes = {}) => ({
    "class/s1/work.py": stored("work.py"),
    "class/s1/work.py.answers": stored("work.py.answers"),
    ...changes,
  });

  describe.skipIf(!hasPython())("of version 1", () => {
    test("is used while its code and files match", async () => {
      const { tasks } = await batchOf(unpacked());
      expect(tasks).toMatchObject({
        drug_draws: { status: "pass", kept: true },
        drug_posterior_mean: { status: "pass", kept: true },
      });
      const edited = await batchOf(
        unpacked({ "class/s1/work.py": `${stored("work.py")}`.replace("24.2 /", "25.2 /") }),
      );
      expect(edited.tasks).toMatchObject({
        drug_draws: { kept: true },
        drug_posterior_mean: { status: "fail" },
      });
    });

    test("costs no marks if it is cut short", async () => {
      const { tasks } = await batchOf(
        unpacked({ "class/s1/work.py.answers": stored("work.py.answers").subarray(0, 5000) }),
      );
      expect(tasks.drug_draws.status).toBe("pass");
      expect(tasks.drug_draws.kept).toBeUndefined();
    });

    test("is listed by --rerun where its answer is not what the code gives", async () => {
      const forged = readAnswers(stored("work.py.answers"));
      for (const { readings } of forged.answers.values())
        for (const reading of readings.values()) if (reading.value === 0.9) reading.value = 0.3156;
      const files = unpacked({ "class/s1/work.py.answers": writeAnswers(forged) });
      expect((await batchOf(files)).tasks.drug_p_above_60.status).toBe("pass");
      const { tasks, result, table } = await batchOf(files, "--rerun");
      expect(tasks.drug_p_above_60.status).toBe("fail");
      expect(result.exercises[0].notices).toMatchObject([
        { kind: "differs", message: expect.stringContaining("drug_p_above_60") },
      ]);
      expect(table).toContain("differs-from-pack");
    });
  });
});

describe("a file of answers", () => {
  test("gives back every value and byte", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.double(),
        fc.constantFrom(null, true, "NaN", 'Inf\n"NA"'),
        fc.array(tie("value")),
        fc.dictionary(fc.constantFrom("NA", "a", '"'), tie("value"), { noNullPrototype: true }),
      ),
    }));
    const file = fc.oneof(fc.string(), fc.uint8Array().map(Buffer.from));
    const property = fc.property(value, fc.array(fc.tuple(fc.string(), file)), (value, files) => {
      const answers = new Map([
        ["key", { readings: new Map([["plain", { value }]]), files: new Map(files) }],
      ]);
      expect(readAnswers(writeAnswers({ answers })).answers).toEqual(answers);
    });
    fc.assert(property);
  });

  test.each([
    "",
    "null\n",
    '{"version":2,"answers":[{"key":"k","readings":[["a","{\\"value\\":1}"]]}]}\n',
    '{"version":1,"answers":[1,{"readings":7}]}\n',
  ])("holds nothing if it is %j", (text) => expect(readAnswers(Buffer.from(text)).answers.size).toBe(0));
});
