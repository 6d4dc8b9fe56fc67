import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/grade.ts";
import { bundleTests, testFiles } from "./bundle.mjs";

// CI runs no mutants, so a test file that their runner cannot load would go unseen.
test("every test of the reference library can be bundled for the mutation run", async () => {
  const bundle = join(folderWith({}), "tests.cjs");
  await bundleTests(bundle);
  const code = readFileSync(bundle, "utf8");
  expect(testFiles().filter((file) => !code.includes(file))).toEqual([]);
});
