import { expect, test } from "vitest";
import { desk } from "../support.ts";

const prose = `# Sampling felt like walking a narrow ridge in fog, where every bold step fell off the side and every timid one went
# nowhere at all, so I settled on a stride that was refused about half of the time and let it wander for a whole afternoon,
# after which the histogram looked much like the curve from the lecture, give or take a bump near the upper end.
yield_prior_mean: 0.2`;

test("a batch lists similar work for the instructor alone, passes over a broken zip, and searches again only after a change", async () => {
  const at = desk({ "class/a/work.yaml": prose, "class/b/work.yaml": prose, "class/c.zip": "broken" });
  const { stdout } = await at.batch("class", "--only", "2.3");
  expect(stdout).toContain("1 finding of similar work");
  expect(at.table("similar.csv")).toEqual([{ student: "a", other: "b", reason: "the same prose" }]);
  expect(at.read("index.html")).toContain('href="similar.html"');
  expect(at.read("feedback/a.html")).not.toMatch(/similar/i);
  expect(at.row("a")).toMatchObject({ total: "1", flags: "" });

  at.write({ "marks/similar.json": at.read("similar.json").replace("the same prose", "kept") });
  await at.batch();
  expect(at.table("similar.csv")[0].reason).toBe("kept");
  at.write({ "marks/teams.csv": "student,team\na,1\nb,1" });
  await at.batch();
  expect(at.table("similar.csv")).toEqual([]);
});
