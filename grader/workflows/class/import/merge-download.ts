import { type Identity, identityKey, indexBy } from "../identity.ts";
import type { Attempt, BatchState, Enrolment } from "../state.ts";
import type { Store } from "../store.ts";
import { addAttempt } from "./choose-attempt.ts";
import type { Download } from "./download.ts";
import { keepHandIn } from "./keep-files.ts";

export interface Merge {
  store: Store;
  state: BatchState;
  studentOf(identity: Identity): Enrolment;
  /** The download's attempts count, whatever came before. */
  replace?: boolean;
}

/** Keeps every attempt's files. Gives the students who keep a later attempt than any in this download. */
export function mergeDownload(download: Download, { store, state, studentOf, replace }: Merge): Enrolment[] {
  const { source, layout, handIns, downloadedAt } = download;
  const handInsOf = indexBy(handIns, ({ student }) => [identityKey(student)]);
  const [arrived, upToDate] = [new Set<Enrolment>(), new Set<Enrolment>()];
  for (const handIn of handIns) {
    const student = studentOf(handIn.student);
    const attempt: Attempt = {
      ...keepHandIn(store, student.key, handIn),
      source,
      layout: layout.name,
      entries: handIn.parts.map(({ entry, as, attachment }) => ({ name: entry.name, as, attachment })),
      order: handIn.order,
      downloadedAt,
      late: handIn.late,
      handedIn: handIn.handedIn,
      hadOthers: handInsOf(identityKey(handIn.student)).length > 1,
    };
    arrived.add(student);
    if (addAttempt(student, attempt, replace && !attempt.isEmpty)) upToDate.add(student);
  }
  const from = `${source}: `;
  state.strays = [
    ...state.strays.filter((stray) => !stray.startsWith(from)),
    ...download.strays.map((stray) => from + stray),
  ];
  state.sources = [...new Set([...state.sources, source, ...download.outputs])];
  return [...arrived].filter((student) => !upToDate.has(student));
}
