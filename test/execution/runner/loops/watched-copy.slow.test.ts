import { describe, expect, test } from "vitest";
import { callRequest } from "../../../../grader/execution/runner/call-request.ts";
import { findStuckLoop } from "../../../../grader/execution/runner/loops/watched-copy.ts";
import { splitBlocks } from "../../../../grader/execution/runner/outline.ts";
import { createLauncher } from "../../../../grader/execution/sandbox/create-launcher.ts";
import { languageOfScript } from "../../../../grader/languages/registry.ts";
import { juliaProgram } from "../../../support/needs.ts";
import { available } from "../support.ts";
import { markedLine, SAMPLES } from "./samples.ts";

const julia = juliaProgram();
const launcher = createLauncher({ hidden: [] });

function stuckLoopIn(ending, code) {
  const path = `work.${ending}`;
  const language = languageOfScript(path);
  const block = { code, line: 1 };
  return findStuckLoop({
    file: { language, path, cells: [{ code, firstLine: 1 }] },
    options: { launcher, interpreters: { julia }, files: [], seed: 7, loadSeconds: 30, memoryMb: 2048 },
    recipe: {
      blocks: [block],
      statements: splitBlocks(block, language.scanner.outline).map((_, id) => ({ id, stream: id })),
    },
    request: callRequest("f", language, { parameters: [{ type: "integer" }], calls: [{ args: [5] }] }),
    secondsFor: () => 0.5,
    signal: new AbortController().signal,
  });
}

describe.for(Object.entries(SAMPLES))("in .%s", { timeout: 120_000 }, ([ending, { stuck, working }]) => {
  const here = test.skipIf(!(ending === "jl" ? julia : available[ending]));
  here.each(Object.entries(stuck))("%s is stuck", async (_what, code) => {
    expect((await stuckLoopIn(ending, code)).frame).toEqual([`work.${ending}`, markedLine(code)]);
  });
  here.each(Object.entries(working))("%s is not", async (_what, code) => {
    expect(await stuckLoopIn(ending, code)).toBeUndefined();
  });
});
