import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { embedPictures, namePictures } from "../../grader/course/pictures.ts";
import { folderWith, grade } from "../support/grade.ts";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>';
const ADDRESS = `data:image/svg+xml;base64,${Buffer.from(SVG).toString("base64")}`;

it("embeds pictures, and leaves code, TeX and the web alone", () => {
  const folder = folderWith({ "my graph.svg": SVG, "art/a.PNG": "png", "notes.pdf": "" });
  const named = (markdown) => namePictures(embedPictures(markdown, folder));
  expect(named('![](my%20graph.svg) ![A](<my graph.svg>) ![B](art/a.PNG "b")')).toBe(
    "[Picture my graph.svg] [Picture my graph.svg: A] [Picture art-a.PNG: B]",
  );
  const untouched = "$n![a](b)$, `![a](b.png)` and ![c](https://example.org/c.png)";
  expect(embedPictures(untouched, folder)).toBe(untouched);
  expect(() => named("![a](absent.png)")).toThrow("no picture absent.png");
  expect(() => named("![a](notes.pdf)")).toThrow("must be .png");
});

it("shows a statement's picture in pages and notebooks, and names it in text", async () => {
  const cwd = folderWith({
    "c/1-a/exercise.yaml": `title: T\nstatement: "See ![the graph](dag.svg)."
tasks: [{ name: mean, kind: value, points: 1, prompt: P }]`,
    "c/1-a/solution.ts": "export const mean = 1;",
    "c/1-a/solution.md": "![the answer](answer.png)",
    "c/1-a/dag.svg": SVG,
    "c/1-a/answer.png": "secret",
    "work.yaml": "mean: 1",
  });
  const env = { XDG_CACHE_HOME: join(cwd, ".cache") };
  const run = async (...args) => (await grade([...args, "--course", "c"], { cwd, env })).stdout;
  const read = (file) => readFileSync(join(cwd, file), "utf8");

  await run("handout", "1", "--out", "handout.html");
  await run("1", "work.yaml", "--html", "feedback.html");
  for (const page of ["handout.html", "feedback.html"]) {
    expect(read(page)).toContain(`<img src="${ADDRESS}" alt="the graph"`);
    expect(read(page)).not.toContain("image/png");
  }
  expect(await run("show", "1")).toContain("See [Picture dag.svg: the graph].");
  expect(await run("start", "1", "--lang", "r", "--dir", "r")).not.toContain("answer.png");
  expect(read("r/exercise-1.R")).toContain("[Picture dag.svg: the graph]");
  expect(read("r/dag.svg")).toBe(SVG);
  await run("start", "1", "--lang", "notebook", "--dir", "notebook");
  expect(read("notebook/exercise-1.ipynb")).toContain(ADDRESS);
});
