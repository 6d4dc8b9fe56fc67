import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { GradeError, UnreadableSubmission } from "../../grader/core/errors.ts";
import { openAnswers } from "../../grader/languages/yaml/program.ts";
import { isNamedFor } from "../../grader/submissions/file-names.ts";
import { openSubmission } from "../../grader/submissions/open-submission.ts";
import { folderOf, notebookOf, zipOf } from "./support.ts";

const routes = { id: "2.1", slug: "four-routes", tasks: [{ name: "route_posterior" }] };
const mean = { id: "2.2", slug: "normal-mean", tasks: [{ name: "hpd_95" }, { name: "normal_mean_hpd" }] };
const DONE = "hpd_95 = (1, 2)\ndef normal_mean_hpd(x):\n    return x\n";
const OTHER = DONE.replace("1", "0");
const STARTER = "hpd_95 = None\ndef normal_mean_hpd(x):\n    raise NotImplementedError\n";

async function open(path) {
  const submission = await openSubmission(path, [routes, mean]);
  onTestFinished(() => submission.close());
  const { candidates, notices } = submission.candidates(mean);
  return {
    submission,
    candidates,
    paths: candidates.map(({ file }) => file.path),
    messages: [...submission.notices, ...notices].map(({ kind, message }) => `${kind}: ${message}`),
    staged: () =>
      submission
        .filesFor(candidates[0].file)
        .map(({ to }) => to)
        .sort(),
  };
}
const find = (files, path = ".") => open(join(folderOf(files), path));

describe("names", () => {
  test.each([
    "exercise-2.1.py",
    "Exercise_2_1.R",
    "a/EX2.1.ipynb",
    "2.1.yaml",
    "exercise-2.1 (1).py",
    "exercise-2.1-2.py",
    "sheet2_ex1.ts",
    "My answers 2.1.Rmd",
    "Four_Routes (2).py",
    "name_48213_9917345_exercise-2.1.py",
  ])("%s is named for 2.1", (path) => expect(isNamedFor(path, routes)).toBe(true));

  test.each([
    "exercise-2.12.py",
    "exercise-12.1.py",
    "exercise-1.2-1.py",
    "chain_2_1.py",
    "lib-3.2.1.js",
    "sheet2-1.py",
  ])("%s is not", (path) => expect(isNamedFor(path, routes)).toBe(false));
});

describe("finding the work", () => {
  test("one file can serve a sheet, under any name and in any folder", async () => {
    const { submission, candidates } = await find({
      "My work/Übung θ.py": `\ufeff${DONE}RoutePosterior = 1`.replaceAll("\n", "\r\n"),
      "My work/check.py": "print(hpd_95)",
    });
    expect(candidates).toMatchObject([{ named: false, taskNames: ["hpd_95", "normal_mean_hpd"] }]);
    expect(candidates[0].file.cells[0].code).toBe(`${DONE}RoutePosterior = 1`);
    expect(submission.candidates(routes).candidates[0].file.path).toBe("My work/Übung θ.py");
  });

  test("a named file counts even if empty, beside typed answers", async () => {
    const { candidates, messages } = await find({ "exercise-2.2.R": "", "a.yml": "2.2:\n  HPD.95: 1 to 2" });
    expect(candidates).toMatchObject([{ taskNames: ["hpd_95"] }, { named: true, taskNames: [] }]);
    expect(messages).toEqual([]);
  });

  test("a single file has no rivals", async () => {
    const { submission, paths } = await find({ "mine.py": DONE, "exercise-2.2.py": OTHER }, "mine.py");
    expect([submission.only.path, paths]).toEqual(["mine.py", ["mine.py"]]);
  });

  test("what is not the student's work is passed over", async () => {
    const hidden = [
      "__MACOSX/",
      "._",
      ".ipynb_checkpoints/",
      "node_modules/a/",
      "env/lib/",
      "conda/",
      "course/a/",
      "one/",
      "out/",
    ];
    const markers = [
      "env/pyvenv.cfg",
      "conda/conda-meta/history",
      "course/course.yaml",
      "one/exercise.yaml",
      "one/solution.ts",
      "out/marks.csv",
      "out/results/a.json",
    ];
    const { paths, staged } = await find({
      ...Object.fromEntries(markers.map((path) => [path, ""])),
      ...Object.fromEntries(hidden.map((start) => [`${start}exercise-2.2.py`, OTHER])),
      "env/work.py": DONE,
    });
    expect([paths, staged()]).toEqual([["env/work.py"], ["env/pyvenv.cfg", "env/work.py"]]);
  });
});

