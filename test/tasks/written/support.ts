import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { folderWith, grade, writeFiles } from "../../support/grade.ts";

/** A PNG of one pixel. What follows its end tells one from another. */
export const png = (label = "") =>
  Buffer.concat([
    Buffer.from(
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
      "base64",
    ),
    Buffer.from(label),
  ]);
export const pngAddress = (label) => `data:image/png;base64,${png(label).toString("base64")}`;

export const markdownCell = (source, attachments = undefined) => ({
  cell_type: "markdown",
  source,
  attachments,
});
export const codeCell = (source, ...labels) => ({
  cell_type: "code",
  source,
  outputs: labels.map((label) => ({
    output_type: "display_data",
    data: { "text/plain": ["<Figure>"], "image/png": `${png(label).toString("base64")}\n` },
  })),
});
export const notebook = (...cells) =>
  JSON.stringify({ nbformat: 4, metadata: { kernelspec: { language: "python" } }, cells });

export const COURSE = {
  "course.yaml": "title: Coins\n",
  "1-coin/solution.ts": "export const coin_mean = 0.5;\n",
  "1-coin/exercise.yaml": String.raw`
title: A coin
statement: |
  Toss a coin. In R Markdown, ${"`r stop()`"} would run.
tasks:
  - name: coin_proof
    kind: text
    points: 2
    optional: true
    prompt: |
      Prove that $\theta_1$ is the mean.

      ## Part two

      Then say why.
    model_answer: By secret symmetry.
    rubric: [{ text: Uses secret symmetry., points: 2 }]
  - { name: coin_mean, kind: value, points: 1, prompt: The mean. }
  - { name: coin_plot, kind: figure, points: 1, optional: true, prompt: Plot it. }
`,
};

/** Marks files against a course, with pictures unless `options` are given in place of `--html`. */
async function markedOn(course, files, options = ["--html", "page.html"]) {
  const cwd = folderWith(files);
  const { status, stdout, stderr } = await grade(["1", "--course", course, "--json", ...options], { cwd });
  if (status === 2) throw new Error(stderr);
  const [exercise] = JSON.parse(stdout).exercises;
  const [proof, mean, plot] = exercise.tasks;
  return { status, exercise, proof, mean, plot, page: join(cwd, "page.html") };
}

/** The course in a folder that lasts for the file of tests. */
export function coinCourse() {
  const course = mkdtempSync(join(tmpdir(), "bayes-grader-test-"));
  writeFiles(course, COURSE);
  afterAll(() => rmSync(course, { recursive: true, force: true }));
  async function starter(language, name) {
    const cwd = folderWith();
    await grade(["start", "1", "--course", course, "--lang", language], { cwd });
    return readFileSync(join(cwd, name), "utf8");
  }

  return { course, starter, marked: (files, options = undefined) => markedOn(course, files, options) };
}
