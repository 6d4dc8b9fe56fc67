/** Gradebooks and identities, for matching and enrolment. */
import { canvasGradebook } from "../../../../grader/workflows/class/platforms/canvas/gradebook.ts";
import { moodle } from "../../../../grader/workflows/class/platforms/moodle/download.ts";

const tableOf = (lines) => ({ delimiter: ",", header: 0, rows: lines.map((line) => line.split("|")) });
export const canvasOf = (...rows) =>
  canvasGradebook.read(
    tableOf(["Student|ID|SIS User ID|SIS Login ID|Section|S (5)", ...rows]),
    "export.csv",
    {},
  );
export const moodleOf = (...rows) =>
  moodle.gradebook.read(tableOf(["Identifier|Full name|Group|Username|Grade", ...rows]), "sheet.csv", {});
export const as =
  (kind) =>
  (id, name = id, email = undefined) => ({ kind, id, name, email });
export const [folder, user, entry, number] = ["folder", "canvas-user", "moodle-entry", "student-number"].map(
  as,
);

export const CLASS = canvasOf(
  "Okafor, Ada|9001|10234|ada|A",
  "Li, Bo|10234|10567|bo@example.edu|A",
  "Wu, Cy|9003|00777|cy|A",
);
