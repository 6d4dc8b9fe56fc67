/** Gives everyone on a roster a variant of each exercise that has them. What was given before never changes. */

import { GradeError } from "../../core/errors.ts";
import type { Interpreters } from "../../core/language.ts";
import { countOf, listOf } from "../../core/words.ts";
import type { Course } from "../../course/course.ts";
import { hasVariants } from "../../course/variants/open.ts";
import { type Holder, nameOf, type Variant, type VariantLookUp } from "../../course/variants/variant.ts";
import { createGrader, type Grader } from "../../marking/grader.ts";
import { seedFor } from "../../marking/seeds.ts";
import type { Threads } from "../author/verify/threads.ts";
import { foldId, indexBy } from "../class/identity.ts";
import { lookUpOf } from "./look-up.ts";
import { type Listed, readRoster } from "./read-roster.ts";
import { hasStoredVariants, readVariants, withStoredVariants, writeVariants } from "./store.ts";
import {
  type CheckElsewhere,
  type Checked,
  checkEach,
  checkedVariants,
  classSeries,
  describeRefusal,
  noUsableVariant,
} from "./usable.ts";

/** How many variants of one exercise a class has at most, where the key is cheap and where it is costly. */
export const MOST_VARIANTS = { cheap: 500, costly: 8 };

export interface VariantsRequest {
  course: Course;
  ids: string[];
  /** The file. Without one, the release keeps the students that it has. */
  roster?: string;
  folder: string;
  interpreters: Interpreters;
  /** Without them, every variant is checked on this thread. */
  threads?: Threads;
}

export interface ReleasedVariants {
  /** It gives each of `variants` by name. */
  course: Course;
  /** The names in use, by the id of the exercise. */
  variants: Record<string, string[]>;
  lookUp?: VariantLookUp;
  /** For the instructor. */
  lines: string[];
}

const keysOf = ({ ids }: Listed): string[] => ids.map(([kind, id]) => `${kind} ${foldId(id)}`);
const labelOf = ({ name, ids }: Listed): string => name || ids[0][1];

/** Adds newcomers. Someone who is known by any of their ids keeps their place, and so does someone who has left. */
function enrol(holders: Holder[], roster: Listed[]): void {
  const byKey = new Map(holders.flatMap((holder) => keysOf(holder).map((key) => [key, holder] as const)));
  for (const listed of roster) {
    const found = [...new Set(keysOf(listed).flatMap((key) => byKey.get(key) ?? []))];
    if (found.length > 1)
      throw new GradeError(
        `In the roster, ${labelOf(listed)} has the ids of both ${listOf(found.map(labelOf))} of the earlier release. Correct the row.`,
      );
    const [holder = { ...listed, ids: [], variants: {} }] = found;
    if (found.length === 0) holders.push(holder);
    holder.ids.push(...listed.ids.filter((_, index) => !byKey.has(keysOf(listed)[index])));
    Object.assign(holder, { name: listed.name || holder.name, team: listed.team ?? holder.team });
    for (const key of keysOf(listed)) byKey.set(key, holder);
  }
}

/** Each team, and each student who is in none. */
function partiesOf(holders: Holder[]): Holder[][] {
  const membersOf = indexBy(holders, ({ team = "" }) => [foldId(team)]);
  return [...new Set(holders.map((holder) => (holder.team ? membersOf(foldId(holder.team)) : [holder])))];
}

/** New usable variants, until there is one for each of `wanted` or the pool is full. */
async function drawMore(
  course: Course,
  grader: Grader,
  id: string,
  pool: Checked[],
  wanted: number,
  elsewhere?: CheckElsewhere,
): Promise<Checked[]> {
  const added: Checked[] = [];
  const stillWanted = (): number => {
    const kind = [...pool, ...added].some(({ isCostly }) => isCostly) ? "costly" : "cheap";
    return Math.min(wanted, MOST_VARIANTS[kind] - pool.length) - added.length;
  };
  if (stillWanted() <= 0) return added;
  let refused: Checked | undefined;
  const known = pool.map(({ variant }) => nameOf(variant));
  const sharing = { elsewhere, stillWanted };
  for await (const checked of checkedVariants(course, grader, id, classSeries(course), known, sharing)) {
    if (checked.problem) refused ??= checked;
    else added.push(checked);
    if (stillWanted() <= 0) break;
  }
  if (pool.length + added.length === 0) throw noUsableVariant(id, refused);
  return added;
}

