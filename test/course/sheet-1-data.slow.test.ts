import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, grade, projectFile } from "../support/grade.ts";
import { outsideFile } from "../support/needs.ts";

test("exercises 1.7 and 1.12 analyse the same supernovae", () => {
  const [first, second] = ["1.7-supernovae", "1.12-flat-universe"].map((folder) =>
    readFileSync(projectFile(`exercises/${folder}/SNe_simulated.dat`), "utf8"),
  );
  expect(second).toBe(first);
});

test.skipIf(!outsideFile("data/SNe_simulated.dat"))(
  "a course that swaps in the original data verifies, with every task pinned",
  async () => {
    const uses = [
      ["1.6", "LinearModel.txt"],
      ["1.7", "SNe_simulated.dat"],
      ["1.12", "SNe_simulated.dat"],
    ];
    const course = folderWith({
      "course.yaml": JSON.stringify({
        title: "The original data",
        built_in: uses.map(([exercise, file]) => ({ exercise, data: { [file]: file } })),
      }),
      ...Object.fromEntries(uses.map(([, file]) => [file, readFileSync(outsideFile(`data/${file}`))])),
    });
    const { status, stdout, stderr } = await grade(["verify", course]);
    expect(status, stdout + stderr).toBe(0);
    expect(stdout).toMatch(/Total +\d+ +\d+ +0 +\d+/);
  },
  180_000,
);
