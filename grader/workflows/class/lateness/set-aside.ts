/** An earlier attempt can count in place of the last one, which is then set aside. */
import type { Attempt, Enrolment } from "../state.ts";

function makePresent(student: Enrolment, digest: string): void {
  const all = [...student.otherAttempts, student.attempt as Attempt];
  student.attempt = all.find((one) => one.digest === digest);
  student.otherAttempts = all.filter((one) => one !== student.attempt);
}

export function countEarlier(student: Enrolment, digest: string): void {
  student.setAside = student.attempt?.digest;
  makePresent(student, digest);
}

/** Puts the last attempt back. Gives a function that undoes this, unless a newer attempt has come since. */
export function restoreLast(student: Enrolment): () => void {
  const { attempt: earlier, setAside: last } = student;
  if (!earlier || last === undefined) return () => {};
  makePresent(student, last);
  student.setAside = undefined;
  return () => {
    if (student.attempt?.digest === last) countEarlier(student, earlier.digest);
  };
}