describe("two candidates", () => {
  test.each([
    ["exercise-2.2.py", "a.py"],
    ["exercise-2.2 (1).py", "exercise-2.2.py"],
    ["exercise-2.2-2.py", "exercise-2.2-1.py"],
    ["exercise-2.2.py", "exercise-2.2 - Copy.py"],
    ["work/b.py", "old/b.py"],
    ["b.py", "a/b.py"],
    ["a.py", "b.py"],
  ])("%s beats %s, with a notice", async (winner, loser) => {
    const { paths, messages } = await find({ [loser]: OTHER, [winner]: DONE });
    expect(paths).toEqual([winner, loser]);
    expect(messages).toEqual([
      expect.stringContaining(`several-candidates: Both ${winner} and ${loser} answer`),
    ]);
  });

  test.each([
    ["a starter", { "z.py": DONE, "exercise-2.2.py": STARTER }],
    [
      "a partly filled starter",
      { "z.py": DONE.replace("hpd_95", "a"), "ex2.2.py": STARTER.replace("None", "1") },
    ],
    ["an identical copy", { "z.py": DONE, "a/z.py": DONE }],
    ["a helper", { "z.py": "import a\nhpd_95 = a.hpd_95", "a.py": DONE }],
  ])("%s is no rival", async (_, files) => {
    const { paths, messages } = await find(files);
    expect([paths[0], messages]).toEqual(["z.py", []]);
  });

  test("another exercise's file is no rival of this one's, but is of a file with any other name", async () => {
    expect((await find({ "exercise-2.1.py": OTHER, "exercise-2.2.py": DONE })).messages).toEqual([]);
    expect((await find({ "exercise-2.1.py": OTHER, "a.py": DONE })).messages).toHaveLength(1);
  });
});

describe("zips", () => {
  test("a zip is unpacked elsewhere, and removed afterwards", async () => {
    const folder = folderOf({ "work.ZIP": await zipOf({ "w/a.ipynb": notebookOf([DONE]), "w/d.csv": "1" }) });
    const { submission, paths, staged } = await open(join(folder, "work.ZIP"));
    expect([paths, staged(), readdirSync(folder)]).toEqual([["w/a.ipynb"], ["w/d.csv"], ["work.ZIP"]]);
    await submission.close();
    expect(existsSync(submission.root)).toBe(false);
  });

  test("answers in a zip in the folder reach the files beside them", async () => {
    const inner = await zipOf({ "w/a.yaml": "hpd_95: d.csv", "w/d.csv": "draws" });
    const { submission, candidates, paths } = await find({
      "outer.zip": await zipOf({ "inner.zip": inner }),
    });
    expect(paths).toEqual(["outer.zip/inner.zip/w/a.yaml"]);
    const subject = openAnswers(candidates[0].file, submission.root).subject("hpd_95", 1);
    expect(String((await subject.readFile("d.csv", 100)).bytes)).toBe("draws");
  });

  test("a broken zip is refused, or noted if it lies in a folder", async () => {
    await expect(find({ "a.zip": "no" }, "a.zip")).rejects.toThrow(UnreadableSubmission);
    const { paths, messages } = await find({ "a.zip": "no", "b.py": DONE });
    expect([paths, messages]).toEqual([
      ["b.py"],
      [expect.stringMatching(/^unreadable: a.zip cannot be opened/)],
    ]);
  });
});

describe("what cannot be read is named", () => {
  test.each([
    ["a.ipynb", "{", /a.ipynb cannot be read: it is not valid JSON/],
    ["a.py", Buffer.from(`\ufeff${DONE}`, "utf16le"), /UTF-16.*Save it again as UTF-8/],
    ["answers.pdf", "%PDF", /answers.pdf cannot be read: this kind of file is not marked/],
  ])("%s", async (name, content, message) => {
    for (const path of [".", name]) {
      const { paths, messages } = await find({ [name]: content }, path);
      expect([paths, messages]).toEqual([[], [expect.stringMatching(message)]]);
    }
  });

  test("a file past its limit", async () => {
    const folder = folderOf({ "a.py": DONE });
    truncateSync(join(folder, "a.py"), 6e6);
    expect((await open(folder)).messages).toEqual([expect.stringMatching(/limit of 5 MB/)]);
  });

  test("a path that does not exist", () => expect(find({}, "none.py")).rejects.toThrow(GradeError));

  test.skipIf(process.platform === "win32")("links that lead outside, and pipes", async () => {
    const [outside, folder] = [folderOf({ "a.py": OTHER }), folderOf({ "b.py": `${DONE}open("out/a.py")` })];
    symlinkSync(join(outside, "a.py"), join(folder, "exercise-2.2.py"));
    symlinkSync(outside, join(folder, "out"));
    execFileSync("mkfifo", [join(folder, "pipe.py")]);
    const { paths, staged, messages } = await open(folder);
    expect([paths, staged(), messages.length]).toEqual([["b.py"], ["b.py"], 2]);
    expect((await open(join(folder, "pipe.py"))).messages).toEqual([
      expect.stringMatching(/not an ordinary file/),
    ]);
  });
});

test("from a large folder, only what the code names is copied", async () => {
  const needed = {
    "work.py": `${DONE}import tools.fit\nfrom helper import *\nload(f"chain{i}.csv", "data/y.csv")`,
    "helper.py": "open('Prior values.txt')",
    "Prior values.txt": "",
    "chain1.csv": "",
    "data/y.csv": "",
    "tools/__init__.py": "",
    "tools/fit.py": "",
  };
  const clutter = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`photo${n}.jpg`, ""]));
  expect((await find({ ...needed, ...clutter })).staged()).toEqual(Object.keys(needed).sort());
});
