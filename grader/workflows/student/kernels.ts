/** A student's notebook runs best in the interpreter that Jupyter runs it in. A class is marked in one for all. */

import { existsSync, readFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { homeFolder } from "../../core/cache/folder.ts";
import type { Interpreters, Language } from "../../core/language.ts";
import { absolutePaths, filesIn } from "../../core/paths.ts";
import { unlessThrown } from "../../core/unless-thrown.ts";
import type { Course } from "../../course/course.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import type { Job } from "../../marking/job.ts";
import { openSubmission } from "../../submissions/open-submission.ts";

/** Editors save this name whichever environment they use. */
const DEFAULT_KERNEL = "python3";

/** The folders of the kernels that the user has installed, where Jupyter looks for them, in its order. */
function installedKernels(): string[] {
  const { JUPYTER_PATH, JUPYTER_DATA_DIR, APPDATA = "", XDG_DATA_HOME } = process.env;
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: join(APPDATA, "jupyter"),
    darwin: join(homeFolder(), "Library", "Jupyter"),
  };
  const own = usual[process.platform] ?? join(XDG_DATA_HOME || join(homeFolder(), ".local/share"), "jupyter");
  return [...absolutePaths(JUPYTER_PATH), JUPYTER_DATA_DIR || own]
    .flatMap((folder) => filesIn(join(folder, "kernels"), /./))
    .filter((folder) => basename(folder) !== DEFAULT_KERNEL);
}

function programOf(kernel: string, { notebook }: Language): string | undefined {
  const [program] = JSON.parse(readFileSync(join(kernel, "kernel.json"), "utf8")).argv;
  const fits = notebook?.kernelProgram?.test(basename(program));
  return fits && isAbsolute(program) && existsSync(program) ? program : undefined;
}

/** Adds the interpreter of the kernel that all the work in a language names, unless the user gave one. */
export async function withOwnKernels(course: Course, job: Job, given: Interpreters): Promise<Interpreters> {
  const kernels = installedKernels();
  if (kernels.length === 0) return given;
  const submission = await openSubmission(job.submission, course.exercises);
  const files = course.exercises
    .filter(({ id }) => job.exercises?.includes(id) ?? true)
    .flatMap((exercise) => submission.candidates(exercise).candidates[0]?.file ?? []);
  await submission.close();
  const own = LANGUAGES.flatMap((language) => {
    const names = new Set(files.flatMap((file) => (file.language === language ? [file.kernel] : [])));
    const kernel = names.size === 1 && kernels.find((folder) => names.has(basename(folder).toLowerCase()));
    // A kernel that cannot be read is one that Jupyter could not start either.
    const program = kernel && unlessThrown(() => programOf(kernel, language));
    return program ? [[language.interpreter.option?.name, program]] : [];
  });
  return { ...Object.fromEntries(own), ...given };
}
