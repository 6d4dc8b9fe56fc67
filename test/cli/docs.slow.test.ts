import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { followPage } from "../support/doc-page.ts";
import { projectFile } from "../support/grade.ts";
import { hasPython } from "../support/needs.ts";

it
  .skipIf(!hasPython())
  .each(["docs/instructors.md", "docs/late-work.md", "docs/authors.md", "docs/releases.md"])(
  "the commands of %s work as shown",
  (page) => {
    expect(followPage(page).ran.length).toBeGreaterThan(3);
  },
);

it("every link within the docs leads to a file", () => {
  const pages = ["README.md", ...readdirSync(projectFile("docs")).map((name) => `docs/${name}`)].filter(
    (page) => page.endsWith(".md"),
  );
  const links = pages.flatMap((page) =>
    [
      ...readFileSync(projectFile(page), "utf8")
        .replace(/`[^`\n]+`/g, "")
        .matchAll(/\]\((?!https?:)([\w./-]+)[#)]/g),
    ].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((link) => !existsSync(projectFile(link)))).toEqual([]);
});
