/** An answer that a person marks: what stands under the task's heading, with whatever the code gives under its name. */

import { posix } from "node:path";
import type { Task } from "../../schemas/exercise.ts";
import { PICTURE_LIMITS, type PictureReply, pictureFrom } from "../core/picture.ts";
import { fingerprintsOf, ownWords } from "../submissions/write-ups/given.ts";
import { replacePictures } from "../submissions/write-ups/pictures.ts";
import { NOT_ATTEMPTED } from "../tasks/failure.ts";
import type { Verdict } from "../tasks/kind.ts";
import { isPlot } from "../tasks/kinds.ts";
import { awaitingMarker, type WrittenVerdict } from "../tasks/text/answer.ts";
import type { Judged } from "./judge-at.ts";
import type { FoundWriteUp } from "./locate.ts";
import * as wording from "./wording.ts";

interface Answer {
  markdown: string;
  pictures: PictureReply[];
}

const NO_PLOT: Verdict = { status: "missing", cause: "misplaced", message: wording.NO_PLOT };

const decode = (content: string): PictureReply => pictureFrom(Buffer.from(content, "base64"), "A picture");

async function pictureAt(address: string, { readFile }: FoundWriteUp): Promise<PictureReply> {
  if (address.startsWith("data:")) return decode(address.slice(address.indexOf(",") + 1));
  if (/^(?:https?|attachment|blob):/i.test(address)) return { problem: wording.pictureAbsent(address) };
  const file = await readFile(address, PICTURE_LIMITS.bytes);
  return file.problem === undefined
    ? pictureFrom(file.bytes, posix.basename(address))
    : { problem: file.problem };
}

async function answerIn(found: FoundWriteUp, task: Task, withOutputs: boolean): Promise<Answer> {
  const addresses: string[] = [];
  const own = ownWords(found.markdown, fingerprintsOf(task.prompt));
  // A plot's place in the text does not matter, and the names of files would tell whose it is.
  const markdown = replacePictures(own, (address) => {
    const number = addresses.push(address);
    return isPlot(task) ? "" : `[Picture ${number}]`;
  }).trim();
  const pictures = withOutputs ? found.outputs.map(decode) : [];
  for (const address of addresses.slice(0, 2 * PICTURE_LIMITS.ofAnswer))
    pictures.push(await pictureAt(address, found));
  return { markdown, pictures };
}

const canShow = ({ pictures }: Answer): boolean => pictures.some(({ problem }) => !problem);

/** The verdict where there is nothing for a person to read. */
function unanswered(task: Task, found: FoundWriteUp, answer: Answer): Verdict {
  const [unreadable] = answer.pictures;
  if (unreadable) return { status: "error", message: unreadable.problem };
  return isPlot(task) && (found.hasCode || answer.markdown) ? NO_PLOT : NOT_ATTEMPTED;
}

function combined(answer: Answer, inCode: WrittenVerdict): WrittenVerdict {
  const texts = new Set([answer.markdown, inCode.answer].filter(Boolean));
  const pictures = [...answer.pictures, ...(inCode.pictures ?? []).map((picture) => ({ picture }))];
  const verdict = awaitingMarker([...texts].join("\n\n"), pictures);
  const failed = !["manual", "missing"].includes(inCode.status);
  const notes = [
    ...(verdict.notes ?? []),
    ...(failed ? [wording.codeGaveNone(inCode.message)] : (inCode.notes ?? [])),
  ];
  return { ...verdict, notes };
}

export interface Written extends Judged {
  /** The file whose write-up was taken. */
  document?: string;
}

/** `inCode` is the verdict on the task's name, and `writeUps` are the task's, from the best file first. */
export async function withWriteUp(inCode: Judged, writeUps: FoundWriteUp[]): Promise<Written> {
  const { context } = inCode;
  const { task, wantsFigures } = context;
  const isInCode = inCode.verdict.status === "manual";
  const read = [];
  for (const found of writeUps)
    read.push({ found, answer: await answerIn(found, task, isPlot(task) && !isInCode) });
  const answered = read.filter(({ answer }) => (isPlot(task) ? canShow(answer) : answer.markdown !== ""));
  const { found, answer } = answered[0] ?? read[0];
  const place = { file: found.path, cell: found.cell, line: found.line };
  if (answered.length === 0 && !isInCode) {
    if (inCode.verdict.status !== "missing" || inCode.verdict.cause === "misplaced") return inCode;
    const verdict = unanswered(task, found, answer);
    return { context, location: { verdict, place }, verdict };
  }
  const { pictures, notes = [], ...rest } = combined(answer, inCode.verdict);
  const rivals = answered.filter((other) => JSON.stringify(other.answer) !== JSON.stringify(answer));
  const verdict: WrittenVerdict = {
    ...rest,
    pictures: wantsFigures ? pictures : undefined,
    notes: [
      ...notes,
      ...(isPlot(task) && isInCode && found.cell && !found.namesFile && found.outputs.length === 0
        ? [wording.REDRAWN]
        : []),
      ...rivals.map((other) => wording.rivalAnswer(other.found.path, found.path)),
    ],
  };
  if (answered.length === 0) return { ...inCode, verdict };
  return { context, location: { verdict, place }, verdict, document: found.path };
}
