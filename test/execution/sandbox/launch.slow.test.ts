import { randomInt } from "node:crypto";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasPython } from "../../support/needs.ts";
import { configurations, makeMachine, processesNamed, testWhere } from "./support/machine.ts";

const all = hasPython() ? Object.values(configurations()).flat() : [];
const PATIENCE = { timeout: 30_000 };

describe.skipIf(all.length === 0)("a launch", () => {
  describe.each(all)("%s", (label, user, options) => {
    const machine = makeMachine(user);
    const grader = machine.startGrader(options);
    const onLinux = testWhere(label !== "portable" && process.platform === "linux");
    // An odd duration names the process, and ends it soon even if the test fails.
    const sleeper = () => `100.${randomInt(1e9)}`;

    test("names its level", async () => {
      expect(await grader.send("isolation")).toBe(options.isolation ?? "none");
    });

    test("works on fresh copies of the files, whatever their permissions", async () => {
      const from = machine.write("home/it's data.csv", "1,2", 0o444);
      const request = { files: [{ from, to: "a b/é.csv" }], cwd: "a b" };
      const append = "with open('é.csv', 'a') as f: f.write(',3')\nresult = open('é.csv').read()";
      expect(await grader.run(append, request)).toBe("1,2,3");
      expect(await grader.run(append, request)).toBe("1,2,3");
    });

    test("passes on the given variables and none of the user's", async () => {
      const env = await grader.run("result = dict(os.environ)", { env: { GIVEN: "yes" } });
      expect(env).toMatchObject({ GIVEN: "yes", OPENBLAS_NUM_THREADS: "1" });
      expect(JSON.stringify(env)).not.toContain("secret");
    });

    test("reports the exit status, the signal and the end of a flood of output", async () => {
      const flood = "print('x' * 10**6); os.write(2, b'y' * 10**6 + b'end'); os._exit(7)";
      const { exit } = await grader.run(flood);
      expect(exit).toEqual({ code: 7, signal: null, stderr: `${"y".repeat(4093)}end` });
      expect((await grader.run("os.kill(os.getpid(), 9)")).exit).toEqual({
        code: null,
        signal: "SIGKILL",
        stderr: "",
      });
    });

    test("survives writing to a driver that has gone", async () => {
      const launched = await grader.launch();
      await launched.run("sys.exit(0)");
      expect((await launched.run("pass")).exit.code).toBe(0);
    });

    test("reads files that the code wrote, even after it died, and nothing else", async () => {
      const launched = await grader.launch();
      const outside = machine.path("course/solution.ts");
      await launched.run(`os.mkdir('out'); open('out/draws.csv', 'w').close(); os.mkfifo('pipe')
with open('out/draws.csv', 'w') as f: f.write('1.5')
os.symlink('out', 'near'); os.symlink(os.path.abspath('out/draws.csv'), 'whole'); os.symlink('loop', 'loop')
os.symlink('${outside}', 'far'); os.symlink('..', 'up'); os._exit(1)`);
      for (const path of ["out/draws.csv", "out\\draws.csv", "./near/draws.csv", "whole"]) {
        expect(await launched.readFile(path)).toBe("1.5");
      }
      for (const path of ["far", "up/home", "../home", outside]) {
        expect(await launched.readFile(path)).toContain("outside your submission");
      }
      expect(await launched.readFile("loop")).toMatch(/outside|cannot be read/);
      expect(await launched.readFile("pipe")).toContain("not an ordinary file");
      expect(await launched.readFile("out")).toContain("is a folder");
      expect(await launched.readFile("absent")).toContain("There is no file");
      expect(await launched.readFile("whole", 2)).toContain("larger than the limit");
    });

    test("lets ordinary code use its home, temporary files and a process pool", async () => {
      const code = `import multiprocessing, tempfile
tempfile.TemporaryFile().close(); open(os.path.expanduser('~/notes'), 'w').close()
with multiprocessing.get_context('fork').Pool(2) as pool: result = pool.map(abs, [-1, -2])`;
      expect(await grader.run(code)).toEqual([1, 2]);
    });

    onLinux("counts the CPU time of descendants, and not that of waiting", async () => {
      const launched = await grader.launch();
      await launched.run("import time");
      const before = await launched.cpuSeconds();
      await launched.run("time.sleep(0.3)");
      expect((await launched.cpuSeconds()) - before).toBeLessThan(0.1);
      await launched.run(`r, w = os.pipe()
if os.fork() == 0:
    while time.process_time() < 0.25: pass
    os.write(w, b'.'); time.sleep(30); os._exit(0)
os.read(r, 1)`);
      expect((await launched.cpuSeconds()) - before).toBeGreaterThan(0.2);
      await launched.stop();
    });

    onLinux("caps the memory of a process, and grants what it promises", async () => {
      const allocate = (mb) => grader.run(`result = len(bytes(${mb} << 20)) >> 20`, { memoryMb: 200 });
      expect(await allocate(170)).toBe(170);
      expect(await allocate(260)).toEqual({ raised: "MemoryError" });
    });

    onLinux("caps the memory of many processes together", async () => {
      const code = `import time
for _ in range(8):
    if os.fork() == 0:
        held = b'x' * (30 << 20); time.sleep(30); os._exit(0)
time.sleep(30)`;
      expect((await grader.run(code, { memoryMb: 64 })).exit.breach).toBe("memory");
    });

    onLinux("does not count memory twice when workers share it", async () => {
      const code = `import time
held = b'x' * (100 << 20)
for _ in range(6):
    if os.fork() == 0: time.sleep(30); os._exit(0)
time.sleep(0.35); result = 'alive'`;
      expect(await grader.run(code, { memoryMb: 200 })).toBe("alive");
    });

    onLinux("leaves no process behind when stopped", async () => {
      const name = sleeper();
      const launched = await grader.launch();
      await launched.run(`import subprocess; subprocess.Popen(['sleep', '${name}'], start_new_session=True)`);
      await expect.poll(() => processesNamed(name), PATIENCE).toHaveLength(1);
      await launched.stop();
      await expect.poll(() => processesNamed(name), PATIENCE).toEqual([]);
    });

    onLinux.each(["SIGKILL", "SIGINT"])(
      "leaves no process or folder when the grader gets %s",
      async (signal) => {
        const name = sleeper();
        await grader.send("close");
        const doomed = machine.startGrader(options);
        const launched = await doomed.launch();
        void launched.run(`import subprocess; subprocess.run(['sleep', '${name}'])`);
        await expect.poll(() => processesNamed(name), PATIENCE).toHaveLength(1);
        doomed.child.kill(signal);
        await expect.poll(() => processesNamed(name), PATIENCE).toEqual([]);
        await expect.poll(() => processesNamed(machine.path("package/dist/drivers")), PATIENCE).toEqual([]);
        await expect.poll(() => readdirSync(machine.path("tmp")), PATIENCE).toEqual([]);
      },
    );

    testWhere(label === "portable")("does without /proc, and still stops a driver that hangs", async () => {
      const launched = await grader.launch();
      expect(await launched.cpuSeconds()).toBeUndefined();
      const reply = launched.run("import time; time.sleep(60)");
      await launched.stop();
      expect((await reply).exit.signal).toBe("SIGKILL");
      await grader.close();
      expect(readdirSync(machine.path("tmp"))).toEqual([]);
    });
  });
});
