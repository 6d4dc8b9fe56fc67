/**
 * Work that is made of common pieces, but of the same ones in the same order. Each piece is weighed by how seldom the
 * class writes it there, and a pair is found if copying explains the two works far better than chance does.
 */

import { countBelow } from "../../../../reference/numerics/arrays.ts";
import { remember } from "../../../core/memo.ts";
import { type Pieces, runHashes } from "./pieces.ts";
import { mostSharers, type Overlap, overlapsOf } from "./shared-prints.ts";

export interface WholeRule {
  /** Shorter work is never compared. */
  least: number;
  /** Two works are compared only if they share a rare run of pieces, of one of these lengths. */
  runs: number[];
}

/** The share of a work that a copier is taken to leave as it is. */
const KEPT = 0.8;
const CHANGE_BITS = Math.log2(1 - KEPT);
/** If students wrote independently, fewer than about one class in this many would have a false pair. */
const CLASSES_PER_FALSE_PAIR = 100;
/** A work that is fairly like this many others, of a sample of the class, is not listed. */
const SCHOOL = 2;
const MOST_BYSTANDERS = 300;
/** How many pieces before one are used to predict it. The longer see through a template that a part of the class was given. */
const CONTEXTS = [1, 4, 16];

const distinct = (hashes: Uint32Array): Uint32Array =>
  hashes.toSorted().filter((hash, at, sorted) => hash !== sorted[at - 1]);

/** Gives a function that says, for each piece of a work, how often the class has the run of this length that ends there. */
function runCounter(works: Pieces[], length: number): (work: Pieces) => Uint32Array {
  const all = new Uint32Array(works.reduce((sum, work) => sum + work.length, 0));
  let filled = 0;
  for (const work of works) {
    all.set(runHashes(work, length), filled);
    filled += work.length;
  }
  all.sort();
  return (work) => runHashes(work, length).map((hash) => countBelow(all, hash + 1) - countBelow(all, hash));
}

/** Gives a function that says, for each piece of a work, how many bits of evidence it is to find that piece in another. */
function evidenceIn(works: Pieces[]): (work: Pieces) => Float64Array {
  const counters = new Map<number, ReturnType<typeof runCounter>>();
  const countsOf = (work: Pieces, length: number): Uint32Array =>
    remember(counters, length, () => runCounter(works, length))(work);
  const most = mostSharers(works.length);
  return (work) => {
    const chances = new Float64Array(work.length);
    chances[0] = countsOf(work.subarray(0, 1), 2)[0] / works.length;
    for (const context of CONTEXTS) {
      const [before, whole] = [countsOf(work, context), countsOf(work, context + 1)];
      // A long context that few share predicts only the pair itself.
      for (let at = 1; at < work.length; at++)
        if (context === 1 || before[at - 1] > most)
          chances[at] = Math.max(chances[at], whole[at] / before[at - 1]);
    }
    return chances.map((chance) => Math.log2(KEPT / chance + 1 - KEPT));
  };
}

/** Whether the evidence that `copy` was made from `source` reaches `enough` bits, on their best alignment. */
function reaches(enough: number, copy: Pieces, bits: Float64Array, source: Pieces): boolean {
  const inSource = new Set(source);
  const atMost = bits.reduce((sum, own, at) => sum + (inSource.has(copy[at]) ? own : CHANGE_BITS), 0);
  if (atMost < enough) return false;
  const best = Float64Array.from({ length: source.length + 1 }, (_, dropped) => dropped * CHANGE_BITS);
  for (const [at, piece] of copy.entries()) {
    let diagonal = best[0];
    best[0] += CHANGE_BITS;
    for (let end = 1; end <= source.length; end++) {
      const paired = diagonal + (piece === source[end - 1] ? bits[at] : CHANGE_BITS);
      diagonal = best[end];
      best[end] = Math.max(paired, diagonal + CHANGE_BITS, best[end - 1] + CHANGE_BITS);
    }
  }
  return best[source.length] >= enough;
}

/** For each work, the few later ones with which it shares the most rare runs. That keeps the search linear. */
function* nearestPairs(works: Pieces[], { least, runs }: WholeRule): Generator<Overlap> {
  const most = mostSharers(works.length);
  const prints = works.map((work) => {
    // A long run overlaps its neighbours almost wholly, so a sample will do.
    const sampled = (length: number) =>
      runHashes(work, length).filter((hash) => hash % Math.ceil(length / 6) === 0);
    return distinct(
      Uint32Array.from(work.length < least ? [] : runs.flatMap((length) => [...sampled(length)])),
    );
  });
  let own: Overlap[] = [];
  const nearest = (): Overlap[] => own.sort((a, b) => b.shared - a.shared).slice(0, most);
  for (const overlap of overlapsOf(prints, most, 1).overlaps) {
    if (overlap.first !== own[0]?.first) {
      yield* nearest();
      own = [];
    }
    own.push(overlap);
  }
  yield* nearest();
}

/** The pairs of works, by their indices, that are too alike as wholes for a class of this size. Known ones are passed over. */
export function* unlikelyWholes(
  works: Pieces[],
  rule: WholeRule,
  isKnown: (pair: Overlap) => boolean = () => false,
): Generator<Overlap> {
  const weigh = evidenceIn(works);
  const weighed = new Map<number, Float64Array>();
  const follows = (copy: number, source: number, enough: number): boolean =>
    reaches(
      enough,
      works[copy],
      remember(weighed, copy, () => weigh(works[copy])),
      works[source],
    );

  // Students who share a style or a template do not choose independently. It shows as a likeness to others too.
  const step = Math.ceil(works.length / MOST_BYSTANDERS);
  const bystanders = [...works.keys()].filter((index) => index % step === 0);
  function isOfASchool(work: number, partner: number): boolean {
    let alike = 0;
    return bystanders.some(
      (other) =>
        other !== work &&
        other !== partner &&
        follows(work, other, Math.log2(bystanders.length)) &&
        ++alike === SCHOOL,
    );
  }

  const enough = Math.log2((CLASSES_PER_FALSE_PAIR * works.length ** 2) / 2);
  for (const pair of nearestPairs(works, rule)) {
    const { first, second } = pair;
    if (isKnown(pair) || !follows(first, second, enough) || !follows(second, first, enough)) continue;
    if (!isOfASchool(first, second) && !isOfASchool(second, first)) yield pair;
  }
}
