export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

export const RIGHT_HEADINGS = ["Files", "Told to run longer", "Not accurate enough", "Called wrong"];

/** The counts under `RIGHT_HEADINGS`. */
export function countFindings(findings: string[]): number[] {
  const count = (wanted: string): number => findings.filter((finding) => finding === wanted).length;
  const [right, doubtful, wrong] = ["right", "doubtful", "wrong"].map(count);
  return [findings.length, findings.length - right - doubtful - wrong, doubtful, wrong];
}

/** How many were failed for their accuracy, and not for their length. */
export const countCaught = (findings: string[]): number =>
  findings.filter((finding) => finding === "wrong" || finding === "doubtful").length;
