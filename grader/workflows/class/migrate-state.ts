import type { IdKind } from "./identity.ts";
import { type Attempt, type BatchState, type Enrolment, STATE_VERSION } from "./state.ts";

interface EnrolmentVersion1 {
  id: string;
  name: string;
  email?: string;
  key: string;
  attempt?: Omit<Attempt, "entries">;
  /** The digests of earlier attempts. */
  replaced: string[];
}

export interface StateVersion1
  extends Omit<BatchState, "version" | "students" | "formerStudents" | "sources" | "bases"> {
  version: 1;
  students: EnrolmentVersion1[];
  /** The digest of the attempt that each row of the adjustments was written for. */
  adjustedAttempts: Record<string, string>;
}

function kindOf({ id, name, email, attempt }: EnrolmentVersion1): IdKind {
  switch (attempt?.layout) {
    case "Canvas":
      return name === `anon_${id}` ? "canvas-anonymous" : "canvas-user";
    case "Moodle":
      return "moodle-entry";
    case "Blackboard":
      return "login";
    case "Gradescope":
      if (id === email) return "email";
      return id.startsWith("submission_") ? "gradescope-submission" : "student-number";
    default:
      // A name of their own came from a platform, before work by email took its attempt's place.
      return attempt && name === id ? "folder" : "unrecorded";
  }
}

function enrolmentOf(student: EnrolmentVersion1): Enrolment {
  const { id, name, email, key, attempt, replaced } = student;
  const unknown = { source: "", layout: "", entries: [], isEmpty: false, problems: [] };
  return {
    id,
    name,
    key,
    identity: { kind: kindOf(student), id, name, email },
    attempt: attempt && { ...attempt, entries: [] },
    otherAttempts: [...new Set(replaced)]
      .filter((digest) => digest !== attempt?.digest)
      .map((digest) => ({ ...unknown, digest })),
  };
}

export function fromVersion1({ students, adjustedAttempts, ...settings }: StateVersion1): BatchState {
  return {
    ...settings,
    version: STATE_VERSION,
    students: students.map(enrolmentOf),
    formerStudents: [],
    sources: [...new Set(students.flatMap(({ attempt }) => attempt?.source ?? []))],
    bases: Object.fromEntries(Object.entries(adjustedAttempts).map(([key, work]) => [key, { work }])),
  };
}
