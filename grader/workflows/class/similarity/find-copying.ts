/** Evidence that two students' work has one source. It is for a person to weigh, and never changes a mark. */

import { WinnowFilter } from "@dodona/dolos-core";
import { remember } from "../../../core/memo.ts";
import { shorten } from "../../../core/words.ts";
import type { Course, ExerciseSummary } from "../../../course/course.ts";
import { copiedNumbers, type Sketch, sketchesOf } from "./draws-sketch.ts";
import type { Passage } from "./passages.ts";
import { codePieces, type Pieces, prosePieces } from "./pieces.ts";
import { givenWork, type Work, withWork } from "./read-work.ts";
import { mostSharers, type Overlap, overlapsOf } from "./shared-prints.ts";
import { unlikelyWholes, type WholeRule } from "./unlikely-whole.ts";

export interface Entrant {
  id: string;
  /** Their files. */
  folder: string;
  /** Those with the same team may share work. */
  team?: string;
}

export interface Excerpt {
  place: string;
  text: string;
}

export interface SimilarPair {
  student: string;
  other: string;
  reason: string;
  /** The student's side, then the other's. */
  evidence: [Excerpt[], Excerpt[]];
}

/**
 * A print is the hash of `run` tokens, and Dolos's winnowing keeps at least one in each `window`. A pair is listed if it has
 * `enough` rare prints in common, or `least` that are also most of the rare prints that one of the two has.
 */
const RULES = {
  code: { run: 24, window: 6, least: 20, enough: 100, reason: "code that is alike after renaming" },
  prose: { run: 8, window: 3, least: 10, enough: 16, reason: "the same prose" },
};
const MOSTLY = 0.65;
/** Common lines can add up to an uncommon whole: a few rare prints will do, if long work is otherwise the same too. */
const WHOLE = { rarePrints: 4, prints: 60, share: 0.9 };
type Medium = keyof typeof RULES;
const MEDIA = Object.keys(RULES) as Medium[];

const WHOLE_RULES: Record<Medium, WholeRule> = {
  code: { least: 15, runs: [3, 6] },
  prose: { least: 30, runs: [12, 24] },
};

const piecesOf = (passages: Passage[], medium: Medium): Pieces =>
  Uint32Array.from(passages.flatMap(medium === "code" ? codePieces : prosePieces));

const MOST_EXCERPTS = 5;
const LONGEST_EXCERPT = 3000;
const MOST_NUMBERS_SHOWN = 12;

const printsIn = ({ tokens }: Passage, medium: Medium, window = RULES[medium].window) =>
  new WinnowFilter(RULES[medium].run, window).fingerprints(tokens);

const printSet = (passages: Passage[], medium: Medium, window?: number): Set<number> =>
  new Set(passages.flatMap((passage) => printsIn(passage, medium, window).map(({ hash }) => hash)));

/** The longest runs of lines that hold these prints, in the order of the work. */
function excerptsOf(passages: Passage[], medium: Medium, isShared: (print: number) => boolean): Excerpt[] {
  const excerpts = passages.flatMap((passage) => {
    const spans: [from: number, to: number][] = [];
    for (const { start, stop } of printsIn(passage, medium).filter(({ hash }) => isShared(hash))) {
      const [last, from, to] = [spans.at(-1), passage.lineOf[start], passage.lineOf[stop]];
      if (last && from <= last[1] + 2) last[1] = to;
      else spans.push([from, to]);
    }
    return spans.map(([from, to]) => ({
      place: `${passage.place}, line ${from + 1}`,
      text: shorten(passage.lines.slice(from, to + 1).join("\n"), LONGEST_EXCERPT),
    }));
  });
  const longest = new Set(excerpts.toSorted((a, b) => b.text.length - a.text.length).slice(0, MOST_EXCERPTS));
  return excerpts.filter((excerpt) => longest.has(excerpt));
}

/** What is kept of a student's work while the rest of the class is read. */
interface Digest extends Entrant, Record<Medium, Uint32Array> {
  pieces: Record<Medium, Pieces>;
  sketches: (Sketch & { path: string })[];
}

function isSameWhole(first: Uint32Array, second: Uint32Array): boolean {
  const others = new Set(second);
  const shared = first.filter((print) => others.has(print)).length;
  return shared >= Math.max(WHOLE.prints, WHOLE.share * Math.max(first.length, second.length));
}

