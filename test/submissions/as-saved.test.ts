import { expect, test } from "vitest";
import { copyNumber, namesakesOf } from "../../grader/submissions/file-names.ts";
import { openSubmission } from "../../grader/submissions/open-submission.ts";
import { folderOf, notebookOf } from "./support.ts";

const EXERCISE = { id: "2.3", slug: "yields", tasks: [{ name: "mean_yield" }] };

async function search(files) {
  const submission = await openSubmission(folderOf(files), [EXERCISE]);
  const { candidates, notices } = submission.candidates(EXERCISE);
  const messages = [...submission.notices, ...notices].map(({ message }) => message);
  return { submission, file: candidates[0]?.file, messages };
}

test("%run puts another notebook's cells in its place, and that notebook is copied and is no rival", async () => {
  const { submission, file, messages } = await search({
    "work.ipynb": notebookOf(["a = 1\n%run ./Tools.ipynb\nmean_yield = b"]),
    "tools.ipynb": notebookOf(["%time b = a\nmean_yield = 0"]),
  });
  expect(file.cells).toEqual([
    { code: "a = 1", number: 2, firstLine: 1 },
    { code: "b = a\nmean_yield = 0", number: 2, firstLine: 1, file: "tools.ipynb" },
    { code: "mean_yield = b", number: 2, firstLine: 3 },
  ]);
  expect(submission.filesFor(file).map(({ to }) => to)).toEqual(["tools.ipynb"]);
  expect(messages).toEqual([]);
});

test("a marimo notebook's cells run after those that they use", async () => {
  const script = `import marimo

app = marimo.App()

with app.setup:
    import math


@app.cell(hide_code=True)
def _(
    low,
    high,
):
    mean_yield = middle(low, high)
    return


@app.cell
def _():
    def one():
        return 1
    low, high = one(), 3
    return (
        low,
        high,
    )


@app.function
def middle(a, b):
    return (a + b) / 2


if __name__ == "__main__":
    app.run()
`;
  const { file } = await search({ "work.py": script });
  expect(file.cells.map(({ code, firstLine }) => [firstLine, code.trimEnd()])).toEqual([
    [6, "import math"],
    [29, "\ndef middle(a, b):\n    return (a + b) / 2"],
    [20, "def one():\n    return 1\nlow, high = one(), 3"],
    [14, "mean_yield = middle(low, high)"],
  ]);
});

test.each([
  ["ir", ["def f():\n    return 1", "mean_yield = f()"], "python"],
  ["python3", ["mean_yield <- 1"], "r"],
  ["ir", ["default = 1\nfrom = 2\nmean_yield = 3"], "r"],
  ["python3", ["import math", "%%R\na <- 1", "mean_yield = 1"], "python"],
])("under the kernel %s, %j is %s", async (name, cells, language) => {
  const { file } = await search({ "work.ipynb": notebookOf(cells, { kernelspec: { name } }) });
  expect(file.language.name).toBe(language);
});

test.each(["exercise-2.3.ipynb", "exercise-2.3.py"])("a Git conflict in %s is named", async (name) => {
  const { messages } = await search({ [name]: "<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> main\n" });
  expect(messages).toEqual([expect.stringContaining("Git merge")]);
});

test("with no work, the student's code is named, and not its README or data", async () => {
  const { messages } = await search({
    "homework.ipynb": notebookOf(["def update(a):\n    return a"]),
    "README.md": "Mine.",
    "measured.txt": "3",
    "answers.pdf": "%PDF",
  });
  expect(messages).toEqual([
    expect.stringMatching(/^homework.ipynb defines update, but no name/),
    expect.stringMatching(/^answers.pdf/),
  ]);
});

test("a Stan model's compiled program is not copied", async () => {
  const files = { "work.py": "mean_yield = 1", "coin.stan": "", coin: "", "coin.exe": "", "coin.csv": "" };
  const { submission, file } = await search(files);
  const copied = submission.filesFor(file).map(({ to }) => to);
  expect(copied.sort()).toEqual(["coin.csv", "coin.stan", "work.py"]);
});

test("Canvas's number before the first dot marks a copy", () => {
  const exercises = ["1.3", "2.1", "2.3"].map((id) => ({ ...EXERCISE, id }));
  const idsOf = (path) => namesakesOf(path, exercises).map(({ id }) => id);
  expect([idsOf("exercise-2-1.3.py"), copyNumber("exercise-2-1.3.py")]).toEqual([["2.3"], 1]);
  expect(idsOf("hw2-1.3.py")).toEqual(["1.3"]);
});
