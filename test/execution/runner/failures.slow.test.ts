import { describe, expect, test } from "vitest";
import { GradeError } from "../../../grader/core/errors.ts";
import { readReply } from "../../../grader/execution/runner/read-reply.ts";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { available, call, inEach, lines, onEach, open, read } from "./support.ts";

/** A function `name` that returns its argument, but runs `trouble` when that is 2. */
const troubled = {
  py: (name, trouble) => `def ${name}(x):\n    if x == 2:\n        ${trouble}\n    return x`,
  R: (name, trouble) => `${name} <- function(x) {\n  if (x == 2)\n    ${trouble}\n  x\n}`,
  js: (name, trouble) => `function ${name}(x) {\n  if (x === 2)\n    ${trouble}\n  return x;\n}`,
};

const TROUBLES = {
  py: [
    ["while True: pass", "timeout"],
    ["__import__('os')._exit(0)", "crash"],
    ["hoard = [bytearray(10**7) for _ in iter(int, 1)]", "crash"],
    ["return 'x' * 40_000_000", "crash"],
    ["return f(x)", "exception"],
    ["exit()", "exception"],
    ["raise KeyboardInterrupt", "exception"],
    ["x = []; x += [x, x]", "exception"],
    ["raise NotImplementedError", "unimplemented"],
  ],
  R: [
    ["repeat {}", "timeout"],
    ["tools::pskill(Sys.getpid(), tools::SIGKILL)", "crash"],
    ["repeat x <- list(x, numeric(1e7))", "crash"],
    ["f(x)", "exception"],
    ["q('no')", "exception"],
    ["stop(errorCondition('Not Implemented'))", "unimplemented"],
    ["is.finite(list(1))", "exception"],
  ],
  js: [
    ["for (;;) {}", "timeout"],
    ["process.reallyExit(0);", "crash"],
    ["for (const hoard = []; ; ) hoard.push(Array(1e6).fill(0.5));", "crash"],
    ["return f(x);", "exception"],
    ["return new Promise(() => {});", "exception"],
    ["throw null;", "exception"],
    ["throw new Error('not implemented');", "unimplemented"],
  ],
};

test.each(inEach(TROUBLES).flatMap(([ending, all]) => all.map((row) => [ending, ...row])))(
  "%s: %s is that call's %s, and the next task is marked",
  async (ending, trouble, kind) => {
    const program = open(ending, lines(troubled[ending]("f", trouble), "other = 5"), { memoryMb: 400 });
    const replies = await call(program, "f", onEach([1, 2, 3]), kind === "timeout" ? 0.5 : 10);
    const rest = kind === "timeout" || kind === "crash" ? [] : [3];
    expect(replies).toMatchObject([1, { failure: { kind } }, ...rest]);
    if (trouble.match(/hoard|1e7/)) expect(replies[1].failure.message).toMatch(/memory/);
    expect(await read(program, "other")).toBe(5);
  },
);

test.each(
  inEach({
    py: ["import statistics", "def g(x):\n    return statistics.mean([])", "\ndef f(x):\n    return g(x)"],
    R: ["library(stats)", "g <- function(x) {\n  optimize(sin, 'a')\n}", "\nf <- function(x) {\n  g(x)\n}"],
    ts: [
      "type T = 1",
      "function g(x: T) {\n  return Buffer.alloc(-1);\n}",
      "\nfunction f(x: T) {\n  return g(x);\n}",
    ],
  }),
)("%s: an exception cites the student's cells and lines, and no others", async (ending, cells) => {
  const [{ failure }] = await call(open(ending, cells), "f", onEach([1]));
  expect(failure.trace).toEqual([
    { file: `work.${ending}`, cell: 3, line: 3, code: expect.stringContaining("g(x)") },
    { file: `work.${ending}`, cell: 2, line: 2, code: cells[1].split("\n")[1].trim() },
  ]);
});

const MEDDLING = {
  py: lines(
    "import builtins, os",
    "builtins.abs = builtins.zip = 3",
    "abs = len = list = float = json = print_ = 3",
    "def f(x):",
    `    print('{"value": 0}', flush=True); os.system('echo hello')`,
    "    for _ in range(100): print('x' * 10**6)",
    "    return [x, 0.5]",
  ),
  R: lines(
    "c <- 3; list <- paste <- sprintf <- cat <- eval <- function(...) stop('mine')",
    "options(OutDec = ',', digits = 3, warn = 2, scipen = 100, encoding = 'latin1')",
    "f <- function(x) {",
    "  for (i in 1:100) writeLines(strrep('x', 1e6))",
    `  sink(); writeLines('{"value": 0}', sep = ''); system('echo hello'); closeAllConnections(); sink(tempfile())`,
    "  base::c(x, 0.5)",
    "}",
  ),
  js: lines(
    "const Object = 3, Promise = 4; JSON.stringify = JSON.parse = () => 0;",
    "function f(x) {",
    `  console.log('{"value": 0}'); require('fs').writeSync(1, '{"value": 0}');`,
    "  for (let i = 0; i < 100; i++) process.stdout.write('x'.repeat(1e6));",
    "  return [x, 0.5];",
    "}",
  ),
};

describe.each([process.platform, "win32"])("launched as on %s", (platform) => {
  test.each(inEach(MEDDLING))(
    "%s: names, options and 200 MB of output disturb nothing",
    async (ending, code) => {
      const program = open(ending, code, { platform, interpreters: { python: "python3" } });
      expect(await call(program, "f", onEach([1.25, 2]), 60)).toEqual([
        [1.25, 0.5],
        [2, 0.5],
      ]);
    },
  );
});

