import { chmodSync, copyFileSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { has, hasPython, hasR } from "../../support/needs.ts";
import { configurations, hasBubblewrap, makeMachine, pythonOf, testWhere } from "./support/machine.ts";

const { bubblewrap = [], separate = [] } = hasPython() ? configurations() : {};
const SITE = "import sysconfig; print(sysconfig.get_path('purelib'))";
const IMPORT = "import installed; result = installed.answer";

describe.each([...bubblewrap, ...separate])(
  "an interpreter in a private home: %s",
  (label, user, options) => {
    const machine = makeMachine(user);
    const { path, write, execute } = machine;
    chmodSync(path("home"), 0o700);
    const grader = machine.startGrader(options);
    const diary = `result = os.path.exists('${path("home/diary.txt")}')`;
    const install = (site) => write(`${site.slice(path().length)}/installed.py`, "answer = 42");

    test.each(["home/.venv", "home", "course/.venv"])("a virtual environment at %s", async (folder) => {
      execute(pythonOf(user), "-m", "venv", "--without-pip", path(folder));
      const interpreter = path(folder, "bin/python");
      install(execute(interpreter, "-c", SITE));
      const launched = await grader.launch({ interpreter });
      expect(await launched.run(IMPORT)).toBe(42);
      expect(await launched.run(diary)).toBe(false);
      expect(await launched.run(`result = os.path.exists('${path("course/solution.ts")}')`)).toBe(false);
    });

    test("a virtual environment that only its owner can read", async () => {
      execute("sh", "-c", 'umask 077; "$0" -m venv --without-pip strict', pythonOf(user));
      const interpreter = path("strict/bin/python");
      install(execute(interpreter, "-c", SITE));
      expect(await grader.run(IMPORT, { interpreter })).toBe(42);
    });

    test("a course inside the interpreter's own folders stays hidden", async () => {
      execute(pythonOf(user), "-m", "venv", "--without-pip", path("home/env"));
      const interpreter = path("home/env/bin/python");
      install(execute(interpreter, "-c", SITE));
      write("home/env/lib/course/solution.ts");
      const hiding = machine.startGrader({ ...options, hidden: [path("home/env/lib/course")] });
      const code = `import installed; lib = installed.__file__.split('/lib/')[0] + '/lib'
result = [os.path.exists(lib + name) for name in ['', '/course/solution.ts']]`;
      expect(await hiding.run(code, { interpreter })).toEqual([true, false]);
    });

    testWhere(label === "separate-user")("root's own python3, wherever it lies", async () => {
      expect(
        await grader.run("import scipy.special; result = scipy.special.gamma(4)", { interpreter: "python3" }),
      ).toBe(6);
    });

    test("the user's own site-packages", async () => {
      install(execute(pythonOf(user), "-c", "import site; print(site.getusersitepackages())"));
      expect(await grader.run(IMPORT)).toBe(42);
      expect(await grader.run(diary)).toBe(false);
    });

    testWhere(!label.startsWith("fork") && hasR())("the user's own R library", async () => {
      write("home/.Renviron", "R_LIBS_USER=~/rlib\n");
      write("home/rlib/installed/DESCRIPTION", "Package: installed\n");
      const driver = write(
        "package/dist/drivers/r/driver.R",
        'cat(readLines(file.path(.libPaths()[1], "installed/DESCRIPTION")))',
      );
      const request = {
        language: "r",
        interpreter: "Rscript",
        options: ["--vanilla"],
        driver,
        replyDescriptor: 1,
      };
      expect(await grader.output(request)).toBe("Package: installed");
    });

    testWhere(!label.startsWith("fork"))("a Node.js under the home folder", async () => {
      mkdirSync(path("home/.nvm/bin"), { recursive: true });
      const interpreter = path("home/.nvm/bin/node");
      copyFileSync(process.execPath, interpreter);
      const source = `console.log(require("fs").existsSync("${path("home/diary.txt")}"))`;
      const driver = write("package/dist/drivers/javascript/driver.cjs", source);
      expect(await grader.output({ language: "javascript", interpreter, driver, replyDescriptor: 1 })).toBe(
        "false\n",
      );
    });
  },
);

describe.skipIf(!hasPython())("finding an interpreter", () => {
  const machine = makeMachine();
  const { path, write, execute } = machine;
  const prefixFrom = (options) =>
    machine.startGrader({ isolation: "none", ...options }).run("result = sys.prefix");
  const makeVenv = (folder) => execute("python3", "-m", "venv", "--without-pip", path(folder));

  test("a missing or broken one is an error with the remedy", async () => {
    const grader = machine.startGrader();
    const broken = write("broken/python", "#!/bin/sh\necho 'No such version' >&2; exit 1", 0o755);
    await expect(grader.launch({ interpreter: "no-such-python" })).rejects.toThrow(
      /^GradeError.*--python PATH/,
    );
    await expect(grader.launch({ interpreter: broken })).rejects.toThrow(
      /^GradeError.*No such version.*--python/,
    );
  });

  test("follows PATH and pyenv's choice from run to run", async () => {
    for (const version of ["a", "b"]) makeVenv(`pyenv/versions/${version}`);
    const choice = `$(cat .python-version 2>/dev/null || cat ${path("pyenv/version")})`;
    write(
      "pyenv/shims/python3",
      `#!/bin/sh\nexec ${path("pyenv/versions")}/${choice}/bin/python "$@"`,
      0o755,
    );
    write("pyenv/libexec/pyenv");
    const first = (folder) => ({ env: { PATH: `${path(folder)}:${process.env.PATH}` } });
    for (const [file, version] of [
      ["pyenv/version", "a"],
      ["pyenv/version", "b"],
      [".python-version", "a"],
    ]) {
      write(file, version);
      expect(await prefixFrom(first("pyenv/shims"))).toBe(path("pyenv/versions", version));
    }
    expect(await prefixFrom(first("pyenv/versions/b/bin"))).toBe(path("pyenv/versions/b"));
    write(".python-version", "");
  });

  test("asks an unknown wrapper afresh each time", async () => {
    write("wrapper/python3", `#!/bin/sh\nexec ${path()}/$(cat ${path("choice")})/bin/python "$@"`, 0o755);
    for (const name of ["one", "two"]) {
      makeVenv(name);
      write("choice", name);
      expect(await prefixFrom({ env: { PATH: `${path("wrapper")}:${process.env.PATH}` } })).toBe(path(name));
    }
  });

  test("the fingerprint changes when a package is installed, and only then", async () => {
    makeVenv("venv");
    const python = path("venv/bin/python");
    const fingerprint = () => machine.startGrader().send("fingerprint", "python", python);
    const before = await fingerprint();
    expect(await fingerprint()).toBe(before);
    mkdirSync(`${execute(python, "-c", SITE)}/pymc`);
    expect(await fingerprint()).not.toBe(before);
  });

  describe.skipIf(!hasBubblewrap())("in a sandbox", () => {
    test("a SciPy installed without bytecode is compiled", async () => {
      makeVenv("uv");
      const interpreter = path("uv/bin/python");
      write(`${execute(interpreter, "-c", SITE).slice(path().length)}/scipy/stats/__init__.py`, "");
      const code = "import scipy.stats; result = os.path.exists(scipy.stats.__cached__)";
      expect(await machine.startGrader().run(code, { interpreter })).toBe(true);
    });

    test("one that cannot start there is an error, not an exit", async () => {
      makeVenv("needy");
      const interpreter = path("needy/bin/python");
      const check = `import os; os.path.exists("${path("home/diary.txt")}") or os._exit(3)`;
      write(`${execute(interpreter, "-c", SITE).slice(path().length)}/needy.pth`, check);
      await expect(machine.startGrader().launch({ interpreter })).rejects.toThrow(
        /^GradeError.*does not start in/,
      );
    });

    test("a linked package is shown, but not a home folder on PYTHONPATH", async () => {
      makeVenv("linked");
      const interpreter = path("linked/bin/python");
      symlinkSync(
        write("home/store/installed.py", "answer = 42"),
        `${execute(interpreter, "-c", SITE)}/installed.py`,
      );
      const launched = await machine.startGrader({ env: { PYTHONPATH: path() } }).launch({ interpreter });
      expect(await launched.run(IMPORT)).toBe(42);
      expect(await launched.run(`result = os.listdir('${path("home")}')`)).toEqual(["store"]);
    });

    const interpreter = "/usr/bin/python3";
    test.skipIf(!has("Matplotlib", interpreter, "-c", "import matplotlib"))(
      "Matplotlib finds its fonts listed",
      async () => {
        const files = [{ from: write("plot.py", "import matplotlib"), to: "plot.py" }];
        const code = `import glob
lists = lambda: [os.stat(p).st_mtime_ns for p in glob.glob(os.environ['MPLCONFIGDIR'] + '/fontlist*')]
before = lists()
import matplotlib.pyplot as plt
plt.plot([1, 2]); plt.savefig('plot.png'); plt.show()
result = [len(before), lists() == before]`;
        expect(await machine.startGrader().run(code, { interpreter, files })).toEqual([1, true]);
      },
    );

    test("only the user's own work gets a copy of what PyMC has compiled for them", async () => {
      const env = { PYTHONPATH: dirname(dirname(write("lib/pytensor/__init__.py", ""))) };
      write("home/.pytensor/compiledir_here/tmp1/key.pkl", "");
      const code = "result = os.path.exists(os.path.expanduser('~/.pytensor/compiledir_here/tmp1/key.pkl'))";
      const sees = (isOwnWork) => machine.startGrader({ env, isOwnWork }).run(code, { code: "import pymc" });
      expect([await sees(true), await sees(false)]).toEqual([true, false]);
    });
  });
});