/** The pairs that are alike in one medium, each with which of the prints that they share show it. */
function* alikeIn(
  digests: Digest[],
  medium: Medium,
): Generator<{ a: Digest; b: Digest; isEvidence(print: number): boolean }> {
  const { least, enough } = RULES[medium];
  const { overlaps, isRare } = overlapsOf(
    digests.map((digest) => digest[medium]),
    mostSharers(digests.length),
    WHOLE.rarePrints,
  );
  const found = new Set<string>();
  for (const { first, second, shared, share } of overlaps) {
    const [a, b] = [digests[first], digests[second]];
    const isAlike =
      shared >= enough || (shared >= least && share >= MOSTLY) || isSameWhole(a[medium], b[medium]);
    if (!isAlike) continue;
    found.add(`${first} ${second}`);
    yield { a, b, isEvidence: isRare };
  }
  const works = digests.map(({ pieces }) => pieces[medium]);
  const isFound = ({ first, second }: Overlap): boolean => found.has(`${first} ${second}`);
  for (const { first, second } of unlikelyWholes(works, WHOLE_RULES[medium], isFound))
    yield { a: digests[first], b: digests[second], isEvidence: () => true };
}

const areApart = (a: Entrant, b: Entrant): boolean =>
  a.id !== b.id && (a.team === undefined || a.team !== b.team);

function sameDraws(digests: Digest[]): SimilarPair[] {
  const sketches = digests.flatMap((owner) => owner.sketches.map((sketch) => ({ ...sketch, owner })));
  const { overlaps } = overlapsOf(
    sketches.map(({ hashes }) => Uint32Array.from(new Set(hashes))),
    mostSharers(digests.length),
    2,
  );
  const pairs = new Map<string, SimilarPair>();
  for (const { first, second } of overlaps) {
    const [a, b] = [sketches[first], sketches[second]];
    const numbers = areApart(a.owner, b.owner) ? copiedNumbers(a, b) : [];
    if (numbers.length === 0) continue;
    const side = (own: typeof a, other: typeof a): Excerpt[] => [
      {
        place: `${own.path}, some of the numbers`,
        text: copiedNumbers(own, other).slice(0, MOST_NUMBERS_SHOWN).join("\n"),
      },
    ];
    remember(
      pairs,
      JSON.stringify([a.owner.id, b.owner.id]),
      (): SimilarPair => ({
        student: a.owner.id,
        other: b.owner.id,
        reason: "the same draws",
        evidence: [side(a, b), side(b, a)],
      }),
    );
  }
  return [...pairs.values()];
}

/**
 * The pairs of students whose work on these exercises is more alike than the course and common practice explain.
 * Work that cannot be read is left out.
 */
export async function findCopying(
  entrants: Entrant[],
  course: Course,
  exercises: ExerciseSummary[],
  onUnread: (entrant: Entrant, error: unknown) => void = () => {},
): Promise<SimilarPair[]> {
  const given = await givenWork(course, exercises);
  const givenPrints = { code: printSet(given.code, "code", 1), prose: printSet(given.prose, "prose", 1) };
  const givenPieces = {
    code: new Set(piecesOf(given.code, "code")),
    prose: new Set(piecesOf(given.prose, "prose")),
  };
  const read = <Output>({ folder }: Entrant, use: (work: Work) => Output) =>
    withWork(folder, course, exercises, use);
  const digests: Digest[] = [];
  for (const entrant of entrants) {
    digests.push(
      await read(entrant, (work) => {
        const [code, prose] = MEDIA.map((medium) =>
          Uint32Array.from(printSet(work[medium], medium)).filter((print) => !givenPrints[medium].has(print)),
        );
        const sketches = work.tables.flatMap(({ path, text }) =>
          sketchesOf(text()).map((sketch) => ({ ...sketch, path })),
        );
        const own = (medium: Medium): Pieces =>
          piecesOf(work[medium], medium).filter((piece) => !givenPieces[medium].has(piece));
        return { ...entrant, code, prose, pieces: { code: own("code"), prose: own("prose") }, sketches };
      }).catch((error): Digest => {
        onUnread(entrant, error);
        const nothing = { code: new Uint32Array(), prose: new Uint32Array() };
        return { ...entrant, ...nothing, pieces: nothing, sketches: [] };
      }),
    );
  }

  const pairs = sameDraws(digests);
  for (const medium of MEDIA) {
    for (const { a, b, isEvidence } of alikeIn(digests, medium)) {
      if (!areApart(a, b)) continue;
      const side = (own: Digest, other: Digest): Promise<Excerpt[]> => {
        const shared = new Set(other[medium].filter(isEvidence));
        return read(own, (work) => excerptsOf(work[medium], medium, (print) => shared.has(print)));
      };
      const { reason } = RULES[medium];
      pairs.push({ student: a.id, other: b.id, reason, evidence: [await side(a, b), await side(b, a)] });
    }
  }
  return pairs.sort((a, b) => a.student.localeCompare(b.student) || a.other.localeCompare(b.other));
}
