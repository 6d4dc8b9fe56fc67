import { remember } from "../../../core/memo.ts";
import type { Student } from "../platforms/platform.ts";

const fold = (text: string): string =>
  text.normalize().trim().toLowerCase().replace(/^'/, "").replace(/\s+/g, " ");

/** A spreadsheet takes an id for a number, drops its leading zeros, and may add `.0`. */
const foldId = (id: string): string => fold(id).replace(/^0*(\d+)(?:[.,]0)?$/, "$1");

/** A name's letters alone, as Canvas writes `Okafor, Ada` in a download: `okaforada`. */
const runTogether = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, "");

/** Gives the students that a cell can mean: by exact id, else by id as a spreadsheet leaves it, else by email or name. */
export function studentFinder<Found extends Student>(students: Found[]): (cell: string) => Found[] {
  const indexBy = (keys: (student: Found) => (string | undefined)[]): Map<string, Found[]> => {
    const index = new Map<string, Found[]>();
    for (const student of students) {
      for (const key of new Set(keys(student))) if (key) remember(index, key, () => []).push(student);
    }
    return index;
  };
  const exact = indexBy(({ id }) => [id]);
  const byId = indexBy(({ id }) => [foldId(id)]);
  const byName = indexBy(({ name, email = "" }) => [fold(name), fold(email)]);
  const byLetters = indexBy(({ name }) => [runTogether(name)]);
  const inEitherOrder = (cell: string): Found[] => {
    const surnameFirst = cell.trim().replace(/^(.+)\s+(\S+)$/, "$2 $1");
    return [...new Set([cell, surnameFirst].flatMap((name) => byLetters.get(runTogether(name)) ?? []))];
  };
  return (cell) =>
    exact.get(cell.trim()) ?? byId.get(foldId(cell)) ?? byName.get(fold(cell)) ?? inEitherOrder(cell);
}
