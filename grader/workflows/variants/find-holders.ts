/** Finds whose variants some handed-in work is to be marked on. */

import { GradeError } from "../../core/errors.ts";
import type { Holder, StoredVariants, Variants } from "../../course/variants/variant.ts";
import { foldId, foldName, type Ids, indexBy, isPlatformsOwn, nameSpellings } from "../class/identity.ts";

const isOfAnyKind = (kind: string): boolean => kind === "folder" || kind === "unrecorded";

/** A roster's `id` may be a number, a login or an email. A platform's own number matches only its like. */
const canMatch = (kind: string, listed: string): boolean =>
  kind === listed || isOfAnyKind(kind) || (!isPlatformsOwn(kind) && !isPlatformsOwn(listed));

/** Gives a function that finds a student on the roster, or the members of a team. Where it is unsure, it finds no one. */
export function holderFinder(holders: Holder[]): (ids: Ids) => Holder[] {
  const byId = indexBy(holders, ({ ids }) => ids.map(([, id]) => foldId(id)));
  const byName = indexBy(holders, ({ name }) => nameSpellings(name));
  const byTeam = indexBy(holders, ({ team = "" }) => [foldName(team)]);
  return ({ name = "", group = "", ...others }) => {
    const ids = Object.entries(others).filter((entry): entry is [string, string] => Boolean(entry[1]));
    const found = ids.flatMap(([kind, id]) =>
      byId(foldId(id)).filter((holder) =>
        holder.ids.some(([listed, own]) => foldId(own) === foldId(id) && canMatch(kind, listed)),
      ),
    );
    if (found.length > 0) return new Set(found).size === 1 ? [found[0]] : [];
    const team = byTeam(foldName(group || name));
    if (team.length > 0) return team;
    // A name counts only where no id of the same kind says that this is someone else.
    const [namesake, another] = byName(foldName(name));
    if (!namesake || another) return [];
    return namesake.ids.some(([listed]) => ids.some(([kind]) => kind === listed)) ? [] : [namesake];
  };
}

/** The different sets of variants that some people hold. There is one, unless they are a team that the roster did not name. */
export function variantsHeldBy(stored: StoredVariants, holders: Holder[], exercises: string[]): Variants[] {
  const varied = exercises.filter((id) => stored.holders.some(({ variants }) => variants[id]));
  if (varied.length === 0) return [{}];
  const able = holders.filter(({ variants }) => varied.every((id) => variants[id]));
  if (able.length === 0)
    throw new GradeError(
      "This student fits no one on the release's roster, or more than one, so their numbers are not known. " +
        "If they have a row, add to it the id by which they handed in, and release again into the same folder. " +
        "If they have none, they were never given numbers: add a row, release again, and give them the new edition to work from.",
    );
  const sets = new Map(able.map(({ variants }) => [varied.map((id) => variants[id]).join(), variants]));
  return [...sets.keys()].sort().map((key) => {
    const names = sets.get(key) as Holder["variants"];
    return Object.fromEntries(varied.map((id) => [id, stored.read(id, names[id])]));
  });
}
