/**
 * Which entries are in force. An entry stays in force until one that names it replaces it, so two that were made
 * without sight of each other both stay, in whatever order the files are read.
 */
import { remember } from "../../../../core/memo.ts";
import type { BatchState } from "../../state.ts";
import { type Decision, type Entry, type EntryOf, type Subject, subjectKey, withStudents } from "./format.ts";

/** An entry, with the id and the marker of its decision. */
export type Signed<One extends Entry = Entry> = One & Pick<Decision, "id" | "marker">;

export class Ledger {
  private readonly bySubject = new Map<string, Signed[]>();
  private readonly byType = new Map<string, Signed[]>();

  constructor(decisions: Decision[], { formerStudents }: Pick<BatchState, "formerStudents">) {
    const undone = new Set(decisions.flatMap(({ undoes }) => undoes ?? []));
    const became = new Map(formerStudents.map(({ id, became }) => [id, became]));
    const histories = new Map<string, Signed[]>();
    for (const { id, marker, entries } of decisions) {
      for (const written of entries) {
        const entry = withStudents(written, (student) => became.get(student) ?? student);
        remember(histories, subjectKey(entry), () => []).push({ ...entry, id, marker });
      }
    }
    for (const [subject, history] of histories) {
      const live = history.filter(({ id }) => !undone.has(id));
      const replaced = new Set(live.flatMap(({ replaces }) => replaces));
      // Undoing an entry that has since been replaced does not bring back the one before it.
      for (const id of replaced)
        if (undone.has(id))
          for (const earlier of history.find((entry) => entry.id === id)?.replaces ?? [])
            replaced.add(earlier);
      const inForce = live.filter(({ id }) => !replaced.has(id));
      this.bySubject.set(subject, inForce);
      remember(this.byType, history[0].type, () => []).push(...inForce);
    }
  }

  /** The entries in force on one subject. */
  on<About extends Subject>(subject: About): Signed<EntryOf<About["type"]>>[] {
    return (this.bySubject.get(subjectKey(subject)) ?? []) as Signed<EntryOf<About["type"]>>[];
  }

  /** The entries in force on every subject of a type. */
  all<Name extends Entry["type"]>(type: Name): Signed<EntryOf<Name>>[] {
    return (this.byType.get(type) ?? []) as Signed<EntryOf<Name>>[];
  }
}
