import { countOf } from "../core/words.ts";
import { terminalStyle } from "../reports/terminal/style.ts";
import { type ReleaseOptions, release } from "../workflows/author/release/release.ts";
import { releaseSummary } from "../workflows/author/release/summary.ts";
import { verificationTable } from "../workflows/author/verify/report.ts";
import { complain, type ExitStatus, print } from "./options.ts";

/** `grade release --only EXERCISES --out DIR`. */
export async function releaseCommand(options: ReleaseOptions): Promise<ExitStatus> {
  const { verification, released } = await release(options);
  const style = terminalStyle();
  if (!released) {
    print(verificationTable(verification, style));
    complain("Nothing was released, as the course does not pass its verification.");
    return 1;
  }
  for (const notice of verification.notices ?? []) complain(notice);
  print(
    `Verified ${countOf(verification.exercises.length, "exercise")}.\n\n${releaseSummary(released, options.out, style)}`,
  );
  return 0;
}
