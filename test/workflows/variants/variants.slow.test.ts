import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadCourse } from "../../../grader/course/load.ts";
import { dataText } from "../../../grader/course/variants/data-text.ts";
import { fillIn } from "../../../grader/course/variants/fill-in.ts";
import { createGrader } from "../../../grader/marking/grader.ts";
import { DEFAULT_SEED } from "../../../grader/marking/seeds.ts";
import { courseForSubmitters } from "../../../grader/workflows/class/platforms/gradescope/for-submitters.ts";
import { holderFinder } from "../../../grader/workflows/variants/find-holders.ts";
import { courseForStudent } from "../../../grader/workflows/variants/for-student.ts";
import { lookUp } from "../../../grader/workflows/variants/look-up.ts";
import { readRoster } from "../../../grader/workflows/variants/read-roster.ts";
import { releaseVariants } from "../../../grader/workflows/variants/release-variants.ts";
import { verifyVariants } from "../../../grader/workflows/variants/verify-variants.ts";
import { variantFitFinder } from "../../../grader/workflows/variants/whose-answers.ts";
import { folderWith, writeFiles } from "../../support/grade.ts";
import { coinCourse, coinWork, rosterOf } from "./coin-course.ts";

async function released(folder, roster) {
  writeFiles(folder, { "roster.csv": roster });
  const release = await releaseVariants({
    course: await loadCourse(join(folder, "course"), {}),
    ids: ["1"],
    roster: join(folder, "roster.csv"),
    folder: join(folder, "variants"),
    interpreters: {},
  });
  const nameOf = (student) => lookUp(release.lookUp, student)["1"];
  return {
    ...release,
    nameOf,
    variantOf: (student) => release.course.storedVariants.read("1", nameOf(student)),
  };
}

function graderOf(course) {
  const grader = createGrader(course, { interpreters: {}, reuse: true });
  onTestFinished(grader.close);
  return grader;
}

const statuses = ({ exercises }) => exercises[0].tasks.map(({ status }) => status);

describe.each(["ts", "py", "R"])("a course in %s", (extension) => {
  test("marks each student on their own numbers and data, and shares only the key that is the same", async () => {
    const folder = folderWith(coinCourse(extension));
    const { course, nameOf, variantOf } = await released(folder, rosterOf("a1", "b2"));
    const [first, second] = ["a1", "b2"].map(variantOf);
    expect(first.given.heads).not.toBe(second.given.heads);
    expect([first.given.heads, second.given.heads]).not.toContain(500);
    expect(first.files["weights.csv"]).toMatch(/^coin,weight\n1,5\.\d+\n2,5\.\d+\n$/);
    const { statement, hints, tasks, variant } = course.exercise("1", nameOf("a1"));
    const { heads } = first.given;
    expect(statement).toBe(
      `It shows ${heads} heads in 1000 tosses, so the likelihood has $\\theta^{${heads}}$.`,
    );
    expect([hints[0], tasks[0].mistakes["coin-mode"]]).toEqual([
      `Start from ${heads}.`,
      `This is ${heads} over 1000.`,
    ]);
    expect(variant.ownKeys).toEqual(["coin_mean", "total_weight", "coin_kernel"]);

    // One grader takes all the jobs at once, on the seed whose work is stored, so any cache that mixed them would show.
    writeFiles(folder, {
      "a/work.mjs": coinWork(first.given),
      "plain/work.mjs": coinWork({ heads: 7, tosses: 20 }),
    });
    const grader = graderOf(course);
    const mark = (work, on) =>
      grader.mark({
        submission: join(folder, work),
        exercises: ["1"],
        seed: DEFAULT_SEED,
        variants: on && { 1: on },
      });
    const results = await Promise.all([
      mark("a", first),
      mark("a", second),
      mark("plain"),
      mark("plain", first),
    ]);
    const [right, others] = [Array(4).fill("pass"), ["fail", "pass", "fail", "pass"]];
    expect(results.map(statuses)).toEqual([right, others, right, others]);

    const fits = await variantFitFinder(course, ["1"], {});
    expect(fits(results[1])).toMatchObject([
      { holders: [{ name: "Student a1" }], tasks: [{ name: "coin_mean" }] },
    ]);
    expect([results[0], results[3]].flatMap(fits)).toEqual([]);
  }, 120_000);
});

