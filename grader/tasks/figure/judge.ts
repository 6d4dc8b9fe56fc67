import type { FigureTask } from "../../../schemas/tasks/written.ts";
import { isRecord } from "../../core/json.ts";
import { PICTURE_LIMITS, type PictureReply, pictureFrom } from "../../core/picture.ts";
import type { Raw, Subject } from "../../core/program.ts";
import { failureVerdict, NOT_ATTEMPTED } from "../failure.ts";
import type { Judge } from "../kind.ts";
import { awaitingMarker } from "../text/answer.ts";
import { rubricBreaches } from "../text/rubric.ts";
import { WAYS_TO_GIVE_A_PLOT } from "./kind.ts";

/** An item is a path, or a plot that the driver's `adapter_figure` has drawn, as `{ hex }`. */
async function pictureOf(item: Raw, subject: Subject): Promise<PictureReply> {
  if (isRecord(item) && typeof item.hex === "string") {
    return item.hex === ""
      ? { problem: "The plot is empty. Keep it after drawing it, and before showing or closing it." }
      : pictureFrom(Buffer.from(item.hex, "hex"), "The plot");
  }
  if (typeof item !== "string" || item.startsWith("<"))
    return { problem: `This is not a plot. ${WAYS_TO_GIVE_A_PLOT}` };
  const file = await subject.readFile(item.trim(), PICTURE_LIMITS.bytes);
  return file.problem === undefined ? pictureFrom(file.bytes, item) : { problem: file.problem };
}

export const figureJudge: Judge<FigureTask, null> = {
  breaches: rubricBreaches,
  prepare: async () => null,

  async judge({ subject, wantsFigures }) {
    const reply = await subject.read({ name: "figure" });
    if (reply.failure) return failureVerdict(reply.failure);
    const items = [reply.value].flat().filter((item) => item !== null && item !== "");
    if (items.length === 0) return NOT_ATTEMPTED;
    const found: PictureReply[] = [];
    for (const item of items.slice(0, 2 * PICTURE_LIMITS.ofAnswer))
      found.push(await pictureOf(item, subject));
    if (found.every(({ problem }) => problem)) return { status: "error", message: found[0].problem };
    const verdict = awaitingMarker("", found);
    return wantsFigures ? verdict : { ...verdict, pictures: undefined };
  },

  audit: async () => [],
};
