import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { grade, marked, projectFile, startGrade } from "../../support/grade.ts";
import { hasPython, hasR } from "../../support/needs.ts";
import { answersWorth, desk, zipOf } from "./support.ts";

/** WHOLE_CLASS=1 marks every one of the 300 alone as well, and not just one of each kind of work. */
const comparesEveryone = Boolean(process.env.WHOLE_CLASS);
const SIZE = 300;

const example = (extension) => readFileSync(projectFile(`examples/right/exercise-2.3.${extension}`), "utf8");
const sound = ["py", "ts", "R"].flatMap((extension) => [
  [extension, example(extension)],
  [extension, example(extension).replace(/max\(x0, /, "max(0, ")],
  [extension, example(extension).replace('"b"', '"c"').replace("n + 1)", "n)")],
]);
sound.push(["yaml", answersWorth(4)], ["yaml", answersWorth(2)]);
const broken = [
  ["py", `def broken(:\n${example("py")}`],
  ["py", example("py").replace('return {"shape"', 'import os; os._exit(3); return {"shape"')],
  ["py", `print("x" * 10**7)\nabs = input()\n${example("py")}`],
  ["R", `quit()\n${example("R").replace("list(shape", 'stop("<script>"); list(shape')}`],
  ["ts", example("ts").replace("return {", "return pareto_posterior(a, x0, data) && {")],
  ["yaml", "yield_prior_mean: [\nyield_prior_median: 0,141"],
];

const namings = {
  canvas: (id, file) => `student_${id}_9${id}_${file}`,
  moodle: (id, file) => `A Student_${id}_assignsubmission_file/${file}`,
  blackboard: (id, file) => `Sheet 2_${id}_attempt_2031-03-14-16-59-07_${file}`,
  gradescope: (id, file) => `export/submission_${id}/${file}`,
};

const students = Array.from({ length: SIZE }, (_, index) => {
  const work =
    index % 10 === 9 ? broken[Math.floor(index / 10) % broken.length] : sound[index % sound.length];
  const [extension, code] = work;
  const text = `${code}\n${extension === "ts" ? "//" : "#"} Student ${index}\n`;
  const platform = Object.keys(namings)[Math.floor((4 * index) / SIZE)];
  return { id: String(1000 + index), work, platform, file: `exercise-2.3.${extension}`, text };
});

function downloadOf(platform) {
  const own = students.filter((student) => student.platform === platform);
  const files = own.map(({ id, file, text }) => [namings[platform](id, file), text]);
  const metadata = own.map(({ id }) => `submission_${id}:\n  :submitters:\n  - :sid: '${id}'\n`).join("");
  return zipOf(
    Object.fromEntries(
      platform === "gradescope" ? [...files, ["export/submission_metadata.yml", metadata]] : files,
    ),
  );
}

describe.skipIf(!hasPython() || !hasR())("a class of 300", () => {
  it("gets the marks that each submission gets alone, though the run is killed twice", {
    timeout: 1_800_000,
  }, async () => {
    const at = desk();
    const results = join(at.cwd, "marks/results");
    const resultCount = () => (existsSync(results) ? readdirSync(results).length : 0);
    const kills = { moodle: "SIGKILL", gradescope: "SIGINT" };
    for (const platform of Object.keys(namings)) {
      at.write({ [`${platform}.zip`]: await downloadOf(platform) });
      const args = ["batch", `${platform}.zip`, "--only", "2.3", "--out", "marks"];
      const before = resultCount();
      if (kills[platform]) {
        const { child, finished } = startGrade(args, { cwd: at.cwd });
        while (resultCount() < before + 10 && child.exitCode === null) await delay(5);
        child.kill(kills[platform]);
        await finished;
        expect(resultCount()).toBeLessThan(before + SIZE / 4);
      }
      const left = before + SIZE / 4 - resultCount();
      expect(await grade(args, { cwd: at.cwd })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`: ${left} marked now`),
      });
    }

    const seed = String(JSON.parse(at.read("batch.json")).seed);
    const marksOf = ({ exercises }) =>
      exercises[0].tasks.map(({ name, status, score, mistake }) => ({ name, status, score, mistake }));
    const alone = new Map();
    const totals = at.totals();
    expect(Object.keys(totals)).toHaveLength(SIZE);
    for (const { id, work, file, text } of students) {
      if (comparesEveryone || !alone.has(work))
        alone.set(work, (await marked("2.3", { [file]: text }, "--seed", seed)).result);
      expect(marksOf(JSON.parse(at.read(`results/${id}.json`))), id).toEqual(marksOf(alone.get(work)));
      expect(totals[id], id).toBe(String(alone.get(work).score));
    }
    expect(at.read("index.html")).toContain("scale-ignores-prior");
  });
});

describe("running again", () => {
  const exercise = (name, answer) => ({
    [`course/${name}/exercise.yaml`]: `title: T\nstatement: S\ntasks: [{ name: ${name}_answer, kind: value, points: 1, prompt: P }]`,
    [`course/${name}/solution.ts`]: `export const ${name}_answer = ${answer};`,
  });

  it("marks again only those whose exercise or seed has changed", async () => {
    const at = desk({
      ...exercise("one", 1),
      ...exercise("two", 3),
      "class/a.yaml": "one_answer: 1\ntwo_answer: 2",
    });
    await at.batch("class", "--course", "course", "--only", "one,two");
    expect((await at.batch("class")).stdout).toContain("0 marked now");
    at.write(exercise("two", 2));
    expect((await at.batch("class")).stdout).toContain("a: two_answer 0 -> 1 (marked again)");
    expect((await at.batch("class", "--seed", "5")).stdout).toContain("1 marked now");
  });

  it.skipIf(!hasPython())(
    "finishes those whom a missing interpreter left unmarked, and gives them no zero",
    async () => {
      const at = desk({ "class/a.yaml": answersWorth(1), "class/b.py": example("py") });
      expect((await at.batch("class", "--only", "2.3", "--python", "no-such-python")).status).toBe(2);
      expect(at.totals()).toEqual({ a: "1", b: "" });
      expect((await at.batch("class", "--python", "python3")).stdout).toContain("1 marked now");
      expect(at.totals()).toEqual({ a: "1", b: "10" });
    },
  );
});

it("refuses code where it cannot be isolated, unless told not to", async () => {
  const { cwd } = desk({ "class/a.ts": example("ts") });
  const run = (...more) =>
    grade(["batch", "class", "--only", "2.3", "--out", "marks", ...more], {
      cwd,
      env: { BAYES_GRADER_ISOLATION: "none" },
    });
  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining("--no-sandbox") });
  expect((await run("--no-sandbox")).status).toBe(0);
});
