import { type Command, Option } from "commander";
import { check } from "../check.ts";
import { wholeNumber } from "../options.ts";
import { runs } from "./runs.ts";

export function addStudentCommands(program: Command): void {
  program
    .argument("[exercise]", "exercise-2.3, 2.3, its slug or sheet-2 (default: whatever the path attempts)")
    .argument("[path]", "a file, folder or zip (default: the current folder)")
    .option("--task <name>", "mark one task alone")
    .option("--with-optional", "count the optional tasks too")
    .option("--seed <n>", "generate other inputs", wholeNumber(0))
    .option("--rerun", "compute every answer afresh, though its code is unchanged")
    .option("--load-seconds <n>", "CPU time for the top level of a file", wholeNumber(1))
    .option("--memory-mb <n>", "memory for the code", wholeNumber(128))
    .option("--json", "print the result alone, as JSON")
    .option("--watch", "mark again on each save")
    .option("--html <file>", "also write the feedback as a page, with plots")
    .option("--junit <file>", "also write the result as JUnit XML")
    .addOption(
      new Option("--course <dir>", "use this course, not the built-in one").env("BAYES_GRADER_COURSE"),
    )
    .addHelpText("after", "\nExit status: 0 for full marks, 1 for marks lost, 2 if grading could not run.")
    .action(runs(async () => check));

  program
    .command("list")
    .description("list the course's exercises")
    .action(runs(async () => (await import("../list.ts")).list));

  program
    .command("show")
    .description("print an exercise's statement and tasks")
    .argument("<exercise>", "such as 2.3 or sheet-2")
    .action(runs(async () => (await import("../show.ts")).show));

  program
    .command("start")
    .description("write a starter file and the data; nothing is overwritten")
    .argument("<exercise>", "such as 2.3 or sheet-2")
    .option("--lang <language>", "python, r, julia, ts, js, yaml, notebook or rmd", "python")
    .option("--dir <dir>", "the folder to write in (default: the current one)")
    .action(runs(async () => (await import("../start.ts")).start));

  program
    .command("hint")
    .description("give one more hint")
    .argument("<exercise>", "such as 2.3, or the name of one task")
    .option("--all", "give every hint")
    .action(runs(async () => (await import("../hint.ts")).hint));

  program
    .command("pack")
    .description("zip your work for handing in, and mark the zip")
    .argument("[exercise]", "such as 2.3 or sheet-2 (default: whatever the path attempts)")
    .argument("[path]", "a file or folder (default: the current folder)")
    .option("--out <file>", "the zip to write (default: such as exercise-2.3.zip)")
    .action(runs(async () => (await import("../pack.ts")).pack));

  program
    .command("live", { hidden: true })
    .description("serve a notebook's kernel")
    .argument("<language>")
    .action(runs(async () => (await import("../live.ts")).live));
}
