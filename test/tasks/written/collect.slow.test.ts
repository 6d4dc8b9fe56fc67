import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PICTURE_LIMITS } from "../../../grader/core/picture.ts";
import { isManual } from "../../../grader/tasks/kinds.ts";
import { awaitingMarker } from "../../../grader/tasks/text/answer.ts";
import { Task } from "../../../schemas/exercise.ts";
import { isWritten } from "../../../schemas/written-kinds.ts";
import { folderWith, grade } from "../../support/grade.ts";
import { has, hasPython, hasR } from "../../support/needs.ts";
import { COURSE, codeCell, coinCourse, markdownCell, notebook, png, pngAddress } from "./support.ts";

const { course, marked, starter } = coinCourse();

test("the search and the marking agree on which kinds a person marks", () => {
  const kinds = Task.oneOf
    .flatMap(({ properties: { kind } }) => kind.const ?? kind.enum)
    .map((kind) => ({ kind }));
  expect(kinds.filter(isWritten)).toEqual(kinds.filter(isManual));
});

describe("rubrics and model answers", () => {
  test("reach no student", async () => {
    const { page } = await marked({ "exercise-1.yaml": "coin_proof: Mine." });
    const shown = await grade(["show", "1", "--course", course]);
    expect(shown.stdout).toContain("coin_proof");
    expect(shown.stdout + readFileSync(page) + (await starter("notebook", "exercise-1.ipynb"))).not.toContain(
      "secret",
    );
  });

  test("an item worth more than its task is a fault of the course", async () => {
    const yaml = COURSE["1-coin/exercise.yaml"].replace("points: 2 }", "points: 3 }");
    const { status, stderr } = await grade([
      "list",
      "--course",
      folderWith({ ...COURSE, "1-coin/exercise.yaml": yaml }),
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("more than the task's 2")]);
  });
});

describe("with no code", () => {
  test("a path gives a picture by its contents, and only to a result with figures", async () => {
    const files = { "exercise-1.yaml": "coin_mean: 0.5\ncoin_plot: plots/a.jpg", "plots/a.jpg": png("a") };
    expect((await marked(files)).plot).toMatchObject({ status: "manual", pictures: [pngAddress("a")] });
    const { plot } = await marked(files, []);
    expect([plot.status, plot.pictures]).toEqual(["manual", undefined]);
  });

  test.each([
    ["a.pdf", "not a PNG"],
    ["absent.png", "no file"],
    ["../a.png", "outside"],
  ])("%s is refused, and costs nothing", async (path, why) => {
    const { status, plot } = await marked({
      "exercise-1.yaml": `coin_mean: 0.5\ncoin_plot: ${path}`,
      "a.pdf": "%PDF-1.5",
    });
    expect([status, plot.cause, plot.message]).toEqual([0, "unreadable", expect.stringContaining(why)]);
  });

  test("a Markdown file is read with its pictures, and is packed with them", async () => {
    const files = {
      "exercise-1.yaml": "coin_mean: 0.5",
      "notes/words.md": "\ufeff# coin_proof\r\nSee ![](my%20hand.png) and ![](gone.png).\r\n",
      "notes/my hand.png": png("hand"),
    };
    const cwd = folderWith(files);
    await grade(["pack", "1", "--course", course, "--out", "work.zip"], { cwd });
    for (const work of [files, { "work.zip": readFileSync(join(cwd, "work.zip")) }]) {
      expect((await marked(work)).proof).toMatchObject({
        answer: "See [Picture 1] and [Picture 2].",
        pictures: [pngAddress("hand")],
        notes: [expect.stringContaining("gone.png")],
      });
    }
  });

  test("an answer past the limits is passed on in part, with a note", () => {
    const pictures = Array(PICTURE_LIMITS.ofAnswer + 1).fill({ picture: pngAddress() });
    const verdict = awaitingMarker("x".repeat(100_001), pictures);
    expect([verdict.answer.length, verdict.pictures.length, verdict.notes.length]).toEqual([100_000, 12, 2]);
  });
});

