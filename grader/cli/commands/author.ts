import type { Command } from "commander";
import { commaList } from "../options.ts";
import { feedbackOption } from "./feedback-option.ts";
import { runs } from "./runs.ts";

export function addAuthorCommands(program: Command): void {
  program
    .command("handout")
    .description("write exercises as a printable page")
    .argument("[exercises]", "sheet-2 or 2.3 (default: the whole course)")
    .option("--solutions", "include the worked solutions")
    .option("--out <file>", "the page to write (default: such as handout-sheet-2.html)")
    .action(runs(async () => (await import("../handout.ts")).handout));

  program
    .command("verify")
    .description("check a course's solutions, known answers, laws and named mistakes")
    .argument(
      "[course]",
      "a course folder (default: the current folder if it is one, else the built-in course)",
    )
    .option("--only <exercises>", "such as 2.2,2.3 or sheet-2", commaList)
    .action(runs(async () => (await import("../verify.ts")).verifyCommand));

  program
    .command("release")
    .description("verify exercises, and write an edition for students that holds no solutions")
    .requiredOption("--only <exercises>", "the assigned exercises, such as 2.2,2.3 or sheet-2", commaList)
    .requiredOption("--out <dir>", "the folder to write; give out its student.zip")
    .option(
      "--roster <file>",
      "a gradebook, or a table with id, name and email: each student gets their own numbers",
    )
    .addOption(feedbackOption())
    .action(runs(async () => (await import("../release.ts")).releaseCommand));

  program
    .command("new")
    .description("make a course, or add an exercise to one")
    .argument("<dir>", "a course folder, or a new exercise's folder inside one, such as course/1.2-rates")
    .option("--lang <language>", "of the model solution: python, r, julia or ts", "python")
    .action(runs(async () => (await import("../new.ts")).create));
}
