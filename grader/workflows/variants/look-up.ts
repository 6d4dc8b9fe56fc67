/** How an edition finds a student's variants without holding the roster. */

import { pbkdf2Sync } from "node:crypto";
import { GradeError } from "../../core/errors.ts";
import { digest } from "../../core/hash.ts";
import type { Holder, VariantLookUp } from "../../course/variants/variant.ts";
import { foldId, indexBy, isPlatformsOwn } from "../class/identity.ts";

/** Each check by a student pays for one hash, and a search through all possible ids pays for each. */
const ROUNDS = 4000;

const hashOf = (id: string, salt: string): string =>
  pbkdf2Sync(foldId(id), salt, ROUNDS, 12, "sha256").toString("hex");

export function lookUpOf(title: string, exercises: string[], holders: Holder[]): VariantLookUp {
  const salt = digest([title, exercises]);
  const namesOf = ({ variants }: Holder): string[] => exercises.map((id) => variants[id]);
  const spellings = ({ ids, team }: Holder, isSecond: boolean): string[] =>
    [
      ...ids.filter(([kind]) => isPlatformsOwn(kind) === isSecond).map(([, id]) => id),
      ...(isSecond && team ? [team] : []),
    ].map(foldId);
  const [first, second] = [false, true].map((isSecond) =>
    indexBy(holders, (one) => spellings(one, isSecond)),
  );
  const all = new Set(holders.flatMap((one) => [...spellings(one, false), ...spellings(one, true)]));
  const students = [...all].flatMap((id): [string, string[]][] => {
    // A platform's own number gives way to another student's id. What is still unclear finds no one.
    const [holder, ...others] = first(id).length > 0 ? first(id) : second(id);
    const isClear = others.every((other) => `${namesOf(other)}` === `${namesOf(holder)}`);
    return isClear ? [[hashOf(id, salt), namesOf(holder)]] : [];
  });
  // In the order of the hashes, which says nothing of the roster's.
  return { salt, exercises, students: Object.fromEntries(students.sort(([a], [b]) => (a < b ? -1 : 1))) };
}

/** The names of a student's variants, by the id of the exercise. */
export function lookUp(
  { salt, exercises, students }: VariantLookUp,
  student: string,
): Record<string, string> {
  const names = students[hashOf(student, salt)];
  if (names) return Object.fromEntries(exercises.map((id, index) => [id, names[index]]));
  throw new GradeError(
    `This course has no numbers for the student "${student}". Give --student your student number or your email, or ask your instructor to add you.`,
  );
}