describe.skipIf(!hasPython())("in Python", () => {
  test("a prompt that was copied under the heading is no answer, and code with no saved plot is pointed out", async () => {
    const prompt = markdownCell("### coin_proof\n\nProve that $\\theta_1$ is the mean.\n\nThen say why.");
    const { proof, plot } = await marked({
      "exercise-1.ipynb": notebook(prompt, markdownCell("### coin_plot"), codeCell("draw()")),
    });
    expect([proof.cause, plot.cause]).toEqual(["not-attempted", "misplaced"]);
  });

  test("a saved plot is taken without running its cell, unless the cell names a file", async () => {
    const endless = codeCell("import itertools\ncoin_plot = sum(itertools.count())", "saved");
    const saved = await marked({ "a.ipynb": notebook(endless, codeCell("coin_mean = 0.5")) });
    expect([saved.plot.pictures, saved.mean.status, saved.exercise.notices]).toEqual([
      [pngAddress("saved")],
      "pass",
      [],
    ]);
    const named = await marked({
      "a.ipynb": notebook(codeCell('coin_plot = "b.png"', "other")),
      "b.png": png("b"),
    });
    expect(named.plot.pictures).toEqual([pngAddress("b")]);
  });

  test("a plot that a notebook did not save comes from its code", async () => {
    const cell = codeCell('stem = "b"\ncoin_plot = stem + ".p" + "ng"');
    const { plot } = await marked({ "a.ipynb": notebook(cell), "b.png": png("b") });
    expect(plot).toMatchObject({ pictures: [pngAddress("b")], notes: [expect.stringContaining("afresh")] });
  });

  test("a string loses its margin and keeps its TeX, and a plot that fails raises no notice", async () => {
    const code =
      'coin_plot = draw()\ncoin_mean = 0.5\ncoin_proof = """So $\\theta = \\beta \\nu$,\n    and\n    u = 1."""';
    const { status, proof, plot, exercise } = await marked({ "a.py": code });
    expect(proof.answer).toBe("So $\\theta = \\beta \\nu$,\nand\nu = 1.");
    expect([status, plot.cause, exercise.notices]).toEqual([0, "raised", []]);
  });

  test.skipIf(!has("Matplotlib", "python3", "-c", "import matplotlib"))(
    "every way of holding a plot gives the same picture",
    async () => {
      const code = `
import matplotlib.pyplot as plt
plt.plot([5, 1, 5])
plt.show()
plt.plot([1, 2])
plt.title("t")
current = plt.gcf()
plt.show()
fig, axes = plt.subplots(squeeze=False)
axes[0, 0].plot([1, 2])
axes[0, 0].set_title("t")
other, ax = plt.subplots()
lines = ax.plot([1, 2])
ax.set_title("t")
coin_plot = [current, axes, lines, ax, plt.figure()]`;
      const { plot } = await marked({ "a.py": code });
      expect(plot.pictures).toEqual(Array(3).fill(plot.pictures[0]));
      expect(plot.notes).toEqual([expect.stringContaining("empty")]);
    },
  );
});

describe.skipIf(!hasR())("in R", () => {
  test.skipIf(
    !has(
      "ggplot2 and lattice",
      "Rscript",
      "-e",
      'stopifnot(nzchar(sapply(c("ggplot2", "lattice"), function(p) system.file(package = p))))',
    ),
  )("ggplot and lattice plots are drawn", async () => {
    const code = `library(ggplot2)
d <- data.frame(x = 1:3, y = 3:1)
p <- ggplot(d, aes(x, y))
p <- p + geom_point()
coin_plot <- list(p, lattice::xyplot(y ~ x, d))`;
    const { plot } = await marked({ "a.R": code });
    expect(plot.pictures).toEqual(Array(2).fill(expect.stringMatching(/^data:image\/png;base64,.{2000}/)));
  });
});
