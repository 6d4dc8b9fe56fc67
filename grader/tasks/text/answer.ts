import type { TaskResult } from "../../../schemas/result.ts";
import { PICTURE_LIMITS, type PictureReply } from "../../core/picture.ts";
import { LONGEST_TYPED_VALUE } from "../../core/source-file.ts";
import type { Verdict } from "../kind.ts";

export type WrittenVerdict = Verdict & Pick<TaskResult, "pictures">;

/** The verdict on an answer that a person marks. It passes on all that can be shown, and notes what cannot. */
export function awaitingMarker(markdown: string, found: PictureReply[] = []): WrittenVerdict {
  const notes = found.flatMap(({ problem }) => problem ?? []);
  if (markdown.length > LONGEST_TYPED_VALUE)
    notes.push(`Only the first ${LONGEST_TYPED_VALUE} characters are shown.`);
  const all = found.flatMap((reply) => (reply.problem === undefined ? reply.picture : []));
  let bytes = 0;
  const pictures = all.slice(0, PICTURE_LIMITS.ofAnswer).filter((picture) => {
    bytes += Buffer.byteLength(picture, "base64");
    return bytes <= PICTURE_LIMITS.bytesOfAnswer;
  });
  if (pictures.length < all.length)
    notes.push(`Only the first ${pictures.length} of the ${all.length} pictures are shown.`);
  return {
    status: "manual",
    message: "Your instructor marks this.",
    answer: markdown.slice(0, LONGEST_TYPED_VALUE) || undefined,
    pictures: pictures.length > 0 ? pictures : undefined,
    notes,
  };
}
