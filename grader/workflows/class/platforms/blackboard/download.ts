import { readFileSync } from "node:fs";
import type { Identity } from "../../identity.ts";
import { type Entry, type HandIn, joinPieces, type Platform } from "../platform.ts";
import { blackboardGradebook } from "./gradebook.ts";

/** `owner` is the assignment's title, `_` and the user name. Both can hold underscores. */
const pattern = /^(?<owner>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/;

const fieldsOf = (entry: Entry): Record<string, string> => pattern.exec(entry.name)?.groups ?? {};

/** A receipt opens with a label, the display name, and the user name in brackets. */
function studentOnReceipt(entry: Entry): Identity | undefined {
  const text = new TextDecoder().decode(readFileSync(entry.path).subarray(0, 1000));
  const [, name, id] = /^[^:\n]+:\s*(.*?)\s*\(([^()\n]+)\)\s*$/m.exec(text) ?? [];
  return id && fieldsOf(entry).owner.endsWith(`_${id}`) ? { kind: "login", id, name } : undefined;
}

/** The length of the title that all the owners share, with its underscore. */
function titleLength([first, ...others]: string[]): number {
  let length = first.lastIndexOf("_") + 1;
  while (length > 1 && !others.every((owner) => owner.startsWith(first.slice(0, length)))) {
    length = first.lastIndexOf("_", length - 2) + 1;
  }
  return length;
}

const owns = (entry: Entry): boolean => !entry.isFolder && pattern.test(entry.name);

function handIns(all: Entry[]): HandIn[] {
  const entries = all.filter(owns);
  if (entries.length === 0) return [];
  const receipts = entries.filter((entry) => !fieldsOf(entry).file);
  const known = new Map(receipts.map((entry) => [fieldsOf(entry).owner, studentOnReceipt(entry)]));
  const title = titleLength(entries.map((entry) => fieldsOf(entry).owner));
  const pieces = entries.map((entry): HandIn => {
    const { owner, time, file } = fieldsOf(entry);
    const id = owner.slice(title);
    return {
      student: known.get(owner) ?? { kind: "login", id, name: id },
      parts: file ? [{ entry, as: file }] : [],
      handedIn: time.replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3"),
      order: Number(time.replaceAll("-", "")),
    };
  });
  return joinPieces(pieces, ({ student, order }) => `${order} ${student.id}`);
}

export const blackboard: Platform = {
  name: "Blackboard",
  option: "blackboard",
  gradebook: blackboardGradebook,
  owns,
  handIns,
  isPaperwork: (entry) => owns(entry) && !fieldsOf(entry).file,
};
