import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { condaPrograms } from "../../grader/languages/conda.ts";
import { installedParts } from "../../grader/languages/probes.ts";
import { withToolchain } from "../../grader/languages/toolchain.ts";
import { folderOf } from "../submissions/support.ts";

const BARE = { command: "python", version: "3", runtime: [], libraries: [], env: {}, settings: [] };
afterEach(() => vi.unstubAllEnvs());

test("conda's packages set their variables, and the user's secrets stay out", async () => {
  const prefix = folderOf({
    "conda-meta/gxx.json": '{"files": ["etc/conda/activate.d/gxx.sh"]}',
    "conda-meta/state": '{"env_vars": {"STORED_KEY": "secret"}}',
    "etc/conda/activate.d/gxx.sh": 'echo hello; export CXX="$CONDA_PREFIX/c++" FLAGS="-a=1 $FLAGS"',
    "etc/conda/activate.d/env_vars.sh": "export OWN_KEY=secret",
    "etc/fonts/fonts.conf": "",
  });
  vi.stubEnv("FLAGS", "secret");
  vi.stubEnv("CMDSTAN", "");
  vi.stubEnv("HOME", prefix);
  const { env, programs } = await withToolchain(BARE, [folderOf(), prefix]);
  expect(env).toEqual({ CONDA_PREFIX: prefix, CXX: `${prefix}/c++`, FLAGS: "-a=1 " });
  expect(programs).toEqual([join(prefix, "bin")]);
  expect(installedParts(prefix)).toEqual([join(prefix, "etc/fonts")]);
  expect(condaPrograms(prefix, "win32")).toContain(join(prefix, "Library/bin"));
});

test("CmdStan is the one that CMDSTAN names, or else the newest downloaded", async () => {
  const versions = ["2.9.0", "2.36.0"].map((version) => `.cmdstan/cmdstan-${version}`);
  const home = folderOf(Object.fromEntries(versions.map((each) => [`${each}/src/cmdstan/main.cpp`, ""])));
  const [older, newer] = versions.map((version) => join(home, version));
  vi.stubEnv("HOME", home);
  for (const [named, found] of [
    [older, older],
    [home, newer],
    ["", newer],
  ]) {
    vi.stubEnv("CMDSTAN", named);
    expect(await withToolchain(BARE, [])).toMatchObject({ env: { CMDSTAN: found }, runtime: [found] });
  }
});
