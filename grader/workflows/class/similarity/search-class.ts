/** The search for copying, as a step of a batch. */

import { messageOf } from "../../../core/errors.ts";
import { digest } from "../../../core/hash.ts";
import type { ImportedClass } from "../import/import-class.ts";
import { classOnDemand } from "../on-demand.ts";
import { PLATFORMS } from "../platforms/registry.ts";
import type { Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import type { Entrant, SimilarPair } from "./find-copying.ts";
import { similarCsv, similarPage } from "./reports.ts";

const PAIRS_FILE = "similar.json";

function entrantsOf({ state, arrangements, gradebook }: ImportedClass, store: Store): Entrant[] {
  /** By teams.csv, by Moodle's groups, or by a Gradescope submission with several names on it. */
  function teamOf(student: Enrolment): string | undefined {
    const [first, second] = arrangements.teamOf(student);
    if (second) return `team of ${first.id}`;
    const platform = PLATFORMS.find(({ name }) => name === student.attempt?.layout);
    if (platform?.sharesEntries) return student.attempt?.entries[0]?.name;
    return gradebook?.rowsOf(student)[0]?.ids.group || undefined;
  }
  return state.students.flatMap((student) => {
    const { id, key, attempt } = student;
    if (!attempt || attempt.isEmpty) return [];
    return [{ id, folder: store.submissionFolder(key, attempt.digest), team: teamOf(student) }];
  });
}

/** Writes similar.csv, similar.html and similar.json. The files are read again only if the work, the teams or the course has changed. */
export async function searchClass(
  imported: ImportedClass,
  store: Store,
  hasNewMarks: boolean,
): Promise<SimilarPair[]> {
  const { state, course, exercises } = imported;
  const entrants = entrantsOf(imported, store);
  const roster = course.storedVariants && [course.storedVariants.holders, state.gradebook?.digest];
  const searched = digest([entrants, exercises.map(({ hash }) => hash), roster]);
  const isCurrent = state.searched === searched && !(roster && hasNewMarks);
  let pairs = isCurrent ? store.readJson<SimilarPair[]>(PAIRS_FILE) : undefined;
  const onUnread = ({ id }: Entrant, error: unknown) =>
    imported.warnings.push(`The work of ${id} was left out of the search for copying: ${messageOf(error)}`);
  if (!pairs) {
    // A run that is cut short must not leave the new findings under the old digest.
    store.writeState({ ...state, searched: undefined });
    pairs =
      entrants.length < 2
        ? []
        : await (await classOnDemand.copying()).findCopying(entrants, course, exercises, onUnread);
    if (roster) {
      const { findOthersVariants } = await classOnDemand.othersVariants();
      const found = await findOthersVariants(imported, store).catch((error) => {
        imported.warnings.push(`Answers were not compared with others' variants: ${messageOf(error)}`);
        return [];
      });
      pairs.unshift(...found);
    }
    store.write(PAIRS_FILE, JSON.stringify(pairs));
    state.searched = searched;
  }
  const names = new Map(state.students.map(({ id, name }) => [id, name === id ? id : `${name} (${id})`]));
  store.write("similar.csv", similarCsv(pairs));
  store.write(
    "similar.html",
    similarPage(pairs, (id) => names.get(id) ?? id),
  );
  return pairs;
}
