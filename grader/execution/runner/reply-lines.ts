import { REPLY_MARK } from "../../core/protocol.ts";

export const MAX_REPLY_MB = 32;

export interface LineListener {
  reply(text: string): void;
  /** A line that is not marked as a reply. */
  stray(): void;
  tooLong(): void;
}

/** Cuts a stream of text into replies. Stray lines are not kept, however long they are. */
export function splitReplies(listener: LineListener): (chunk: string) => void {
  let line = "";
  let skipping = false;

  function extend(piece: string): void {
    if (skipping || piece === "") return;
    if (line === "" && !piece.startsWith(REPLY_MARK)) {
      skipping = true;
      if (piece !== "\r") listener.stray();
    } else if (line.length + piece.length > MAX_REPLY_MB * 2 ** 20) {
      [line, skipping] = ["", true];
      listener.tooLong();
    } else line += piece;
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      extend(chunk.slice(start, end));
      if (line !== "") listener.reply(line.slice(REPLY_MARK.length));
      [line, skipping, start] = ["", false, end + 1];
    }
    extend(chunk.slice(start));
  };
}
