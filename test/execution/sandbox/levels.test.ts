import { execFileSync } from "node:child_process";
import { realpathSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readFileInside } from "../../../grader/core/read-inside.ts";
import { chooseLevel } from "../../../grader/execution/sandbox/choose-level.ts";
import { detectHost } from "../../../grader/execution/sandbox/host.ts";
import { plainLevel } from "../../../grader/execution/sandbox/plain.ts";
import { sandboxProfile } from "../../../grader/execution/sandbox/sandbox-exec.ts";
import { selfTest, withDecoy } from "../../../grader/execution/sandbox/self-test.ts";
import { planView } from "../../../grader/execution/sandbox/view.ts";
import { hasBubblewrap, makeMachine } from "./support/machine.ts";

const machine = makeMachine();
const { path, write } = machine;

describe("choosing a level", () => {
  const forcing = (level) =>
    machine.startGrader({ env: { BAYES_GRADER_ISOLATION: level } }).send("isolation");

  test.skipIf(!hasBubblewrap())("takes the strongest", async () => {
    expect(await forcing("")).toBe("bubblewrap");
  });

  test("obeys the variable, and never falls back from it", async () => {
    expect(await forcing("none")).toBe("none");
    const absent = process.platform === "darwin" ? "bubblewrap" : "sandbox-exec";
    await expect(forcing(absent)).rejects.toThrow(/^GradeError.*does not work here/);
    await expect(forcing("docker")).rejects.toThrow(/^GradeError.*one of: bubblewrap/);
  });

  test("does not trust a level that hides nothing", async () => {
    await expect(selfTest(plainLevel(detectHost()), [])).rejects.toThrow("A hidden file could be read");
  });

  test.skipIf(!hasBubblewrap())("bubblewrap starts nothing that could read its decoy", async () => {
    const { likely, close } = chooseLevel({ isolation: "bubblewrap" }, []);
    const interpreter = { command: "/bin/true", runtime: [], libraries: [], env: {} };
    const plan = {
      interpreter,
      memoryMb: 100,
      replyDescriptor: 1,
      args: [],
      drivers: "/usr",
      hidden: [],
      env: {},
      files: [],
      cwd: "work",
    };
    await withDecoy(async (decoy) => {
      await (await likely.start({ ...plan, decoy })).stop();
      const exposed = { ...decoy, hidden: path("absent") };
      await expect(likely.start({ ...plan, decoy: exposed })).rejects.toThrow("could not start");
    });
    await close();
  });
});

describe("the macOS profile", () => {
  write('usr/my "course"/.venv/lib/a.py');
  const usr = realpathSync(path("usr"));
  const view = planView(
    [usr, `${usr}/my "course"/.venv/lib`, path("absent")],
    [`${usr}/my "course"`, path("home")],
  );
  const rules = sandboxProfile(view, "/private/tmp/scratch").split("\n");

  test("denies by default, and lets inner rules override outer ones", () => {
    expect(rules[1]).toBe("(deny default)");
    expect(rules.filter((rule) => rule.includes(`file-read* (subpath "${realpathSync(path())}`))).toEqual([
      `(allow file-read* (subpath "${usr}"))`,
      `(deny file-read* (subpath "${usr}/my \\"course\\""))`,
      `(allow file-read* (subpath "${usr}/my \\"course\\"/.venv/lib"))`,
    ]);
  });

  test("allows new files and sockets only in the scratch folder", () => {
    const allowed = rules.filter((rule) => /file-write\*|network/.test(rule));
    expect(allowed).toHaveLength(2);
    for (const rule of allowed)
      expect(rule).toMatch(/^\(allow [^(]*\(subpath "\/private\/tmp\/scratch"\)\)$/);
  });
});

describe("readFileInside", () => {
  write("work/out/draws.csv", "1.5");
  symlinkSync("out", path("work/near"));
  symlinkSync(path("course"), path("work/far"));
  execFileSync("mkfifo", [path("work/pipe")]);

  test.each(["out/draws.csv", "out\\draws.csv", "near/draws.csv", "out/../out/draws.csv"])(
    "reads %s",
    async (name) => {
      expect(await readFileInside(path("work"), name, 3)).toEqual({ bytes: Buffer.from("1.5") });
    },
  );

  test.each([
    ["../course/solution.ts", "outside"],
    ["../absent", "outside"],
    ["far/solution.ts", "outside"],
    ["C:\\Users\\me\\draws.csv", "outside"],
    ["/draws.csv", "outside"],
    ["pipe", "not an ordinary file"],
    ["out", "is a folder"],
    ["absent.csv", "There is no file"],
    ["nul\0.csv", "cannot be read"],
    ["out/draws.csv", "larger than the limit"],
  ])("refuses %j", async (name, problem) => {
    expect((await readFileInside(path("work"), name, 2)).problem).toContain(problem);
  });
});