test("a longer roster and another generator change no one's variant, and a team has one", async () => {
  const folder = folderWith(coinCourse());
  const before = await released(folder, rosterOf("a1", "b2"));
  const generator = "export const variant = () => ({ heads: 1 + Math.floor(9 * Math.random()) });";
  writeFiles(folder, coinCourse("ts", { variant: generator }));
  const after = await released(
    folder,
    "ID;Name;Email;Team\n007;C;;red\nd4;D;;Red\nb2;B;new@example.org;\ne5;E;;\n",
  );
  expect(["a1", "B2@example.org", "new@example.org"].map(after.nameOf)).toEqual(
    ["a1", "b2", "b2"].map(before.nameOf),
  );
  expect(["d4", "red"].map(after.nameOf)).toEqual([after.nameOf("7"), after.nameOf("007")]);
  expect(new Set(["a1", "b2", "d4", "e5"].map(after.nameOf)).size).toBe(4);
  expect(() => after.nameOf("f6")).toThrow(/no numbers for the student "f6"/);
  expect(JSON.stringify(after.lookUp)).not.toMatch(/example|Student|red|"b2"/);
}, 60_000);

test("on Gradescope the submitters' variant is used, and a stranger gets none", async () => {
  const folder = folderWith(coinCourse());
  const { course, nameOf, variantOf } = await released(folder, rosterOf("a1", "b2"));
  const namesFor = async (...users) => {
    writeFiles(folder, { "submission_metadata.json": JSON.stringify({ users }) });
    const job = { submission: join(folder, "submission"), exercises: ["1"], seed: 1 };
    return (await courseForSubmitters(course, folder, job, { interpreters: {} })).names;
  };
  writeFiles(folder, { "submission/work.mjs": coinWork(variantOf("b2").given) });
  expect(await namesFor({ sid: null, email: "A1@example.org" })).toEqual({ 1: nameOf("a1") });
  expect(await namesFor({ sid: "a1" }, { sid: "b2" })).toEqual({ 1: nameOf("b2") });
  await expect(namesFor({ sid: "z9", name: "Student a1" })).rejects.toThrow(/fits no one/);
}, 60_000);

test("a practice variant is the same each time, and differs from the next", async () => {
  const course = await loadCourse(join(folderWith(coinCourse()), "course"), {});
  const data = async (variant) =>
    readFileSync((await courseForStudent(course, { variant }, {})).dataFile("1", "weights.csv"), "utf8");
  const [first, again, second] = [await data(1), await data(1), await data(2)];
  expect(again).toBe(first);
  expect(second).not.toBe(first);
}, 60_000);

test.each([
  ["({ heads: 10 })", /No variant of exercise 1 can be used.*coin-mode earns full marks/],
  ["({ heads: 3 })", /the same each time/],
  ["({ head: 3 })", /gives head, which is not heads/],
  ["({ heads: NaN })", /NaN for heads/],
  ['({ "weights.csv": { coin: [1, 2], weight: [5] } })', /no missing cells/],
])(
  "verifying refuses a variant() that gives %s",
  async (drawn, problem) => {
    const folder = folderWith(coinCourse("ts", { variant: `export const variant = () => ${drawn};` }));
    const course = await loadCourse(join(folder, "course"), {});
    expect((await verifyVariants(course, graderOf(course), "1")).problem).toMatch(problem);
  },
  60_000,
);

test("a number that TeX takes as an argument keeps its braces, and other braces are left alone", () => {
  const text = String.raw`{{n}}, \frac{{n}}{{n}}, \frac{{{n}}}{2}, x^{{n}}, x_{{i}}, {{y}}`;
  expect(fillIn(text, { n: 12, y: [1, 2.5] })).toBe(
    String.raw`12, \frac{12}{12}, \frac{12}{2}, x^{12}, x_{{i}}, 1, 2.5`,
  );
});

test("a table is laid out like the file that it replaces", () => {
  expect(dataText("a.txt", { x: [1, 2], y: [0.1 + 0.2, 4] }, "# x y\n5 6\n")).toBe("# x y\n1 0.3\n2 4\n");
  expect(dataText("a.tsv", [[1, 2]], "x\ty\r\n5\t6\r\n")).toBe("x\ty\n1\t2\n");
  expect(dataText("a.csv", [3, 4], "y\n1\n")).toBe("y\n3\n4\n");
});

test("a platform's export is a roster, and its own numbers match only their like", async () => {
  const canvas =
    'Student,ID,SIS User ID,SIS Login ID,Section\n  Points Possible,,,,\n"One, A",11,22,a1,S\n"Two, B",22,33,b2,S\n';
  const folder = folderWith({ "canvas.csv": canvas, "twice.csv": "id,name\n1,A\n01,B\n" });
  const find = holderFinder(await readRoster(join(folder, "canvas.csv")));
  const found = [
    { "canvas-user": "22" },
    { "student-number": "22" },
    { folder: "22" },
    { folder: "B Two", name: "B Two" },
  ];
  expect(found.map((ids) => find(ids).map(({ name }) => name))).toEqual([
    ["Two, B"],
    ["One, A"],
    [],
    ["Two, B"],
  ]);
  await expect(readRoster(join(folder, "twice.csv"))).rejects.toThrow(/rows 2 and 3/);
});
