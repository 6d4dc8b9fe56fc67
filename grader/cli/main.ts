import { Command, CommanderError } from "commander";
import { explained, GradeError } from "../core/errors.ts";
import { graderBuild } from "../core/package-files.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { addAuthorCommands } from "./commands/author.ts";
import { addClassCommands } from "./commands/class.ts";
import { addStudentCommands } from "./commands/student.ts";
import { complain, type ExitStatus, wholeNumber } from "./options.ts";

const FOR_A_CLASS = ["batch", "worker", "gradescope", "release", "review"];

const program = new Command("grade")
  .description("Marks Bayesian statistics exercises in Python, R, Julia, TypeScript, JavaScript or YAML.")
  .version(graderBuild().version)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

addStudentCommands(program);
program
  .option("--student <id>", "your student number or email, where each student has their own numbers")
  .option("--variant <n>", "practise with fresh numbers", wholeNumber(1))
  .hook("preAction", (_program, command) => {
    const { student, variant } = program.opts();
    if ((student ?? variant) === undefined || !FOR_A_CLASS.includes(command.name())) return;
    throw new GradeError(
      `"grade ${command.name()}" takes no --student or --variant. A class's own numbers come from "grade release --roster".`,
    );
  });
addClassCommands(program);
addAuthorCommands(program);
for (const { name, help } of LANGUAGES.flatMap(({ interpreter }) => interpreter.option ?? []))
  program.option(`--${name} <path>`, help);

function statusAfter(error: unknown): ExitStatus {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = explained(error);
  if (message !== undefined) complain(message);
  else console.error("grade: the grader itself failed, so no mark was given. Please report this.\n", error);
  return 2;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(statusAfter(error));
});
// Node's own status for a crash is 1, which here would mean that marks were lost.
process.on("uncaughtException", (error) => process.exit(statusAfter(error)));

program.parseAsync().catch((error) => {
  process.exitCode = statusAfter(error);
});
