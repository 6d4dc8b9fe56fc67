import type { Status } from "../../schemas/result.ts";

export type Tone = "good" | "part" | "bad" | "open" | "manual";

/** How reports show a status: by a sign and a word, so that colour is never the only cue. */
export const looks: Record<Status, { sign: string; word: string; tone: Tone }> = {
  pass: { sign: "✓", word: "Right", tone: "good" },
  partial: { sign: "◐", word: "Partly right", tone: "part" },
  fail: { sign: "✗", word: "Wrong", tone: "bad" },
  error: { sign: "✗", word: "Error", tone: "bad" },
  timeout: { sign: "✗", word: "Out of time", tone: "bad" },
  missing: { sign: "·", word: "No answer", tone: "open" },
  unchecked: { sign: "?", word: "Not checked", tone: "manual" },
  manual: { sign: "✎", word: "Written answer", tone: "manual" },
};
