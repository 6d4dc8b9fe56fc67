import type { Command } from "commander";
import { commaList, wholeNumber } from "../options.ts";
import { feedbackOption } from "./feedback-option.ts";
import { runs } from "./runs.ts";

export function addClassCommands(program: Command): void {
  program
    .command("batch")
    .description(
      "mark a class, from a folder or the zip of Canvas, Moodle, Blackboard, Brightspace or Gradescope",
    )
    .argument("[source]", "the download (omit it to update the marks of those already in --out)")
    .requiredOption("--out <dir>", "the folder for marks and feedback; run again with it to resume or merge")
    .option("--release <dir>", 'the folder that "grade release" wrote, which gives the course and exercises')
    .option("--only <exercises>", "the assigned exercises, such as 2.2,2.3 or sheet-2", commaList)
    .option(
      "--from <layout>",
      "canvas, moodle, blackboard, brightspace, gradescope or folders (default: told from the names)",
    )
    .option("--replace", "let this download's attempts count, even over later ones")
    .option("--rerun", "mark everything again, and compute afresh the answers that came in packs")
    .option("--automatic-only", "leave written tasks out of the totals and the upload")
    .option("--without-optional", "undo an earlier --with-optional")
    .option("--gradebook <file>", "the platform's gradebook or worksheet to fill in, as CSV or .xlsx")
    .option("--column <title>", "the assignment's column in a gradebook that has several")
    .option(
      "--columns <pairs>",
      "a Moodle worksheet's headings in another language, such as grade=Cijfer",
      commaList,
    )
    .option("--late <rate>", "the share of the maximum that each day begun costs, such as 10%/day, or none")
    .option("--due <time>", 'the deadline with its zone, such as "2031-03-14 17:00 Europe/London", or none')
    .option("--match <column>", "the gradebook's column that holds what the download calls students")
    .option("--jobs <n>", "submissions to mark at once (default: the cores, plus one)", wholeNumber(1))
    .option("--queue <url>", 'have "grade worker" processes do the marking, through redis://HOST')
    .option("--no-sandbox", "run students' code even on a machine that cannot isolate it")
    .action(runs(async () => (await import("../batch.ts")).batchCommand));

  program
    .command("review")
    .description("mark written answers and plots in a browser, and settle what needs a person")
    .requiredOption("--out <dir>", 'the folder that "grade batch" wrote')
    .option("--marker <name>", "whose decisions these are (default: your user name)")
    .option("--no-open", "print the address without opening a browser")
    .action(runs(async () => (await import("../review.ts")).review));

  program
    .command("worker")
    .description('mark submissions for "grade batch --queue", until stopped')
    .requiredOption("--queue <url>", "the batch's Redis, such as redis://HOST:6379")
    .option("--jobs <n>", "submissions to mark at once (default: one per core)", wholeNumber(1))
    .option("--no-sandbox", "run students' code even on a machine that cannot isolate it")
    .action(runs(async () => (await import("../worker.ts")).worker));

  program
    .command("gradescope")
    .description("build an autograder zip for Gradescope")
    .option("--only <exercises>", "the assigned exercises, such as 2.2,2.3 or sheet-2", commaList)
    .option("--release <dir>", 'what "grade release" wrote, in place of --course and --only')
    .addOption(feedbackOption())
    .option("--out <file>", "the zip to write", "autograder.zip")
    .option("--minutes <n>", "the assignment's autograder timeout", wholeNumber(1), 10)
    .option("--memory <mb>", "the memory of the assignment's container", wholeNumber(768), 768)
    .option("--setup <script>", "a Bash script that installs further packages")
    .action(runs(async () => (await import("../gradescope.ts")).gradescope));

  program
    .command("gradescope-run", { hidden: true })
    .argument("<root>")
    .option("--prepare")
    .action(runs(async () => (await import("../gradescope.ts")).gradescopeRun));
}
