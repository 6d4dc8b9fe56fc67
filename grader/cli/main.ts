import { Command, CommanderError, Option } from "commander";
import { GradeError } from "../core/errors.ts";
import { graderBuild } from "../core/package-files.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { check } from "./check.ts";
import { commaList, complain, type ExitStatus, wholeNumber } from "./options.ts";

const program = new Command("grade")
  .description("Marks Bayesian statistics exercises in Python, R, TypeScript, JavaScript or YAML.")
  .version(graderBuild().version)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

/** Runs a command with its arguments, then all the options that were given. Commands load on use. */
function runs(command: Command, load: () => Promise<(...args: never[]) => Promise<ExitStatus>>): void {
  command.action(async () => {
    const run = await load();
    process.exitCode = await run(...([...command.processedArgs, command.optsWithGlobals()] as never[]));
  });
}

runs(
  program
    .argument("[exercise]", "exercise-2.3, 2.3, its slug or sheet-2 (default: whatever the path attempts)")
    .argument("[path]", "a file, folder or zip (default: the current folder)")
    .option("--seed <n>", "generate other inputs", wholeNumber(0))
    .option("--json", "print the result alone, as JSON")
    .option("--watch", "mark again on each save")
    .option("--html <file>", "also write the feedback as a page, with plots")
    .option("--junit <file>", "also write the result as JUnit XML")
    .addOption(
      new Option("--course <dir>", "use this course, not the built-in one").env("BAYES_GRADER_COURSE"),
    )
    .addHelpText("after", "\nExit status: 0 for full marks, 1 for marks lost, 2 if grading could not run."),
  async () => check,
);
for (const { name, help } of LANGUAGES.flatMap(({ interpreter }) => interpreter.option ?? []))
  program.option(`--${name} <path>`, help);

runs(
  program.command("list").description("list the course's exercises"),
  async () => (await import("./list.ts")).list,
);

runs(
  program
    .command("show")
    .description("print an exercise's statement and tasks")
    .argument("<exercise>", "such as 2.3 or sheet-2"),
  async () => (await import("./show.ts")).show,
);

runs(
  program
    .command("start")
    .description("write a starter file and the data; nothing is overwritten")
    .argument("<exercise>", "such as 2.3 or sheet-2")
    .option("--lang <language>", "python, r, ts, js, yaml or notebook", "python")
    .option("--dir <dir>", "the folder to write in (default: the current one)"),
  async () => (await import("./start.ts")).start,
);

runs(
  program
    .command("hint")
    .description("give one more hint")
    .argument("<exercise>", "such as 2.3")
    .option("--all", "give every hint"),
  async () => (await import("./hint.ts")).hint,
);

runs(
  program
    .command("pack")
    .description("zip your work for handing in, and mark the zip")
    .argument("[exercise]", "such as 2.3 or sheet-2 (default: whatever the path attempts)")
    .argument("[path]", "a file or folder (default: the current folder)")
    .option("--out <file>", "the zip to write (default: such as exercise-2.3.zip)"),
  async () => (await import("./pack.ts")).pack,
);

runs(
  program
    .command("handout")
    .description("write exercises as a printable page")
    .argument("[exercises]", "sheet-2 or 2.3 (default: the whole course)")
    .option("--solutions", "include the worked solutions")
    .option("--out <file>", "the page to write (default: such as handout-sheet-2.html)"),
  async () => (await import("./handout.ts")).handout,
);

runs(
  program
    .command("verify")
    .description("check a course's solutions, known answers, laws and named mistakes")
    .argument(
      "[course]",
      "a course folder (default: the current folder if it is one, else the built-in course)",
    )
    .option("--only <exercises>", "such as 2.2,2.3 or sheet-2", commaList),
  async () => (await import("./verify.ts")).verifyCommand,
);

runs(
  program
    .command("batch")
    .description("mark a class, from a folder or the zip of Canvas, Moodle, Blackboard or Gradescope")
    .argument("[source]", "the download (omit it to update the marks of those already in --out)")
    .requiredOption("--out <dir>", "the folder for marks and feedback; run again with it to resume or merge")
    .option("--only <exercises>", "the assigned exercises, such as 2.2,2.3 or sheet-2", commaList)
    .option("--gradebook <file>", "a Canvas export or Moodle worksheet to fill in")
    .option("--column <title>", "the assignment's column in a Canvas export that has several")
    .option("--jobs <n>", "submissions to mark at once (default: one per core)", wholeNumber(1))
    .option("--queue <url>", 'have "grade worker" processes do the marking, through redis://HOST')
    .option("--no-sandbox", "run students' code even on a machine that cannot isolate it"),
  async () => (await import("./batch.ts")).batchCommand,
);

runs(
  program
    .command("worker")
    .description('mark submissions for "grade batch --queue", until stopped')
    .requiredOption("--queue <url>", "the batch's Redis, such as redis://HOST:6379")
    .option("--jobs <n>", "submissions to mark at once (default: one per core)", wholeNumber(1))
    .option("--no-sandbox", "run students' code even on a machine that cannot isolate it"),
  async () => (await import("./worker.ts")).worker,
);

runs(
  program
    .command("gradescope")
    .description("build an autograder zip for Gradescope")
    .requiredOption("--only <exercises>", "the assigned exercises, such as 2.2,2.3 or sheet-2", commaList)
    .option("--out <file>", "the zip to write", "autograder.zip")
    .option("--minutes <n>", "the assignment's autograder timeout", wholeNumber(1), 10)
    .option("--memory <mb>", "the memory of the assignment's container", wholeNumber(768), 768)
    .option("--setup <script>", "a Bash script that installs further packages"),
  async () => (await import("./gradescope.ts")).gradescope,
);

runs(
  program.command("gradescope-run", { hidden: true }).argument("<root>").option("--prepare"),
  async () => (await import("./gradescope.ts")).gradescopeRun,
);

runs(
  program
    .command("new")
    .description("make a course, or add an exercise to one")
    .argument("<dir>", "a course folder, or a new exercise's folder inside one, such as course/1.2-rates")
    .option("--lang <language>", "of the model solution: python, r or ts", "python"),
  async () => (await import("./new.ts")).create,
);

function statusAfter(error: unknown): ExitStatus {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isExpected = error instanceof GradeError || (error instanceof Error && "syscall" in error);
  if (isExpected) complain(error.message);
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
