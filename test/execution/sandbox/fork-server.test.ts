import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { hasPython } from "../../support/needs.ts";
import { hasBubblewrap, makeMachine, processesNamed } from "./support/machine.ts";

const IS_FORKED = "result = 'scipy.stats' in sys.modules";

describe.skipIf(!hasPython() || !hasBubblewrap())("the fork server", () => {
  const machine = makeMachine();
  const grader = machine.startGrader({ reuse: true });
  const script = "package/dist/drivers/python/fork_server.py";

  test("runs the driver as the main module, with SciPy loaded", async () => {
    const launched = await grader.launch();
    expect(await launched.run(IS_FORKED)).toBe(true);
    expect(await launched.run("result = sys.modules['__main__'].__file__")).toMatch(/driver\.py$/);
    await launched.stop();
    expect(await grader.run(IS_FORKED)).toBe(true);
  });

  test("carries nothing from one launch to the next", async () => {
    const code = `import math, random, numpy
result = [math.pi, random.random(), numpy.random.random()]; math.pi = 3`;
    const [first, second] = [await grader.run(code), await grader.run(code)];
    expect(second[0]).toBe(Math.PI);
    expect(second[1]).not.toBe(first[1]);
    expect(second[2]).not.toBe(first[2]);
  });

  test("gives each of many launches at once its own files and replies", async () => {
    const names = Array.from({ length: 12 }, (_, index) => `student ${index}`.repeat(20_000));
    const results = names.map((name, index) => {
      const files = [{ from: machine.write(`class/${index}`, name), to: "name" }];
      return grader.run("result = open('name').read()", { files });
    });
    expect(await Promise.all(results)).toEqual(names);
  });

  describe("with further libraries", () => {
    /** A stand-in for PyMC, which is among the libraries to preload. */
    const library = (name, code) => {
      const folder = dirname(machine.write(`${name}/pymc.py`, code));
      return machine.startGrader({ reuse: true, env: { PYTHONPATH: folder } });
    };

    test("loads one that several launches ask for, and gives each what it wrote at home", async () => {
      const other = library("slow", "import os\nos.makedirs(os.path.expanduser('~/.slow/cache'))");
      const code =
        "import os; result = ['pymc' in sys.modules, os.path.isdir(os.path.expanduser('~/.slow/cache'))]";
      const launch = () => other.run(code, { code: "import pymc" });
      expect(await launch()).toEqual([false, false]);
      expect(await launch()).toEqual([true, true]);
      expect(await other.run(code)).toEqual([false, false]);
    });

    test("leaves one that starts a thread to each launch", async () => {
      const other = library(
        "busy",
        "import threading\nthreading.Thread(target=threading.Event().wait, daemon=True).start()",
      );
      const launch = () => other.run("result = 'pymc' in sys.modules", { code: "import pymc" });
      const servers = () =>
        processesNamed(machine.path(script)).filter((pid) =>
          readFileSync(`/proc/${pid}/cmdline`, "utf8").match(/\/busy\0.*\0pymc\0$/s),
        );
      for (let count = 0; count < 3; count++) await launch();
      await expect.poll(servers, { timeout: 60_000 }).toEqual([]);
      expect(await launch()).toBe(false);
    });
  });

  test("blames no one when it dies, and starts again", async () => {
    const launched = await grader.launch();
    const server = processesNamed(machine.path(script)).find((pid) => {
      const status = readFileSync(`/proc/${pid}/status`, "utf8");
      return /^Name:\s+python/m.test(status) && /^Seccomp:\s+0/m.test(status);
    });
    process.kill(Number(server), "SIGKILL");
    expect((await launched.run("import time; time.sleep(30)")).exit.lost).toBe(true);
    await expect.poll(() => grader.run(IS_FORKED), { timeout: 60_000 }).toBe(true);
  });

  test("gives way to cold starts where it cannot make namespaces", async () => {
    const source = readFileSync(machine.path(script), "utf8");
    machine.write(script, source.replace('call("mount",', 'call("close", -1,'));
    const other = machine.startGrader({ reuse: true });
    expect([await other.run(IS_FORKED), await other.run(IS_FORKED)]).toEqual([false, false]);
  });
});
