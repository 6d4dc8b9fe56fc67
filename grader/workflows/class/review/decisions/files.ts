/** The markers' files. Each only grows, so copies of them merge by taking every decision once. */

import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GradeError } from "../../../../core/errors.ts";
import { isRecord } from "../../../../core/json.ts";
import { filesIn } from "../../../../core/paths.ts";
import { unlessThrown } from "../../../../core/unless-thrown.ts";
import { DECISIONS_VERSION, type Decision, isDecision } from "./format.ts";

const DECISIONS = "decisions";
/** A second copy of what was decided in this folder. It outlasts an older file that is copied over the first. */
const SECOND_COPIES = join("history", ".decisions");

/** The files that are read. Taking a marker's file out of decisions/ withdraws its second copy too. */
export function decisionFiles(out: string): string[] {
  const files = filesIn(join(out, DECISIONS), /^[^.].*\.jsonl$/i).sort();
  return [...files, ...files.map((file) => join(out, SECOND_COPIES, basename(file))).filter(existsSync)];
}

const parsed = (line: string): unknown => unlessThrown(() => JSON.parse(line));

export interface FoundDecisions {
  decisions: Decision[];
  warnings: string[];
}

/** Every marker's decisions, oldest first. `known` spares a caller that reads often from checking a line twice. */
export function readDecisions(out: string, known = new Map<string, Decision>()): FoundDecisions {
  const byId = new Map<string, Decision>();
  const files = decisionFiles(out);
  const warnings = filesIn(join(out, DECISIONS), /^[^.]/)
    .filter((file) => !files.includes(file))
    .map((file) => `${file} is not read. Put each marker's .jsonl file directly in ${DECISIONS}/.`);
  for (const file of files) {
    const lines = new TextDecoder().decode(readFileSync(file)).split("\n");
    for (const [index, line] of lines.entries()) {
      if (line.trim() === "") continue;
      const value = known.get(line) ?? parsed(line);
      if (known.has(line) || isDecision(value)) {
        const decision = value as Decision;
        known.set(line, decision);
        if (!byId.has(decision.id)) byId.set(decision.id, decision);
      } else if (value === undefined && index === lines.length - 1)
        warnings.push(`${file} ends in half a decision, which is left out. If it is a copy, copy it again.`);
      else {
        const cause =
          isRecord(value) && Number(value.version) > DECISIONS_VERSION
            ? "was written by a later bayes-grader. Upgrade"
            : "is damaged. Copy the file again from its marker, or delete that line";
        throw new GradeError(`Line ${index + 1} of ${file} ${cause}.`);
      }
    }
  }
  return { decisions: [...byId.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)), warnings };
}

function append(file: string, line: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const content = readFileSync(file, { flag: "a+" });
  const end = content.lastIndexOf("\n") + 1;
  // A last line without its line break is whole if an editor took the break, and half if a write was cut short.
  const isWhole = parsed(new TextDecoder().decode(content.subarray(end))) !== undefined;
  if (!isWhole && end < content.length) truncateSync(file, end);
  // Node 20 ignores `flush` when it is given a string.
  appendFileSync(file, Buffer.from(`${isWhole ? "\n" : ""}${line}\n`), { flush: true });
}

/** Returns once the decision is on disk. */
export function writeDecision(out: string, decision: Decision): void {
  const name = `${decision.marker.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.jsonl`;
  for (const folder of [DECISIONS, SECOND_COPIES]) append(join(out, folder, name), JSON.stringify(decision));
}
