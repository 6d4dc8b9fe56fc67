import { appendFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Result } from "../../schemas/result.ts";
import { isInside } from "../core/paths.ts";
import { githubAnnotations, githubSummary } from "../reports/github.ts";
import { pathOnDisk } from "../workflows/student/work-files.ts";

/** Annotates the student's files and writes the job's summary. The runner reads commands from either stream. */
export function reportToGithub(result: Result, submission: string, log: NodeJS.WritableStream): void {
  const repository = realpathSync(process.env.GITHUB_WORKSPACE || ".");
  const real = realpathSync(submission);
  const root = statSync(real).isDirectory() ? real : dirname(real);
  const pathOf = (file: string): string | undefined => {
    const path = join(root, pathOnDisk(file));
    const isInZip = /\.zip$/i.test(real) || /\.zip\//i.test(file);
    return !isInZip && isInside(repository, path)
      ? relative(repository, path).replaceAll(sep, "/")
      : undefined;
  };
  log.write(githubAnnotations(result, pathOf));
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, githubSummary(result));
}
