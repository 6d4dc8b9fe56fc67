import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInCourse } from "../../../../grader/course/load.ts";
import { selectExercises } from "../../../../grader/course/select.ts";
import { findCopying } from "../../../../grader/workflows/class/similarity/find-copying.ts";
import { similarPage } from "../../../../grader/workflows/class/similarity/reports.ts";
import { STARTERS } from "../../../../grader/workflows/student/starters.ts";
import { range, seededRandom } from "../../../../reference/index.ts";
import { classWithCopies } from "../../../../scripts/copying-class.ts";
import { folderWith, projectFile } from "../../../support/grade.ts";

const course = builtInCourse();

async function search(files, { only = "2.12", teams = {} } = {}) {
  const folder = folderWith(files);
  const entrants = readdirSync(folder).map((id) => ({ id, folder: join(folder, id), team: teams[id] }));
  return findCopying(entrants, course, selectExercises(course, [only]));
}
const listed = (pairs) => pairs.map(({ student, other, reason }) => `${student} ${other}: ${reason}`);
const forEach = (ids, path, content) => Object.fromEntries(ids.map((id) => [`${id}/${path}`, content]));

const ALIKE = "code that is alike after renaming";
const solution = (ending) =>
  readFileSync(
    projectFile(`test/independent/${ending === "R" ? "r" : "python"}/exercise-2.13.${ending}`),
    "utf8",
  );

test("planted copies are found in a generated class, and no honest pair is", async () => {
  const { files, planted } = classWithCopies(60, 1);
  const found = (await search(files)).map(({ student, other }) => [student, other]);
  expect(planted.map(({ pair }) => pair)).toEqual(expect.arrayContaining(found));
  expect(found).toEqual(
    expect.arrayContaining(planted.filter(({ copy }) => !copy.includes("rewritten")).map(({ pair }) => pair)),
  );
});

test.each(["py", "R"])(
  "five identical submissions in %s are all listed, but for teammates",
  async (ending) => {
    const files = forEach([..."abcde"], `exercise-2.13.${ending}`, solution(ending));
    const pairs = listed(await search(files, { only: "2.13", teams: { a: "1", b: "1", c: "2" } })).filter(
      (pair) => pair.endsWith(ALIKE),
    );
    expect(pairs).toHaveLength(9);
    expect(pairs).not.toContain(`a b: ${ALIKE}`);
  },
);

test("what most of a large class shares is not listed", async () => {
  expect(await search(forEach(range(14), "exercise-2.13.py", solution("py")), { only: "2.13" })).toEqual([]);
});

test.each(STARTERS)("an untouched .$extension starter is not listed", async ({ extension, write }) => {
  const starter = write(
    course.exercises.filter(({ sheet }) => sheet === "2").map(({ id }) => course.question(id)),
    (...words) => ["grade", ...words].join(" "),
  );
  expect(await search(forEach(["a", "b"], `work.${extension}`, starter), { only: "sheet-2" })).toEqual([]);
});

test("a short right answer is not listed", async () => {
  const code =
    "from scipy import stats\ndef predictive_tail(a, b, m, k):\n    return stats.betabinom.sf(k - 1, m, a, b)\n";
  expect(await search(forEach(["a", "b"], "work.py", code))).toEqual([]);
});

test("prose is followed from a notebook's Markdown to a comment, and shown as text", async () => {
  const prose = `Sampling felt like walking a narrow ridge in fog, <script> where every bold step fell off the side and every timid one went
nowhere, until centring the years turned the ridge into a round hill that even my clumsy proposal could explore in an afternoon.`;
  const cells = [
    { cell_type: "code", source: "x = 1" },
    { cell_type: "markdown", source: [prose] },
  ];
  const pairs = await search({
    "a/exercise-2.12.ipynb": JSON.stringify({ cells }),
    "b/exercise-2.12.R": `x <- 2\n${prose.toUpperCase().replace(/^/gm, "# ")}`,
  });
  expect(listed(pairs)).toEqual(["a b: the same prose"]);
  expect(pairs[0].evidence.map(([{ place }]) => place)).toEqual([
    "exercise-2.12.ipynb, cell 2, line 1",
    "exercise-2.12.R, line 2",
  ]);
  expect(similarPage(pairs, String)).not.toMatch(/<script/i);
});

test("draws are matched in a spreadsheet's spelling, and large unrelated files are not", async () => {
  const random = seededRandom(3);
  const draws = (count) => range(count).map(() => (0.5 + 0.1 * random()).toPrecision(6));
  const own = draws(2000);
  const pairs = await search({
    "a/d.csv": own.join("\n"),
    "b/d.csv": own
      .toReversed()
      .map((x, row) => `${row};${x.replace(".", ",")}`)
      .join("\r\n"),
    "c/d.csv": draws(300_000).join("\n"),
    "d/d.csv": draws(15_000).join("\n"),
  });
  expect(listed(pairs)).toEqual(["a b: the same draws"]);
});