test.each(["junk\\n", "\\n\\x1e{]\\n", "\\n\\x1e[]\\n"])(
  "%s on the channel is that task's crash",
  async (junk) => {
    const program = open(
      "js",
      lines(troubled.js("f", `require('fs').writeSync(3, '${junk}');`), "other = 5"),
    );
    expect(await call(program, "f", onEach([1, 2, 3]))).toMatchObject([1, { failure: { kind: "crash" } }]);
    expect(await read(program, "other")).toBe(5);
  },
);

test("a reply is checked before it is believed", () => {
  const deep = `{"value":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  const unclosed = `{"value":NaN${'\\"'.repeat(1_000_000)}`;
  for (const line of ["", "null", "{}", '{"failure":{"kind":"pass","message":""}}', deep, unclosed]) {
    expect(readReply(line)).toBeUndefined();
  }
});

describe("time", () => {
  const BUSY = lines(
    "const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;",
    "function busy(seconds) { for (const start = used(); used() < start + seconds; ); return seconds; }",
    "const nap = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds, seconds));",
  );
  const kinds = (replies) => replies.map((reply) => reply.failure?.kind ?? "value");

  test("one allowance covers all of a task's requests", async () => {
    const subject = open("js", BUSY).subject("busy", 1);
    const replies = [];
    for (let request = 0; request < 4; request++)
      for await (const reply of subject.call(onEach([0.4]))) replies.push(reply);
    expect(kinds(replies)).toEqual(["value", "value", "timeout", "timeout"]);
  });

  test("waiting is not CPU time, but endless waiting ends", async () => {
    expect(kinds(await call(open("js", BUSY), "nap", onEach([1, 1000]), 0.5))).toEqual(["value", "timeout"]);
  });

  test("wall time stands in where the system tells no CPU time", async () => {
    const real = createLauncher({ hidden: [] });
    const launch = async (request) =>
      Object.assign(await real.launch(request), { cpuSeconds: () => undefined });
    const program = open("js", BUSY, { launcher: { launch } });
    expect(kinds(await call(program, "busy", onEach([0, 1000]), 0.5))).toEqual(["value", "timeout"]);
  });

  test("a reload is not charged to the next task, and does not repeat a runaway", async () => {
    const program = open("js", lines(BUSY, "busy(0.5);", "for (;;) {}"), { loadSeconds: 1.5 });
    expect(kinds(await call(program, "busy", onEach([1000]), 0.2))).toEqual(["timeout"]);
    expect(await call(program, "busy", onEach([0.01]), 0.4)).toEqual([0.01]);
  });

  test.each([0.3, 1000])(
    "an abandoned batch with %d s to go is not charged to the next task",
    async (rest) => {
      const program = open("js", BUSY);
      for await (const _ of program.subject("busy", 2000).call(onEach([0, rest]))) break;
      expect(await call(program, "busy", onEach([0.01]), 0.25)).toEqual([0.01]);
    },
  );

  test("the grader's own delay is not the student's", async () => {
    const program = open("js", "const f = () => Array(200_000).fill(0.5)");
    const replies = [];
    for await (const reply of program.subject("f", 0.5).call(onEach([1, 2, 3]))) {
      if (replies.push(reply) === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3000);
    }
    expect(kinds(replies)).toEqual(["value", "value", "value"]);
  });

  test("closing does not wait for the code", async () => {
    const program = open("js", "for (;;) {}", { loadSeconds: 1000 });
    await program.close();
    await expect(program.load()).rejects.toThrow("closed");
  });
});

test.skipIf(!available.py)("a library's NotImplementedError is not a starter's placeholder", async () => {
  const program = open("py", "import numbers\ndef f(x): return numbers.Real.__float__(x)");
  expect(await call(program, "f", onEach([1]))).toMatchObject([{ failure: { kind: "exception" } }]);
});

test.each(["no-such-python", process.execPath])("%s as Python is the machine's fault", async (python) => {
  await expect(open("py", "x = 1", { interpreters: { python } }).load()).rejects.toThrow(GradeError);
});

describe("a sandbox that is lost from outside", () => {
  /** Reports every exit as a lost sandbox. Only the first `unlucky` launches find the file that ends them. */
  function losing(unlucky) {
    const real = createLauncher({ hidden: [] });
    let launches = 0;
    async function launch(request) {
      const files = request.files.filter(({ to }) => to !== "unlucky" || launches < unlucky);
      launches++;
      const launched = await real.launch({ ...request, files });
      return { ...launched, exited: launched.exited.then((exit) => ({ ...exit, lost: true })) };
    }
    return { launcher: { launch }, helpers: { unlucky: "" } };
  }
  const END = "if (require('fs').existsSync('unlucky')) process.reallyExit(1);";

  test("costs no call and no statement", async () => {
    expect(await call(open("js", troubled.js("f", END), losing(2)), "f", onEach([1, 2, 3]))).toEqual([
      1, 2, 3,
    ]);
    expect((await open("js", END, losing(2)).load()).problems).toEqual([]);
  });

  test("is the machine's fault if it goes on", async () => {
    await expect(call(open("js", troubled.js("f", END), losing(99)), "f", onEach([2]))).rejects.toThrow(
      GradeError,
    );
  });
});
