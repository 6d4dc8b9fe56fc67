/** Which file holds an exercise's work. docs/submissions.md states the rule. */

import { posix } from "node:path";
import type { Notice } from "../../schemas/result.ts";
import { compareBy } from "../core/compare-by.ts";
import { normaliseName } from "../core/names.ts";
import type { SourceFile, WriteUp } from "../core/source-file.ts";
import type { DefinedNames } from "./defined-names.ts";
import { copyNumber, isSetAside } from "./file-names.ts";
import { codeOf, loads } from "./mentions.ts";
import type { Candidate, Wanted } from "./submission.ts";

export interface Source {
  file: SourceFile;
  names: DefinedNames;
  /** The ids of the exercises that its name gives. */
  namedFor: string[];
  /** The real folder that the file's path is relative to, and the part of it that the file may see. */
  root: string;
  top: string;
  /** It came out of a zip that `grade pack` made, and so is a copy of the work as it once was. */
  isPacked?: boolean;
}

interface Contender extends Candidate {
  isZipped: boolean;
  isNamedForAnother: boolean;
}

/** Beyond these, candidates are not compared in pairs. */
const MOST_COMPARED = 12;

/** They make a file a candidate but play no part in its rank, so that prose never decides which code is marked. */
export const filledWriteUps = (file: SourceFile): WriteUp[] =>
  ((file.language && file.writeUps) || []).filter(({ markdown, outputs }) => markdown || outputs.length > 0);

const textOf = (file: SourceFile) => (file.language ? codeOf(file) : file.text).trim();

const isHelperOf = (helper: SourceFile, main: SourceFile) =>
  helper.language !== undefined && main.language !== undefined && loads(main, helper);

/** It has only placeholders for the tasks that it shares with the others. */
function isPartlyFilled({ answered, taskNames }: Contender, others: Contender[]): boolean {
  const shared = taskNames.filter((name) => others.some((other) => other.answered.includes(name)));
  return shared.length > 0 && !shared.some((name) => answered.includes(name));
}

function ranked(contenders: Contender[], compared: Contender[]): Contender[] {
  const others = (one: Contender): Contender[] => compared.filter((other) => other !== one);
  const helpers = contenders.filter((one) =>
    others(one).some((main) => main.answered.length > 0 && isHelperOf(one.file, main.file)),
  );
  const bestFirst = compareBy<Contender>(
    ({ isPacked = false }) => isPacked,
    ({ answered }) => answered.length === 0,
    // A partly filled starter goes last, so that its placeholders hide no real answer.
    (one) => isPartlyFilled(one, others(one)),
    ({ named }) => !named,
    (one) => helpers.includes(one),
    ({ file }) => isSetAside(file.path),
    ({ answered }) => -answered.length,
    ({ isZipped }) => isZipped,
    ({ file }) => file.path.split("/").length,
    ({ file }) => -copyNumber(file.path),
  );
  return contenders.toSorted((a, b) => bestFirst(a, b) || (a.file.path < b.file.path ? -1 : 1));
}

/** Code and YAML are no rivals: code wins, and the marking says so. */
function areRivals({ file: a }: Contender, { file: b }: Contender): boolean {
  if (!a.language !== !b.language || textOf(a) === textOf(b)) return false;
  return !isHelperOf(a, b) && !isHelperOf(b, a);
}

function rivalries(contenders: Contender[]): Notice[] {
  return contenders.flatMap((loser, at) => {
    const betters = contenders.slice(0, at);
    if (loser.isPacked && !betters[0]?.isPacked) return [];
    if (betters.some(({ file }) => textOf(file) === textOf(loser.file))) return [];
    const shared = ({ answered }: Contender) => answered.filter((name) => loser.answered.includes(name));
    const winner = betters.find((better) => shared(better).length > 0 && areRivals(better, loser));
    // Another exercise's file may well reuse a function, and is not one to remove.
    if (!winner || (winner.named && loser.isNamedForAnother)) return [];
    const [first, second] = [winner.file.path, loser.file.path];
    const message =
      `Both ${first} and ${second} answer ${shared(winner).join(", ")}. The one marked is ${first}. ` +
      "If that is the wrong one, remove it.";
    return [{ kind: "several-candidates" as const, message, place: { file: first } }];
  });
}

/** A packed file gives way to its original, and to any other files that answer all that it does. */
function isOutdated({ isPacked, file, answered }: Contender, all: Contender[]): boolean {
  const others = isPacked ? all.filter((other) => !other.isPacked) : [];
  if (others.length === 0) return false;
  const writtenElsewhere = others.flatMap((other) => filledWriteUps(other.file));
  return (
    others.some((other) => posix.basename(other.file.path) === posix.basename(file.path)) ||
    (answered.every((name) => others.some((other) => other.answered.includes(name))) &&
      filledWriteUps(file).every(({ task }) => writtenElsewhere.some((other) => other.task === task)))
  );
}

/** The files that may hold an exercise's work, best first. */
export function rankCandidates(
  sources: Source[],
  exercise: Wanted,
): { candidates: Candidate[]; notices: Notice[] } {
  const tasks = exercise.tasks.map(({ name }) => ({ name, key: normaliseName(name) }));
  const contenders = sources
    .map(({ file, names, namedFor, top, isPacked }) => ({
      file,
      named: namedFor.includes(exercise.id),
      isNamedForAnother: namedFor.length > 0 && !namedFor.includes(exercise.id),
      taskNames: tasks.filter(({ key }) => names.has(key)).map(({ name }) => name),
      answered: tasks.filter(({ key }) => names.get(key)).map(({ name }) => name),
      isZipped: top !== ".",
      isPacked,
    }))
    .filter(
      ({ file, named, taskNames }) =>
        named ||
        taskNames.length > 0 ||
        filledWriteUps(file).some(({ task }) => tasks.some(({ key }) => key === task)),
    );
  const current = contenders.filter((contender) => !isOutdated(contender, contenders));
  const roughly = ranked(current, []);
  const compared = roughly.slice(0, MOST_COMPARED);
  const best = [...ranked(compared, compared), ...roughly.slice(MOST_COMPARED)];
  return {
    candidates: best.map(({ isZipped: _isZipped, isNamedForAnother: _another, ...candidate }) => candidate),
    notices: rivalries(best.slice(0, MOST_COMPARED)),
  };
}
