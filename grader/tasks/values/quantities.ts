/** What the words of a name say about the quantity that it stands for. */
import { greekName } from "../../core/words.ts";

/** Summaries of a distribution, each with the other words for it. None is ever taken for another. */
const SUMMARIES: Record<string, string[]> = {
  mean: ["avg", "average", "expectation"],
  median: ["med"],
  mode: [],
  sd: ["std", "stdev", "stddev", "deviation", "se", "stderr", "err", "error", "uncertainty"],
  variance: ["var"],
  covariance: ["cov", "vcov"],
  precision: ["prec"],
  correlation: ["cor", "corr"],
  lower: ["lb", "lwr", "min", "left", "lo", "low"],
  upper: ["ub", "upr", "max", "right", "hi", "high"],
};

const USUAL_WORDS = new Map([
  ["ln", "log"],
  ...Object.entries(SUMMARIES).flatMap(([usual, others]) => others.map((word) => [word, usual] as const)),
]);

/** Words that can mean several things, but never the one that they are listed under. */
const NEVER = new Map([
  ["variance", ["sigma", "scale"]],
  ["precision", ["sigma", "scale"]],
  ["lower", ["width", "halfwidth"]],
  ["upper", ["width", "halfwidth"]],
  ["scale", ["rate"]],
  ["rate", ["scale"]],
]);

/** The words of a name, each in its usual spelling: `slopeStd` has `slope` and `sd`. */
export function wordsOf(name: string): string[] {
  const spaced = name
    .normalize("NFKC")
    .replace(/[α-ω]/g, (letter) => ` ${greekName(letter)} `)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
  const words = spaced.match(/log(?:10|2)(?!\d)|[a-z]+?(?=log(?:10|2))|[a-z]+|\d+(?:\.\d+)?/g) ?? [];
  return words.map((word) => USUAL_WORDS.get(word) ?? word);
}

/**
 * The words of each name in a set. A squared sd is a variance, as in `sigma2`, and the root of a variance is an sd.
 * The 2 is no square where it only numbers the names, as in `sd1, sd2` and `mu2, sigma2`.
 */
export function wordsOfEach(names: string[]): string[][] {
  const all = names.map(wordsOf);
  const allHaveTwo = all.length > 1 && all.every((words) => words.includes("2"));
  const someHaveOne = all.some((words) => words.includes("1"));
  return all.map((words) => {
    const has = (...wanted: string[]): boolean => words.some((word) => wanted.includes(word));
    if (has("sqrt", "root")) return words.map((word) => (word === "variance" ? "sd" : word));
    const isSquared = has("sq", "squared") || (has("2") && !allHaveTwo && (has("1") || !someHaveOne));
    return words.map((word) => (isSquared && (word === "sd" || word === "sigma") ? "variance" : word));
  });
}

const isLog = (word: string): boolean => /^log\d*$/.test(word);
const logOf = (words: string[]): string | undefined => words.find(isLog);
const withoutLog = (words: string[]): string => words.filter((word) => !isLog(word)).join();

/** In one dimension a covariance is a variance, and many call a covariance matrix the variance. */
const summariesIn = (words: string[]): string[] =>
  words
    .filter((word) => Object.hasOwn(SUMMARIES, word))
    .map((word) => word.replace("covariance", "variance"));

/**
 * Whether a name's `words` mean another quantity than a field with these spellings, as `sd` does for `variance`,
 * and `f` for `log_f`. `shared` words are in every name of the answer, and so only say what it is all about.
 */
export function meansAnother(words: string[], shared: string[], spellings: string[][]): boolean {
  const [field] = spellings;
  const own = words.filter((word) => !shared.includes(word));
  const [given, wanted] = [summariesIn(own), summariesIn(field)];
  if (!wanted.some((summary) => summariesIn(words).includes(summary))) {
    if (given.length > 0 && wanted.length > 0) return true;
    const isRuledOut = (word: string) =>
      !words.includes(word) && NEVER.get(word)?.some((other) => own.includes(other));
    if (field.some(isRuledOut)) return true;
  }
  const twins = spellings.filter((spelling) => withoutLog(spelling) === withoutLog(words));
  return twins.length > 0 && twins.every((twin) => logOf(twin) !== logOf(words));
}

export const isSummary = (name: string): boolean => summariesIn(wordsOf(name)).length > 0;
