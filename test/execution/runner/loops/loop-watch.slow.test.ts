import { describe, expect, test } from "vitest";
import { available, call, lines, open, real } from "../support.ts";

const watched = (inputs, results = 10_000) => ({
  parameters: [real],
  calls: inputs.map((x) => ({ args: [x], results })),
});

describe.skipIf(!available.py)("a watched call", { timeout: 120_000 }, () => {
  test("that is stuck for one input, in a file that two tasks share, ends each at that loop", async () => {
    const helpers = {
      "steps.py": lines("def settle(x):", "    while x == 2:", "        pass", "    return x"),
    };
    const code = lines(
      "from steps import settle",
      "def f(x): return settle(x)",
      "def g(x): return -settle(x)",
    );
    const program = open("py", code, { helpers });
    for (const name of ["f", "g"]) {
      const [first, { failure }, ...rest] = await call(program, name, watched([0, 2, 3]), 60);
      expect([Math.abs(first), failure.kind, failure.cause, rest]).toEqual([0, "timeout", undefined, []]);
      expect(failure.trace).toEqual([{ file: "steps.py", line: 2, code: "while x == 2:" }]);
    }
  });

  test("that is slow but gets on runs once, and returns", async () => {
    const code = `import time
calls = []
def wait():
    return time.process_time()
def f(x, clock=wait):
    calls.append(x)
    seconds = 0
    while seconds < 6:
        seconds = clock()
    return len(calls)`;
    expect(await call(open("py", code), "f", watched([1]), 60)).toEqual([1]);
  });

  test("has its full time if the limit allows that long for one result", async () => {
    const program = open("py", "def f(x):\n    while True: pass");
    const [{ failure }] = await call(program, "f", watched([1], 1), 6);
    expect([failure.kind, failure.trace]).toEqual(["timeout", undefined]);
  });

  describe("that waits on chance", () => {
    const sampler = (body) => `import random\ndef f(n):\n${body}\n    return n`;
    const search = sampler("    x = 0\n    while x < 2:\n        x = random.random()");
    const request = { parameters: [{ type: "integer" }], calls: [{ args: [500], seed: 1, results: 10_000 }] };
    const failureOf = async (code, options, seconds = 60) =>
      (await call(open("py", code, options), "f", request, seconds))[0].failure;

    test("just once is blocked, and has its full time on a rerun", async () => {
      expect(await failureOf(search)).toMatchObject({ cause: "stuck", trace: [{ line: 4 }] });
      const { kind, cause, trace } = await failureOf(search, { isPatient: true }, 8);
      expect([kind, cause, trace]).toEqual(["timeout", undefined, undefined]);
    });

    test("for each draw is too slow", async () => {
      const each = sampler(
        "    for i in range(n):\n        x = 0\n        while x < 2:\n            x = random.random()",
      );
      const { cause, trace } = await failureOf(each);
      expect([cause, trace[0].line]).toEqual([undefined, 5]);
    });
  });

  test("that only waits is blocked, not wrong", async () => {
    const program = open("py", "import time\ndef f(x): time.sleep(1000)");
    const [{ failure }] = await call(program, "f", watched([1]), 60);
    expect([failure.kind, failure.cause]).toEqual(["timeout", "stalled"]);
  });
});
