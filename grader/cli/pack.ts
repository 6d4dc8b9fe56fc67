import { countOf } from "../core/words.ts";
import type { Course } from "../course/course.ts";
import { interpretersOf } from "../languages/registry.ts";
import { plainLine } from "../reports/plain-text.ts";
import { noticeLines, terminalReport } from "../reports/terminal/result.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { courseOf } from "../workflows/course-options.ts";
import { defaultPackName, type Pack, packWork } from "../workflows/student/pack.ts";
import { complain, type ExitStatus, print, printJson } from "./options.ts";
import { type CheckOptions, jobFor, nothingFound, statusOf, writeReports } from "./outcome.ts";

function packReport({ files, answers, result, warnings }: Pack, out: string, { isEdition }: Course): string {
  const style = terminalStyle();
  const unfinished = result.exercises.filter(
    ({ score, maxScore, notices }) => score < maxScore || notices.length > 0,
  );
  return [
    terminalReport(result, style, unfinished),
    style.paint.bold(plainLine(`Wrote ${out}, with ${countOf(files.length + answers.length, "file")}:`)),
    ...files.map(({ path }) => `  ${plainLine(path)}`),
    ...answers.map(({ path }) => `  ${plainLine(path)} ${style.paint.dim("(what your code computed)")}`),
    "",
    ...warnings.flatMap((message) => noticeLines([{ kind: "other", message }], style)),
    warnings.length > 0
      ? style.paint.red("Mend this, and pack again before you hand in.")
      : style.paint.green(
          `Unpacked in a clean folder, the zip ${isEdition ? "gets the same feedback" : "earns the same marks"} as your work does here.`,
        ),
    "",
  ].join("\n");
}

/** `grade pack [EXERCISE] [PATH]`. */
export async function pack(
  first: string | undefined,
  second: string | undefined,
  options: CheckOptions & { out?: string },
): Promise<ExitStatus> {
  const course = await courseOf(options, second ?? first, first);
  const job = jobFor(course, options, first, second);
  const out = options.out ?? defaultPackName(course, job);
  const packed = await packWork(course, job, out, interpretersOf(options));
  if (packed.files.length === 0) throw nothingFound(course, job, packed.result, options);
  if (options.json) {
    printJson(packed.result);
    for (const warning of packed.warnings) complain(warning);
  } else print(packReport(packed, out, course));
  await writeReports(course, packed.result, options);
  return packed.warnings.length > 0 ? 1 : statusOf(packed.result);
}
