import { join } from "node:path";
import { openProgram } from "../../../grader/execution/runner/open-program.ts";
import { createLauncher } from "../../../grader/execution/sandbox/create-launcher.ts";
import { languageNamed } from "../../../grader/languages/registry.ts";
import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import { folderWith } from "../../support/grade.ts";
import { labelled, prepared, rightChains, subjectOf, task } from "./fixtures.ts";

async function withMachine(interpreters, use) {
  const launcher = createLauncher({ hidden: [] });
  try {
    return await use({ launcher, interpreters });
  } finally {
    await launcher.close();
  }
}

/** The verdict on each name of some code, beside which lie four right chains in draws.csv. */
export const judgeCode = (name, code, names, interpreters = {}) =>
  withMachine(interpreters, async (machine) => {
    const language = languageNamed(name);
    const from = join(folderWith({ "draws.csv": labelled(rightChains()) }), "draws.csv");
    const program = openProgram(
      { language, path: `work.${language.starters[0].extension}`, cells: [{ code, firstLine: 1 }] },
      { ...machine, files: [{ from, to: "draws.csv" }], seed: 1, loadSeconds: 120, memoryMb: 4096 },
    );
    try {
      const { problems } = await program.load();
      if (problems.length > 0) throw new Error(problems[0].failure.message);
      const verdicts = [];
      for (const each of names) {
        const subject = program.subject(each, 60);
        verdicts.push(await drawsJudge.judge({ task, prepared, subject, machine: () => machine }));
      }
      return verdicts;
    } finally {
      await program.close();
    }
  });

/** The verdict on a typed answer that names one file. */
export const judgeSaved = (path, bytes, interpreters = {}) =>
  withMachine(interpreters, (machine) =>
    drawsJudge.judge({ task, prepared, subject: subjectOf(path, { [path]: bytes }), machine: () => machine }),
  );
