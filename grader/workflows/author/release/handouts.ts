/** The files of a student edition that people read. They are made from the edition, and so can hold no more than it. */

import type { Course } from "../../../course/course.ts";
import { STARTERS_FOLDER, STUDENT_FOLDER } from "../../../course/edition.ts";
import { handoutPage } from "../../../reports/html/handout-page.ts";
import { plainLine } from "../../../reports/plain-text.ts";
import { type Entry, under } from "../../entries.ts";
import { starterFiles } from "../../student/start.ts";
import { starterFor } from "../../student/starters.ts";

/** Those that are written ahead, for a student who has yet to install the grader. */
const READY_MADE = ["python", "r", "notebook"];

function readMe({ title, exercises: [{ id }], variantLookUp }: Course): string {
  const contents = variantLookUp
    ? 'You have numbers of your own. "grade start" gives them, and "grade handout" then writes them as a page.'
    : "handout.html has the exercises, and starters/ has files to fill in, with their data.";
  return `${plainLine(title)}

${contents}
With bayes-grader installed, run these in the folder that holds this one:

    grade start ${id} --course ${STUDENT_FOLDER}${variantLookUp ? " --student YOUR_ID_OR_EMAIL" : ""} --lang python
    grade ${id}
    grade hint ${id}
    grade pack

The first writes a starter, and remembers the course for the others. The last writes the zip to hand in.
A task shown with ? has the right form. Whether it is right is known only once it has been handed in.
`;
}

function starterEntries(edition: Course, language: string): Entry[] {
  const command = (...words: string[]): string => ["grade", ...words].join(" ");
  const byExercise = edition.exercises.map(({ id }) => ({
    id,
    files: starterFiles(edition, id, starterFor(language), command),
  }));
  const all = new Map(byExercise.flatMap(({ files }) => files.map((file) => [file.path, file] as const)));
  const isKept = ({ path, content }: Entry): boolean =>
    Buffer.from(content).equals(Buffer.from(all.get(path)?.content ?? ""));
  if (byExercise.every(({ files }) => files.every(isKept)))
    return under(`${STARTERS_FOLDER}/${language}`, [...all.values()]);
  // Two exercises have different files of one name.
  return byExercise.flatMap(({ id, files }) => under(`${STARTERS_FOLDER}/${language}-${id}`, files));
}

/** The plain numbers would mislead students who have their own, so the `varied` exercises get no handout or starter. */
export function handoutEntries(edition: Course, varied: string[]): Entry[] {
  const common = { ...edition, exercises: edition.exercises.filter(({ id }) => !varied.includes(id)) };
  const questions = common.exercises.map(({ id }) => edition.question(id));
  return [
    { path: "README.txt", content: readMe(edition) },
    ...(questions.length > 0
      ? [{ path: "handout.html", content: handoutPage(edition, questions, false) }]
      : []),
    ...READY_MADE.flatMap((language) => starterEntries(common, language)),
  ];
}
