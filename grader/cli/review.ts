import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { GradeError } from "../core/errors.ts";
import { plainLine } from "../reports/plain-text.ts";
import { serveReview } from "../workflows/class/review/server.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
const LONGEST_NAME = 60;

/** Other users can read a command line, so the browser is handed a private file that leads to the address. */
function openBrowser(address: string): void {
  const folder = mkdtempSync(join(tmpdir(), "bayes-grader-review-"));
  const file = join(folder, "review.html");
  writeFileSync(file, `<!doctype html><meta http-equiv="refresh" content="0; url=${address}">`);
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  spawn(OPENERS[process.platform] ?? "xdg-open", [file], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be started, so open the address yourself."))
    .unref();
}

/** `grade review --out DIR`. It serves until it is stopped. */
export async function review(options: { out: string; marker?: string; open: boolean }): Promise<void> {
  const marker = plainLine(options.marker ?? userInfo().username).trim();
  if (!/[\p{L}\p{N}]/u.test(marker) || marker.length > LONGEST_NAME)
    throw new GradeError(`Give --marker a name of up to ${LONGEST_NAME} characters, such as your own.`);
  const { address } = await serveReview(options.out, marker);
  console.log(`Marking as ${marker}. Keep this address to yourself:\n\n  ${address}\n`);
  console.log(
    `Each decision is saved at once. Stop with Ctrl-C, and publish with: grade batch --out ${options.out}`,
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  if (options.open) openBrowser(address);
}
