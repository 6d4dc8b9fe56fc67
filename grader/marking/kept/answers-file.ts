/** Kept answers as a file: one line of JSON, and then the bytes of the files that it points to. */

import { isRecord, itemsOf } from "../../core/json.ts";
import type { KeptAnswer } from "../../core/kept-answers.ts";
import { readReply } from "../../execution/runner/read-reply.ts";

const VERSION = 1;

/** As a driver writes a reply, with NaN and the infinities as bare words. */
function asReply(part: unknown): string {
  if (typeof part === "number") return Object.is(part, -0) ? "-0" : String(part);
  if (Array.isArray(part)) return `[${part.map(asReply).join(",")}]`;
  if (!isRecord(part)) return JSON.stringify(part ?? null);
  const fields = Object.entries(part).map(([key, item]) => `${JSON.stringify(key)}:${asReply(item)}`);
  return `{${fields.join(",")}}`;
}

/** `stamps` say what the answers were computed with, besides what their keys cover. */
export interface AnswersFile {
  answers: Map<string, KeptAnswer>;
  stamps?: unknown[];
}

export function writeAnswers({ answers, stamps }: AnswersFile): Buffer {
  const contents: Buffer[] = [];
  let size = 0;
  const place = (content: Buffer): [from: number, to: number] => {
    contents.push(content);
    size += content.length;
    return [size - content.length, size];
  };
  const listed = [...answers].map(([key, { readings, files }]) => ({
    key,
    readings: [...readings].map(([adapter, reading]) => [adapter, asReply(reading)]),
    files: [...files].map(([path, file]) => [path, typeof file === "string" ? file : place(file)]),
  }));
  const head = `${JSON.stringify({ version: VERSION, stamps, answers: listed })}\n`;
  return Buffer.concat([Buffer.from(head), ...contents]);
}

function answerIn({ readings, files }: Record<string, unknown>, contents: Buffer): KeptAnswer | undefined {
  const answer: KeptAnswer = { readings: new Map(), files: new Map() };
  for (const [adapter, text] of itemsOf(readings).map(itemsOf)) {
    const reply = readReply(String(text));
    if (!reply || reply.failure) return undefined;
    answer.readings.set(String(adapter), reply);
  }
  for (const [path, file] of itemsOf(files).map(itemsOf)) {
    const [from, to] = itemsOf(file).map(Number);
    if (typeof file !== "string" && !(from >= 0 && from <= to && to <= contents.length)) return undefined;
    answer.files.set(String(path), typeof file === "string" ? file : contents.subarray(from, to));
  }
  return answer.readings.size > 0 ? answer : undefined;
}

/** A student may have sent the file. What is damaged, or of a later version, is left out and so computed afresh. */
export function readAnswers(bytes: Buffer): AnswersFile {
  const end = bytes.indexOf("\n");
  try {
    const { version, stamps, answers } = JSON.parse(bytes.toString("utf8", 0, end));
    const entries = (version === VERSION ? itemsOf(answers) : []).filter(isRecord).flatMap((listed) => {
      const answer = answerIn(listed, bytes.subarray(end + 1));
      return answer ? [[String(listed.key), answer] as const] : [];
    });
    return { answers: new Map(entries), stamps: itemsOf(stamps) };
  } catch {
    return { answers: new Map() };
  }
}
