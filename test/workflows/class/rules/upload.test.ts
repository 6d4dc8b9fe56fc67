import { describe, expect, test } from "vitest";
import { uploadOf } from "../../../../grader/workflows/class/publish/upload.ts";

describe("an upload", () => {
  function cellFor(claims, row = {}, rules = {}) {
    const rows = claims.map(([total, isConfirmed], id) => ({ student: { id }, total, isConfirmed }));
    const studentsOf = new Map([
      [{ student: { name: "Ada" }, maximum: "20.00", ...row }, rows.map(({ student }) => student)],
    ]);
    const gradebook = { studentsOf, upload: (marks) => [...marks.values()].join() };
    return uploadOf(gradebook, { rows }, { maxScore: 3, awaitedTexts: [], ...rules });
  }

  test.each([
    [[[1]], "20.00", "6.67"],
    [[[0]], "20", "0"],
    [[[4]], "20", "20"],
    [[[1]], "1,000.00", "333.33"],
    [[[1]], "1.000,00", "333,33"],
    [[[undefined]], "20", ""],
    [[[1], [3]], "20", ""],
    [[[1], [3, true]], "20", "20"],
    [
      [
        [1, true],
        [3, true],
      ],
      "20",
      "",
    ],
  ])("gives %j, out of %s, the cell %j", (claims, maximum, csv) => {
    expect(cellFor(claims, { maximum })).toEqual({ csv, filled: csv ? 1 : 0, summaries: [], warnings: [] });
  });

  test("has nothing for an excused student, or while an essay awaits marking, and says so", () => {
    expect(cellFor([[1]], { closed: "excused" })).toMatchObject({
      csv: "",
      warnings: [expect.stringContaining("Ada is excused")],
    });
    expect(cellFor([[1]], {}, { awaitedTexts: ["essay"] })).toMatchObject({
      csv: "",
      warnings: [expect.stringMatching(/essay.*--automatic-only/)],
    });
    expect(cellFor([[0]], {}, { maxScore: 0 }).csv).toBe("");
  });
});
