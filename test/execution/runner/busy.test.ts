import { expect, test } from "vitest";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { call, onEach, open } from "./support.ts";

test.each([
  [0.01, "busy-machine"],
  [1, undefined],
])("an endless loop that gets %d of a processor has the cause %s", async (share, cause) => {
  const real = createLauncher({ hidden: [] });
  const cpuSeconds = () => (share * performance.now()) / 1000;
  const launch = async (request) => Object.assign(await real.launch(request), { cpuSeconds });
  const program = open("js", "const f = () => new Promise(() => setInterval(() => {}, 99))", {
    launcher: { launch },
  });
  const [{ failure }] = await call(program, "f", onEach([1]), 0.1);
  expect([failure.kind, failure.cause]).toEqual(["timeout", cause]);
});
