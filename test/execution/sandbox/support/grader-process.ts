// A process that owns one launcher and obeys messages, so that a test can choose its user and kill it.

import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { GradeError } from "../../../../grader/core/errors.ts";
import { createLauncher } from "../../../../grader/execution/sandbox/create-launcher.ts";
import { findInterpreter } from "../../../../grader/execution/sandbox/interpreter.ts";
import { languageNamed } from "../../../../grader/languages/registry.ts";

const launcher = createLauncher(JSON.parse(process.argv[2]));
const started = [];
const launch = (request) => launcher.launch({ ...request, language: languageNamed(request.language) });

const commands = {
  isolation: () => launcher.isolation(),
  close: () => launcher.close(),
  fingerprint: async (language, program) =>
    (await findInterpreter(languageNamed(language), program)).fingerprint,
  async output(request) {
    const launched = await launch(request);
    const [output, exit] = await Promise.all([text(launched.replies), launched.exited]);
    await launched.stop();
    return output + exit.stderr;
  },
  async launch(request) {
    const launched = await launch(request);
    const lines = createInterface({ input: launched.replies })[Symbol.asyncIterator]();
    return started.push({ ...launched, lines }) - 1;
  },
  async run(id, code) {
    started[id].requests.write(`${JSON.stringify(code)}\n`);
    const { value } = await started[id].lines.next();
    return value === undefined ? { exit: await started[id].exited } : JSON.parse(value);
  },
  async readFile(id, path, maxBytes = 1000) {
    const { bytes, problem } = await started[id].readFile(path, maxBytes);
    return problem ?? `${bytes}`;
  },
  cpuSeconds: (id) => started[id].cpuSeconds(),
  stop: (id) => started[id].stop(),
};

process.on("message", async ({ serial, command, args }) => {
  try {
    process.send({ serial, value: await commands[command](...args) });
  } catch (error) {
    process.send({
      serial,
      error: `${error instanceof GradeError ? "GradeError" : "Bug"}: ${error.message}`,
    });
  }
});
