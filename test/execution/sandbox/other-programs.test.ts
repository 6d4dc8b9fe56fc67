import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findProgram } from "../../../grader/execution/sandbox/host.ts";
import { findInterpreter } from "../../../grader/execution/sandbox/interpreter.ts";
import { python } from "../../../grader/languages/python/language.ts";
import { r } from "../../../grader/languages/r/language.ts";
import { folderOf } from "../../submissions/support.ts";
import { hasPython } from "../../support/needs.ts";

afterEach(() => vi.unstubAllEnvs());

test.skipIf(!hasPython())("on Windows, py stands in for a python that only opens the Store", async () => {
  const real = await findInterpreter(python, findProgram("python3"));
  const folder = folderOf({ python: "#!/bin/sh\necho Python was not found >&2; exit 49" });
  chmodSync(join(folder, "python"), 0o755);
  symlinkSync(real.command, join(folder, "py"));
  vi.stubEnv("PATH", folder);
  vi.stubEnv("XDG_CACHE_HOME", folder);
  expect((await findInterpreter(python, "python", "win32")).version).toBe(real.version);
  // One that the user named is never replaced.
  await expect(findInterpreter(python, join(folder, "python"), "win32")).rejects.toThrow("was not found");
});

test("on Windows, R is sought where its installer puts it, newest first", () => {
  const homes = ["all/R/R-4.10.0", "own/Programs/R/R-4.9.1", "all/R/R-4.2.2"];
  const folder = folderOf(Object.fromEntries(homes.map((home) => [`${home}/bin/Rscript.exe`, ""])));
  vi.stubEnv("ProgramFiles", join(folder, "all"));
  vi.stubEnv("LOCALAPPDATA", join(folder, "own"));
  expect(r.interpreter.otherPrograms("win32")).toEqual(
    homes.map((home) => join(folder, home, "bin/Rscript.exe")),
  );
  expect(r.interpreter.otherPrograms("linux")).toEqual([]);
});
