import { createHash } from "node:crypto";

export const sha256 = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex");

/** A hash of plain data, short enough for a file's name. */
export const digest = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 32);
