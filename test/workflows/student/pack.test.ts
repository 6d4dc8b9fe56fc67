import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { extractZip } from "../../../grader/submissions/archive.ts";
import { folderWith, grade, writeFiles } from "../../support/grade.ts";
import { posteriorIn, RIGHT_TS, tasksOf } from "./support.ts";

const entriesOf = async (zip) =>
  (await extractZip(zip, folderWith(), { maxBytes: 1e8, maxFiles: 100, maxDepth: 9 })).files;
const markedIn = async (cwd) => JSON.parse((await grade(["2.3", "--json"], { cwd })).stdout);

describe("grade pack", { timeout: 120_000 }, () => {
  test("takes the work and what it names, and nothing else", async () => {
    const cwd = folderWith({
      "exercise-2.3.js": `import { largest } from "./lib/help.js";\n${posteriorIn("largest(x0, data)")}`,
      "lib/help.js": "export const largest = (x0, data) => Math.max(x0, ...data);",
      "answers.yaml": "drug_draws: out/drug.csv",
      "out/drug.csv": "theta\n0.5\n",
      "exercise-2.3.pdf": "a proof",
      "exercise-2.3.js~": "",
      "tax-return.pdf": "private",
      ".env": "private",
      "venv/pyvenv.cfg": "",
      "venv/lib/help.js": "",
    });
    for (const _ of ["first", "again"]) {
      expect((await grade(["pack"], { cwd })).stdout).toContain("earns the same marks");
      expect(await entriesOf(join(cwd, "submission.zip"))).toEqual([
        "answers.yaml",
        "exercise-2.3.js",
        "exercise-2.3.pdf",
        "lib/help.js",
        "out/drug.csv",
      ]);
    }
  });

  test("adds files that the code reads without naming them", async () => {
    const cwd = folderWith({
      "exercise-2.3.js": `import fs from "node:fs";
        export const yield_prior_mean = Number(fs.readFileSync(fs.readdirSync(".").find((name) => /dat$/.test(name))));`,
      "m.dat": "0.2",
    });
    const { stdout } = await grade(["pack", "2.3", "--json"], { cwd });
    expect(tasksOf(JSON.parse(stdout)).yield_prior_mean.status).toBe("pass");
    expect(await entriesOf(join(cwd, "exercise-2.3.zip"))).toContain("m.dat");
  });

  test("says what differs in the zip, and which path only works at home", async () => {
    const home = join(folderWith({ "yields.csv": "3" }), "yields.csv");
    const cwd = folderWith({
      "exercise-2.3.js": `import fs from "node:fs";
        const elsewhere = ${JSON.stringify(home)};
        export const yield_prior_mean = Number(fs.readFileSync("mean.tmp"));`,
      "mean.tmp": "0.2",
    });
    const { status, stdout } = await grade(["pack", "2.3"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain("yield_prior_mean: 1/1 (pass) here, but 0/1 (error) in the zip.");
    expect(stdout).toContain(`line 2: ${home} exists only on this computer`);
  });

  test.each(["exercise-2.3.zip", "exercise-2.3.ts"])("never replaces %s", async (out) => {
    const files = { "exercise-2.3.ts": RIGHT_TS, "exercise-2.3.zip": "mine" };
    const cwd = folderWith(files);
    expect((await grade(["pack", "2.3", "--out", out], { cwd })).status).toBe(2);
    expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual(
      Object.values(files),
    );
  });

  test("a pack neither rivals nor hides later edits, but counts on its own", async () => {
    const [cwd, handedIn] = [folderWith({ "exercise-2.3.ts": RIGHT_TS }), folderWith()];
    expect((await grade(["pack", "2.3"], { cwd })).status).toBe(0);
    copyFileSync(join(cwd, "exercise-2.3.zip"), join(handedIn, "exercise-2.3.zip"));
    expect((await markedIn(handedIn)).score).toBe(10);

    writeFiles(cwd, { "exercise-2.3.ts": "export const yield_prior_mean = 5;" });
    expect(await markedIn(cwd)).toMatchObject({
      score: 0,
      exercises: [{ files: ["exercise-2.3.ts"], notices: [] }],
    });

    for (const [name, text] of [
      ["renamed.js", "export const yield_prior_mean = 5;"],
      ["typed.yaml", "yield_prior_mean: 5"],
    ]) {
      for (const old of readdirSync(cwd).filter((file) => !file.endsWith(".zip"))) rmSync(join(cwd, old));
      writeFiles(cwd, { [name]: text });
      const result = await markedIn(cwd);
      expect(tasksOf(result).yield_prior_mean).toMatchObject({ status: "fail", source: { file: name } });
      expect(result.exercises[0].notices).toEqual([]);
    }
  });
});
