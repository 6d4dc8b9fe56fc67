import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { withOwnKernels } from "../../../grader/workflows/student/kernels.ts";
import { folderOf, notebookOf } from "../../submissions/support.ts";

const course = { exercises: ["a", "b"].map((name) => ({ id: name, slug: name, tasks: [{ name }] })) };
afterEach(() => vi.unstubAllEnvs());

test("a notebook's own kernel is used where it is installed, and no other is asked for", async () => {
  const python = join(folderOf({ "bin/python3.12": "" }), "bin/python3.12");
  const specs = { bayes: python, python3: python, removed: "/absent/python", wrapped: "/bin/sh" };
  const entries = Object.entries(specs).map(([name, program]) => [
    `kernels/${name}/kernel.json`,
    JSON.stringify({ argv: [program] }),
  ]);
  vi.stubEnv("JUPYTER_DATA_DIR", folderOf(Object.fromEntries(entries)));
  const chosen = (name, given = {}, others = {}) => {
    const submission = folderOf({ "w.ipynb": notebookOf(["a = 1"], { kernelspec: { name } }), ...others });
    return withOwnKernels(course, { submission }, given);
  };
  expect(await chosen("Bayes")).toEqual({ python });
  expect(await chosen("bayes", { python: "mine" })).toEqual({ python: "mine" });
  expect(await chosen("bayes", {}, { "script.py": "b = 1" })).toEqual({});
  for (const name of ["python3", "removed", "wrapped", "unknown"]) expect(await chosen(name)).toEqual({});
});
