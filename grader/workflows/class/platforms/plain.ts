import { formatOf } from "../../../submissions/read-source.ts";
import { indexBy } from "../identity.ts";
import { type Clues, type Entry, GROUP_WORD, type HandIn, joinPieces, type Platform } from "./platform.ts";

const OTHER_WORK = /\.(?:zip|pdf|docx?|odt|rar|7z|tar|t?gz)$/i;
const EXTENSION = /(?:\.tar|\.[a-z]+(?=\.txt$)|\.ipynb(?=\.json$))?\.[^.]+$/i;
/** A browser's mark on a second copy, as in `ada (1).py`. */
const COPY = / ?\(\d\)$/;
/** As in `ada_exercise-2.3.py`. */
const LABEL = /(?:^|[\s_-]+)(?:exercise|ex|sheet)[\s_-]?\d[\d._-]*$/i;
/** As in `ada-2.3.py`, but also in `Table 1.2.py`. */
const BARE_NUMBER = /^(?<name>|.*?[^\s_-])[\s_-]*(?<=^|[\s_-])(?<number>\d+\.\d+)$/;

const isWork = ({ name, isFolder }: Entry): boolean =>
  isFolder || formatOf(name) !== undefined || OTHER_WORK.test(name);
const stemOf = ({ name, isFolder }: Entry): string => (isFolder ? name : name.replace(EXTENSION, ""));

/** Gives the student that an entry is named after. What may be a part of their name is cut only with evidence. */
function ownerFinder(entries: Entry[], { exercises, assigned }: Clues): (entry: Entry) => string {
  const stems = new Set(entries.map(stemOf));
  const copiesOf = indexBy([...stems], (stem) => [stem.replace(COPY, "")]);
  const withoutCopy = (stem: string): string => {
    const original = stem.replace(COPY, "");
    return stems.has(original) || copiesOf(original).length === 1 ? original : stem;
  };
  const numbersAreExercises = [...stems].some((stem) =>
    assigned.includes(BARE_NUMBER.exec(withoutCopy(stem))?.groups?.number ?? ""),
  );
  return (entry) => {
    if (entry.isFolder) return entry.name;
    const stem = withoutCopy(stemOf(entry));
    if (LABEL.test(stem.replace(COPY, ""))) return stem.replace(COPY, "").replace(LABEL, "");
    const { name = stem, number = "" } = BARE_NUMBER.exec(stem)?.groups ?? {};
    return numbersAreExercises && exercises.includes(number) && !GROUP_WORD.test(name) ? name : stem;
  };
}

function handIns(entries: Entry[], clues: Clues): HandIn[] {
  const ownerOf = ownerFinder(entries, clues);
  // A picture or a table makes no student, but goes to one who has its name.
  const students = new Set(entries.filter(isWork).map(ownerOf));
  const pieces = entries.map((entry): HandIn => {
    const id = ownerOf(entry);
    return {
      student: { kind: "folder", id, name: id },
      parts: [{ entry, as: entry.isFolder ? "" : entry.name }],
    };
  });
  return joinPieces(pieces.filter(({ student: { id } }) => id !== "" && students.has(id)));
}

/** A folder or a file per student, named after them. */
export const plain: Platform = {
  name: "a folder or file per student",
  option: "folders",
  owns: isWork,
  handIns,
  takesAdditions: true,
};
