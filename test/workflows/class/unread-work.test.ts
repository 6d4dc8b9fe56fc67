import { expect, test } from "vitest";
import { builtInCourse } from "../../../grader/course/load.ts";
import { unreadWorkFinder } from "../../../grader/workflows/class/unread/unread-work.ts";
import { STARTERS } from "../../../grader/workflows/student/starters.ts";
import { folderWith } from "../../support/grade.ts";
import { zipOf } from "./support.ts";

const course = builtInCourse();
const missing = { status: "missing", score: 0 };
const RIGHT = { name: "yield_prior_mean", kind: "value", status: "pass", score: 1, maxScore: 1 };
const SKIPPED = { ...RIGHT, name: "yield_prior_median", part: "c", ...missing };
const WRONG = { ...SKIPPED, status: "fail" };
const ESSAY = { name: "the_reason", kind: "text", maxScore: 0, ...missing };
const SENTENCE = "The posterior leans on the largest yield";

async function placesOf(tasks, files) {
  const score = tasks.reduce((sum, task) => sum + task.score, 0);
  const exercises = [{ id: "2.3", score, tasks, files: Object.keys(files) }];
  return (await unreadWorkFinder(course)(folderWith(files), { exercises })).get(tasks.at(-1).name) ?? [];
}

test.each([
  [
    [RIGHT, SKIPPED],
    { "scan.pdf": "", "photo.PNG": "", "rest.tar.gz": "" },
    ["photo.PNG", "rest.tar.gz", "scan.pdf"],
  ],
  [[WRONG], { "scan.pdf": "" }, ["scan.pdf"]],
  [[RIGHT, WRONG], { "scan.pdf": "" }, []],
  [[RIGHT, { ...SKIPPED, optional: true }], { "scan.pdf": "" }, []],
  [[RIGHT, SKIPPED], { "exercise-2.2.pdf": "", "data.csv": "1" }, []],
  [[RIGHT, SKIPPED], { "a.py": 'savefig("plot.png")', "plot.png": "" }, []],
  [
    [RIGHT, SKIPPED],
    { "a.ipynb": JSON.stringify({ cells: [{ source: 'load("y.txt")' }] }), "y.txt": "1" },
    [],
  ],
  [[RIGHT, SKIPPED], { "a.Rmd": "", "a.pdf": "" }, []],
  [[RIGHT, SKIPPED], { "text.html": "<h1>Thanks!</h1>", "notes.txt": "(c) 0.14" }, ["notes.txt"]],
  [[RIGHT, SKIPPED], { "a.py": "# yield_prior_median is 0.14", "b.js": "// (c) 0.14" }, ["a.py", "b.js"]],
  [[RIGHT, SKIPPED], { "a.py": `# ${SENTENCE}` }, []],
  [[SKIPPED], { "a.py": `# ${SENTENCE}` }, ["a.py"]],
  [[RIGHT, ESSAY], { "a.R": `x <- 1 # ${SENTENCE}`, "b.py": "# Load the data" }, ["a.R"]],
  [
    [RIGHT, ESSAY],
    { "a.ipynb": JSON.stringify({ cells: [{ cell_type: "markdown", source: [SENTENCE] }] }) },
    ["a.ipynb"],
  ],
  [
    [RIGHT, ESSAY],
    { "a.js": `/* ${SENTENCE} */`, "b.py": `glob("data/*.csv")\nprint("${SENTENCE}")` },
    ["a.js"],
  ],
  [[RIGHT, ESSAY], { "a.qmd": `${SENTENCE}\n` }, ["a.qmd"]],
])("case %#: %j may be answered in %j", async (tasks, files, places) => {
  expect(await placesOf(tasks, files)).toEqual(places);
});

test("a zip is looked into", async () => {
  const zip = await zipOf({ "a.py": "x = 1", "scan.jpg": "" });
  expect(await placesOf([RIGHT, SKIPPED], { "all.zip": zip })).toEqual(["all.zip/scan.jpg"]);
});

test.each(STARTERS)("the .$extension starter's own comments are no one's answer", async (starter) => {
  const text = starter.write(
    [course.question("2.3")],
    (...words) => `grade ${words.join(" ")} --course our-own`,
  );
  expect(await placesOf([SKIPPED, ESSAY], { [`a.${starter.extension}`]: text })).toEqual([]);
});
