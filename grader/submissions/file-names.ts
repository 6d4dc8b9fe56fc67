/** What a file's name says about it. */
import { posix } from "node:path";
import { remember } from "../core/memo.ts";
import { normaliseName } from "../core/names.ts";
import type { Wanted } from "./submission.ts";

const GAP = String.raw`[\s._-]`;
const EXERCISE = `(?:exercise|exer|ex|problem|question|task|q)`;
const SHEET = `(?:sheet|homework|hw|ps)`;
const COPY_SUFFIX = /(?: ?\((\d{1,4})\)|(?<=\D|\d[._]\d{1,3}|(?:sheet|hw).?\d)-(\d))$/;
/** Canvas numbers a copy before the first dot: `exercise-2-1.3.py` is a copy of `exercise-2.3.py`. */
const SUFFIX_BEFORE_DOT = new RegExp(String.raw`((?<![a-z])${EXERCISE}${GAP}?\d+)(-\d)(\.\d.*)$`);
const SET_ASIDE = /(?<![a-z])(?:old|backup|bak|draft|copy|starter|template|scratch|tests?)(?![a-z])/i;

/** A file's name in lower case, without its folders and extension. */
export const stemOf = (path: string): string =>
  posix
    .basename(path)
    .toLowerCase()
    .replace(/(?:\.(?:py|r|ya?ml|ipynb))?\.[a-z]+$/, "");

/** The stem, with a copy's number at its end. */
const copyStemOf = (path: string): string => stemOf(path).replace(SUFFIX_BEFORE_DOT, "$1$3$2");

const literally = (text: string) => text.toLowerCase().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function idPattern(id: string): RegExp {
  const parts = id.split(".").map(literally);
  const forms = [
    `(?:^|(?<![a-z])${EXERCISE}${GAP}{0,3})${parts.join(GAP)}`,
    `(?<![a-z])${SHEET}${GAP}?${parts.join(`${GAP}{0,3}${EXERCISE}${GAP}?`)}`,
    // After other words only the dotted form is plain enough: chain_2_1 is no exercise.
    ...(parts.length > 1 ? [String.raw`(?:[\s_-]|${SHEET})${literally(id)}`] : []),
  ];
  return new RegExp(String.raw`(?:${forms.join("|")})(?!${/\d$/.test(id) ? "" : "[a-z]|"}\d|\.\d)`);
}

const idPatterns = new Map<string, RegExp>();

/** Those of the exercises that a file is named for. */
export function namesakesOf<Exercise extends Wanted>(path: string, exercises: Exercise[]): Exercise[] {
  const stem = copyStemOf(path);
  const words = normaliseName(stem.replace(COPY_SUFFIX, "")).replace(/^exercise/, "");
  return exercises.filter(({ id, slug }) => {
    const lastPart = id.slice(id.lastIndexOf(".") + 1).toLowerCase();
    if (stem.includes(lastPart) && remember(idPatterns, id, () => idPattern(id)).test(stem)) return true;
    return words === normaliseName(slug);
  });
}

export const isNamedFor = (path: string, exercise: Wanted): boolean =>
  namesakesOf(path, [exercise]).length > 0;

/** Browsers and learning platforms number later copies: `work (2).py`, `work-2.py`. The original is 0. */
export function copyNumber(path: string): number {
  const [, inBrackets, afterDash] = COPY_SUFFIX.exec(copyStemOf(path)) ?? [];
  return Number(inBrackets ?? afterDash ?? 0);
}

/** Whether the name, or a folder's, marks a file as something other than the final work. */
export const isSetAside = (path: string): boolean => SET_ASIDE.test(path);
