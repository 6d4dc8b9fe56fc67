/** A student's picture, which travels as a data URL. */

/** Each result and each feedback page holds a copy. */
export const PICTURE_LIMITS = { bytes: 5_000_000, bytesOfAnswer: 10_000_000, ofAnswer: 12 } as const;

export type PictureReply = { picture: string; problem?: undefined } | { problem: string };

function mediaTypeOf(bytes: Buffer): string | undefined {
  const opening = bytes.toString("latin1", 0, 2000);
  if (opening.startsWith("\x89PNG\r\n")) return "png";
  if (opening.startsWith("\xff\xd8\xff")) return "jpeg";
  return /<svg[\s>]/.test(opening) && !/<html/i.test(opening) ? "svg+xml" : undefined;
}

/** The contents decide the format, whatever the name says. `what` names the picture in a problem. */
export function pictureFrom(bytes: Buffer, what: string): PictureReply {
  const type = mediaTypeOf(bytes);
  if (!type) return { problem: `${what} is not a PNG, JPEG or SVG picture. Save it as one of those.` };
  if (bytes.length > PICTURE_LIMITS.bytes)
    return { problem: `${what} is larger than ${PICTURE_LIMITS.bytes / 1e6} MB. Save it as a smaller PNG.` };
  return { picture: `data:image/${type};base64,${bytes.toString("base64")}` };
}
