/** The text of the Stan program that an answer holds or names. */
import { posix } from "node:path";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import type { Subject } from "../../../core/program.ts";
import { shorten } from "../../../core/words.ts";
import { failed, unreadable } from "../forms/model.ts";
import { waysToAnswer } from "../kind.ts";

const MAX_BYTES = 1_000_000;
const MOST_INCLUDES = 50;
const INCLUDE = /^[ \t]*#include[ \t]+(?:"([^"\n]+)"|<([^>\n]+)>|(\S+)).*/m;

async function readText(subject: Subject, path: string): Promise<string> {
  const file = await subject.readFile(path, MAX_BYTES);
  if (file.problem === undefined) return new TextDecoder().decode(file.bytes);
  throw failed({ kind: "exception", cause: "missing-file", message: file.problem });
}

/** With whatever it includes in place, so that the text alone decides what is compiled. */
export async function stanSource(task: ModelTask, subject: Subject, answer: string): Promise<string> {
  const path = /^.*\.stan$/i.exec(answer.trim())?.[0].replaceAll("\\", "/");
  if (!path && !answer.includes("{"))
    throw unreadable(`${subject.name} is ${shorten(answer, 60) || "empty"}. ${waysToAnswer(task)}`);
  let code = path ? await readText(subject, path) : answer;
  for (let count = 0; count < MOST_INCLUDES; count++) {
    const [line, ...names] = INCLUDE.exec(code) ?? [];
    if (line === undefined) return code.replace(/\r\n?/g, "\n");
    const included = await readText(subject, posix.join(posix.dirname(path ?? "."), names.join("")));
    code = code.replace(INCLUDE, () => included);
  }
  throw unreadable(`The program includes more than ${MOST_INCLUDES} files, or includes itself.`);
}
