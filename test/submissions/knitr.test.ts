import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openSubmission } from "../../grader/submissions/open-submission.ts";
import { hasKnitr } from "../support/needs.ts";
import { folderOf } from "./support.ts";

const chunk = (header, ...lines) => [`\`\`\`{r${header}}`, ...lines, "```"].join("\n");
/** Code that leaves a trace of having run. */
const step = (name) => `ran <- c(ran, "${name}")`;
const START = chunk("", "ran <- character(); yes <- TRUE; no <- FALSE");
const OTHER_FILES = {
  "child.Rmd": chunk("", step("child")),
  "parts/outer.Rmd": [chunk("", step("outer")), chunk(", child='inner.Rmd'")].join("\n"),
  "parts/inner.Rmd": chunk("", step("inner")),
  "script.R": step("script"),
  "labelled.R": `## ---- one\n${step("one")}\n## ---- two ----\n${step("two")}`,
};
const setting = (options) => chunk("", `knitr::opts_chunk$set(${options})`);

const DOCUMENTS = {
  constants: [
    chunk(" a, eval=FALSE", step("a")),
    chunk(" eval = F", step("b")),
    chunk(" c, eval=T", step("c")),
  ],
  "words in a caption": [chunk(' a, fig.cap="not (this, eval=FALSE"', step("a"))],
  variables: [chunk(", eval=no", step("a")), chunk(", eval=yes && all(c(1, 2) > 0)", step("b"))],
  "a variable that the chunk changes": [chunk(", eval=yes", "yes <- FALSE", step("a"))],
  params: [chunk(", eval=params$slow", step("a")), chunk(", eval=!params$slow", step("b"))],
  "options in the body": [
    chunk("", "#| label: a", "#| eval: false", step("a")),
    chunk(", eval=FALSE", "#| eval: !expr yes", step("b")),
    chunk("", "#| echo = TRUE, eval = no", step("c")),
    chunk("", step("d"), "#| eval: false"),
  ],
  "a default": [
    chunk("", "knitr::opts_chunk$set(", "  comment = '#', # why", "  eval = FALSE # slow", ")", step("a")),
    chunk("", step("b")),
    chunk(", eval=TRUE", step("c"), "knitr::opts_chunk$set(eval = TRUE)"),
    chunk("", step("d"), "# knitr::opts_chunk$set(eval = FALSE)"),
    chunk("", step("e")),
  ],
  "a default from a variable": [
    setting("eval = no"),
    chunk(", eval=TRUE", "no <- TRUE"),
    chunk("", step("a")),
  ],
  "a default that is not set": [
    chunk("", "if (no) knitr::opts_chunk$set(eval = FALSE)"),
    setting("echo = FALSE"),
    chunk("", step("a")),
  ],
  children: [chunk(", child=c('child.Rmd', 'parts/outer.Rmd')"), chunk(", child='child.Rmd', eval=no")],
  "a chosen child": [
    chunk(", child=if (no) 'child.Rmd' else 'parts/inner.Rmd'"),
    chunk(", child=if (no) 'child.Rmd'"),
  ],
  files: [chunk(", file='script.R'"), chunk(", code=readLines('script.R')"), chunk("", "#| file: script.R")],
  references: [
    chunk("", "if (yes) {", "  <<later>>", "}"),
    chunk(" later, eval=FALSE", step("later")),
    chunk(", ref.label=c('later', 'later')"),
    chunk(" later"),
  ],
  read_chunk: [chunk("", "knitr::read_chunk('labelled.R')"), chunk(" two"), chunk(" one")],
  "inline code": [`So \`r (${step("a")})\` and \`r 1 + 1\`, but not \`${step("b")}\`.`, chunk("", step("c"))],
  fences: [
    ["```r", step("a"), "```"].join("\n"),
    ["````{verbatim}", chunk("", step("b")), "````"].join("\n"),
    ["<!--", chunk("", step("c")), "-->"].join("\n"),
    chunk("", step("d")).replace(/^/gm, "> "),
  ],
};

async function cellsOf(folder, name) {
  const submission = await openSubmission(join(folder, name), []);
  return { cells: submission.only.cells, notices: submission.notices.map(({ message }) => message) };
}
const codeOf = async (...where) => (await cellsOf(...where)).cells.map(({ code }) => code).join("\n");

const COMPARE = `for (name in commandArgs(TRUE)) {
  knitted <- new.env()
  knitted$params <- list(slow = FALSE)
  knitr::knit(paste0(name, ".Rmd"), quiet = TRUE, envir = knitted)
  ours <- new.env()
  sys.source(paste0(name, ".R"), ours)
  knitr::opts_chunk$restore()
  knitr::knit_code$restore()
  cat(toString(knitted$ran), "|", toString(ours$ran), "\\n", sep = "")
}`;

test.skipIf(!hasKnitr())("the code that runs is that which knitr runs", async () => {
  const folder = folderOf({ ...OTHER_FILES, "compare.R": COMPARE });
  const names = Object.keys(DOCUMENTS);
  for (const name of names) {
    const text = [
      "---\nparams:\n  slow: false\n---",
      START,
      ...DOCUMENTS[name],
      chunk(", eval=TRUE", step("end")),
    ];
    writeFileSync(join(folder, `${name}.Rmd`), `${text.join("\n\n")}\n`);
    writeFileSync(join(folder, `${name}.R`), `${await codeOf(folder, `${name}.Rmd`)}\n`);
  }
  const rows = `${execFileSync("Rscript", ["compare.R", ...names], { cwd: folder })}`.trim().split("\n");
  const column = (at) => Object.fromEntries(rows.map((row, index) => [names[index], row.split("|")[at]]));
  expect(column(1)).toEqual(column(0));
  expect(Object.values(column(0))).toEqual(names.map(() => expect.stringMatching(/end$/)));
});

describe("Quarto", () => {
  const OFF = "---\nexecute:\n  eval: false\n---";

  test("obeys execute and include", async () => {
    const parts = [
      OFF,
      chunk("", "#| eval: true", "a <- 1"),
      chunk("", "a <- 2"),
      "{{< include _more.qmd >}}",
    ];
    const folder = folderOf({ "w.qmd": parts.join("\n"), "_more.qmd": chunk(", eval=TRUE", "b <- 3") });
    expect((await cellsOf(folder, "w.qmd")).cells).toMatchObject([
      { code: "#| eval: true\na <- 1", number: 1, firstLine: 6 },
      { code: "b <- 3", file: "_more.qmd", firstLine: 2 },
    ]);
  });

  test("is still marked if running is turned off throughout", async () => {
    const parts = [OFF, chunk("", "a <- 1"), chunk(", eval=FALSE", "a <- 2")];
    expect(await codeOf(folderOf({ "w.qmd": parts.join("\n") }), "w.qmd")).toBe("a <- 1");
  });
});

test("a child that is absent, outside the submission or the document itself is named", async () => {
  const names = ["absent.Rmd", "../outside.Rmd", "w.Rmd"];
  const text = [...names.map((name) => chunk(`, child="${name}"`)), chunk(" a", "a <- 1", "<<a>>")].join(
    "\n",
  );
  const folder = folderOf({ "in/w.Rmd": text, "outside.Rmd": chunk("", "b <- 2") });
  const { cells, notices } = await cellsOf(folder, "in/w.Rmd");
  expect(cells).toHaveLength(1);
  expect(notices).toEqual(names.map((name) => expect.stringContaining(`code from ${name}`)));
});