/** Each party gets one of the least used. The order is shuffled for each exercise, so those who share one seldom share another. */
function deal(id: string, names: string[], parties: Holder[][]): void {
  const uses = new Map(names.map((name) => [name, 0]));
  const heldBy = (party: Holder[]): string | undefined =>
    party.map(({ variants }) => variants[id]).find(Boolean);
  const use = (name: string) => uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const name of parties.flatMap((party) => heldBy(party) ?? [])) use(name);
  const place = ([first]: Holder[]): number => seedFor(0, `${keysOf(first)[0]} ${id}`);
  for (const party of parties.toSorted((a, b) => place(a) - place(b))) {
    const fewest = Math.min(...uses.values());
    const name = heldBy(party) ?? (names.find((one) => uses.get(one) === fewest) as string);
    if (!heldBy(party)) use(name);
    for (const { variants } of party) variants[id] ??= name;
  }
}

const namesIn = (holders: Holder[], id: string): string[] =>
  [...new Set(holders.flatMap(({ variants }) => variants[id] ?? []))].sort();

export async function releaseVariants(request: VariantsRequest): Promise<ReleasedVariants> {
  const { course, roster, folder, interpreters } = request;
  const stored = hasStoredVariants(folder) ? readVariants(folder) : undefined;
  const holders = stored?.holders ?? [];
  const before = holders.length;
  if (roster !== undefined) enrol(holders, await readRoster(roster));
  if (holders.length === 0) return { course, variants: {}, lines: [] };
  const ids = request.ids.filter((id) => hasVariants(course, id) || namesIn(holders, id).length > 0);
  if (ids.length === 0)
    return {
      course,
      variants: {},
      lines: ["None of these exercises has variants, so every student has the same numbers."],
    };

  const parties = partiesOf(holders);
  const added: [string, Variant][] = [];
  const grader = createGrader(course, { interpreters, reuse: true });
  try {
    for (const id of ids) {
      const pool: Checked[] = [];
      const elsewhere = request.threads?.checkerOf(course, id);
      const given = namesIn(holders, id).flatMap((name) => stored?.read(id, name) ?? []);
      const sharing = { elsewhere, stillWanted: () => given.length - pool.length };
      for await (const checked of checkEach(course, grader, id, given.values(), sharing)) pool.push(checked);
      const broken = pool.find(({ problem }) => problem);
      if (broken)
        throw new GradeError(
          `Exercise ${id} no longer works on a variant that has gone out. ${describeRefusal(broken)}`,
        );
      const waiting = parties.filter((party) => party.every(({ variants }) => !variants[id]));
      const fresh = await drawMore(course, grader, id, pool, waiting.length, elsewhere);
      added.push(...fresh.map(({ variant }): [string, Variant] => [id, variant]));
      deal(
        id,
        [...pool, ...fresh].map(({ variant }) => nameOf(variant)),
        parties,
      );
    }
  } finally {
    await grader.close();
  }
  writeVariants(folder, holders, added);

  const variants = Object.fromEntries(ids.map((id) => [id, namesIn(holders, id)]));
  const kept = before > 0 ? ` The ${before} of the earlier release keep theirs.` : "";
  const split = parties.filter((party) => ids.some((id) => namesIn(party, id).length > 1));
  const lines = [
    `${countOf(holders.length, "student")} can start with --student and their id or email.${kept}`,
    ...ids.map((id) => {
      const { length } = variants[id];
      return `Exercise ${id} has ${countOf(length, "variant")}: ${length < parties.length ? "some students share one" : "no two students or teams share one"}.`;
    }),
    ...split.map(
      ([{ team }]) =>
        `The members of ${team} already had different numbers, and keep them. The team may use any one member's.`,
    ),
  ];
  return {
    course: withStoredVariants(course, folder),
    variants,
    lookUp: lookUpOf(course.title, ids, holders),
    lines,
  };
}
