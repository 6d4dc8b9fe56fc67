import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, test } from "vitest";
import { DISK_BYTES, MAX_TASKS } from "../../../grader/execution/sandbox/limits.ts";
import { hasPython } from "../../support/needs.ts";
import { configurations, makeMachine, processesNamed, testWhere } from "./support/machine.ts";

const { bubblewrap = [], separate = [] } = hasPython() ? configurations() : {};
/** The kernel's version of Landlock, or -1. */
const landlock = separate.length > 0 && Number(execFileSync("perl", ["-e", "print syscall 444, 0, 0, 1"]));
const REFUSED = { raised: expect.stringMatching(/^(FileNotFound|Permission|OS|ConnectionRefused)Error$/) };
const read = (path) => `result = open('${path}').read()`;

describe.skipIf([...bubblewrap, ...separate].length === 0)("isolation", () => {
  describe.each([...bubblewrap, ...separate])("%s", (label, user, options) => {
    const machine = makeMachine(user);
    // It stands for /usr: a folder that is shown, with a course inside it.
    const shown = machine.write("site/installed.py", "answer = 42");
    const nested = machine.write("site/course/solution.ts");
    const hidden = [machine.path("course"), machine.path("site/course")];
    const grader = machine.startGrader({ ...options, hidden, env: { PYTHONPATH: machine.path("site") } });
    const inNamespaces = testWhere(label !== "separate-user");

    test("hides the course, the package and the home folder, even inside a folder that is shown", async () => {
      const launched = await grader.launch();
      expect(await launched.run(read(shown))).toBe("answer = 42");
      for (const path of ["course/solution.ts", "package/dist/grade.mjs", "home/diary.txt"]) {
        expect(await launched.run(read(machine.path(path)))).toEqual(REFUSED);
      }
      expect(await launched.run(read(nested))).toEqual(REFUSED);
      expect(await launched.run(read(`/proc/${grader.child.pid}/environ`))).toEqual(REFUSED);
    });

    test("runs without root or capabilities", async () => {
      const status = await grader.run(read("/proc/self/status"));
      expect(status).toMatch(/^Uid:\s+[1-9]/m);
      expect(status).toMatch(/^CapPrm:\s+0+$/m);
      expect(status).toMatch(/^NoNewPrivs:\s+1$/m);
    });

    test("keeps students who run at once apart", async () => {
      const [first, second] = await Promise.all([grader.launch(), grader.launch()]);
      const paths = await first.run(`import tempfile
result = [os.path.abspath('mine'), os.path.expanduser('~/mine'), tempfile.gettempdir() + '/mine']
for path in result: open(path, 'w').close()`);
      expect(paths).toHaveLength(3);
      for (const path of paths) expect(await second.run(read(path))).toEqual(REFUSED);
      expect((await second.run("os.killpg(0, 9)")).exit.signal).toBe("SIGKILL");
      expect(await first.run("result = 'alive'")).toBe("alive");
    });

    test("cannot write to the interpreter's folders, the driver or the system", async () => {
      const launched = await grader.launch();
      const driver = await launched.run("result = sys.argv[0]");
      for (const path of [shown, machine.path("site/new"), machine.path("site/course/new"), driver]) {
        expect(await launched.run(`open('${path}', 'a')`)).toEqual(REFUSED);
      }
      expect(
        await launched.run("result = [p for p in ['/', '/dev', '/usr', '/etc'] if os.access(p, os.W_OK)]"),
      ).toEqual([]);
    });

    testWhere(label !== "separate-user" || landlock >= 2)("reads no file that it was not shown", async () => {
      const launched = await grader.launch();
      const peer = machine.write("earlier download/peer/work.py");
      expect(await launched.run(read(peer))).toEqual(REFUSED);
      expect(await launched.run(`os.listdir('${machine.path("earlier download")}')`)).toEqual(REFUSED);
      expect(await launched.run(`os.symlink('${peer}', 'link'); open('link')`)).toEqual(REFUSED);
      const move = "os.mkdir('a'); open('a/own', 'w').close(); os.rename('a/own', 'own')";
      expect(await launched.run(`${move}; ${read("own")}`)).toBe("");
    });

    test("cannot reach a port of this machine, but can use a pool of processes", async () => {
      const listener = createServer().listen(0, "127.0.0.1");
      await once(listener, "listening");
      const launched = await grader.launch();
      const address = `('127.0.0.1', ${listener.address().port})`;
      expect(await launched.run(`import socket; socket.create_connection(${address})`)).toEqual(REFUSED);
      listener.close();
      const pool = "import multiprocessing as m; result = m.Manager().list(m.Pool(2).map(abs, [-1]))[0]";
      expect(await launched.run(pool)).toBe(1);
    });

    testWhere(label !== "separate-user" || landlock >= 9)(
      "cannot reach a socket of this machine",
      async () => {
        const names = [machine.path("service"), `\0${machine.path()}`];
        const listeners = names.map((name) => createServer().listen(name));
        await Promise.all(listeners.map((listener) => once(listener, "listening")));
        chmodSync(names[0], 0o777);
        for (const name of names) {
          const connect = `import socket; socket.socket(socket.AF_UNIX).connect(${JSON.stringify(name)})`;
          expect(await grader.run(connect)).toEqual(REFUSED);
        }
        for (const listener of listeners) listener.close();
      },
    );

    test("leaves nothing in /tmp or /dev/shm", async () => {
      const folders = label === "separate-user" && landlock >= 2 ? ["/dev/shm"] : ["/tmp", "/dev/shm"];
      const paths = folders.map((folder) => `${folder}/sandbox-test-${randomInt(1e9)}`);
      expect(await grader.run(`for p in ${JSON.stringify(paths)}: open(p, 'w').close()`)).toBeNull();
      for (const path of paths) {
        expect(existsSync(path)).toBe(false);
        expect(await grader.run(read(path))).toEqual(REFUSED);
      }
    });

    test("caps what is written", async () => {
      const folders = label === "separate-user" ? ["."] : [".", "/tmp", "/dev/shm"];
      for (const folder of folders) {
        const fill = `os.posix_fallocate(os.open('${folder}/big', os.O_CREAT | os.O_WRONLY), 0, ${DISK_BYTES + 2 ** 22})`;
        expect(await grader.run(fill)).toEqual({ raised: "OSError" });
      }
    });

    test("caps the number of processes", async () => {
      const code = `for _ in range(${MAX_TASKS + 10}): os.posix_spawn('/bin/sleep', ['sleep', '30'], {})`;
      expect(await grader.run(code)).toEqual({ raised: "BlockingIOError" });
    });

    test("ends a daemon when the driver exits", async () => {
      const name = `100.${randomInt(1e9)}`;
      const launched = await grader.launch();
      await launched.run(`os.system('setsid sleep ${name} &')`);
      await expect.poll(() => processesNamed(name), { timeout: 30_000 }).toHaveLength(1);
      await launched.run("os._exit(0)");
      await expect.poll(() => processesNamed(name), { timeout: 30_000 }).toEqual([]);
    });

    inNamespaces("has a loopback of its own", async () => {
      const code = "import socket; own = socket.create_server(('127.0.0.1', 0))";
      expect(await grader.run(`${code}; socket.create_connection(own.getsockname()).close()`)).toBeNull();
    });

    inNamespaces("sees no other process, and holds only its own descriptors", async () => {
      const launched = await grader.launch();
      expect(await launched.run("result = sorted(p for p in os.listdir('/proc') if p.isdigit())")).toEqual([
        "1",
        "2",
      ]);
      expect(await launched.run("result = [n for n in range(64) if os.path.exists(f'/dev/fd/{n}')]")).toEqual(
        [0, 1, 2, 3],
      );
    });

    inNamespaces("cannot hold memory that no limit counts", async () => {
      const launched = await grader.launch();
      expect(await launched.run("os.memfd_create('x')")).toEqual({ raised: "OSError" });
      expect(await launched.run("result = os.system('unshare --user true') != 0")).toBe(true);
    });

    inNamespaces("ends code that makes too many files", async () => {
      const code = "import time\nfor n in range(101000): os.mknod(f'/tmp/{n}')\ntime.sleep(30)";
      expect((await grader.run(code)).exit.breach).toBe("files");
    });

    testWhere(label === "separate-user")(
      "restores a hidden folder when the last grader has gone",
      async () => {
        const permissions = () => ["gid", "mode"].map((field) => statSync(machine.path("course"))[field]);
        const other = machine.startGrader({ ...options, hidden });
        const launched = await other.launch();
        await grader.close();
        expect(await launched.run(read(machine.path("course/solution.ts")))).toEqual(REFUSED);
        other.child.kill("SIGKILL");
        await expect.poll(permissions, { timeout: 120_000 }).toEqual([0, 0o40755]);
      },
    );
  });
});
