import { sha256 } from "../../../core/hash.ts";
import { ID_KINDS, type Identity, identityKey } from "../identity.ts";
import type { BatchState, Enrolment } from "../state.ts";

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** The students of a batch. It keeps the state's lists up to date, and gives no id or key twice. */
export class Roster {
  private readonly byIdentity: Map<string, Enrolment>;
  private readonly ids: Set<string>;
  private readonly keys: Set<string>;

  constructor(private readonly state: Pick<BatchState, "students" | "formerStudents">) {
    const everyone = [...state.students, ...state.formerStudents];
    this.byIdentity = new Map(state.students.map((student) => [identityKey(student.identity), student]));
    this.ids = new Set(everyone.map(({ id }) => id));
    this.keys = new Set(everyone.map(({ key }) => key.toLowerCase()));
  }

  get students(): Enrolment[] {
    return this.state.students;
  }

  find({ kind, id }: Pick<Identity, "kind" | "id">): Enrolment | undefined {
    const unrecorded =
      kind === "folder" ? undefined : this.byIdentity.get(identityKey({ kind: "unrecorded", id }));
    return this.byIdentity.get(identityKey({ kind, id })) ?? unrecorded;
  }

  /** The student of this identity, who is added if they are new. */
  enrol(identity: Identity): Enrolment {
    const known = this.find(identity);
    if (known) return this.knowAs(known, identity);
    const { formerStudents } = this.state;
    const at = formerStudents.findIndex((former) => identityKey(former.identity) === identityKey(identity));
    const student =
      at < 0 ? this.newEnrolment(identity) : { ...formerStudents.splice(at, 1)[0], became: undefined };
    this.students.push(student);
    return this.knowAs(student, identity);
  }

  /** From now on, this identity finds the student. */
  knowAs(student: Enrolment, identity: Identity): Enrolment {
    this.byIdentity.delete(identityKey(student.identity));
    this.byIdentity.set(identityKey(identity), student);
    student.identity = identity;
    return student;
  }

  /** Takes a student who has handed in nothing off the list. */
  retire(student: Enrolment, became?: Enrolment): void {
    this.students.splice(this.students.indexOf(student), 1);
    this.byIdentity.delete(identityKey(student.identity));
    this.state.formerStudents.push({ ...student, became: became?.id });
    if (became) became.published ??= student.published;
  }

  private newEnrolment(identity: Identity): Enrolment {
    let { id } = identity;
    while (this.ids.has(id)) id = `${id} (${ID_KINDS[identity.kind]})`;
    const safe = id.replace(/[^\p{L}\p{N} @_.+-]|^[ .-]|[ .]$/gu, "_").slice(0, 60);
    // Some file systems ignore case, so two keys must differ by more than that.
    const isFit =
      safe === id && safe !== "" && !WINDOWS_DEVICE.test(safe) && !this.keys.has(safe.toLowerCase());
    const key = isFit ? safe : `${safe.replaceAll(".", "_")}-${sha256(id).slice(0, 8)}`;
    this.ids.add(id);
    this.keys.add(key.toLowerCase());
    return { id, name: identity.name, key, identity, otherAttempts: [] };
  }
}
