import type { LoopRules } from "../../core/loop-rules.ts";
import { recorderText } from "../loop-recorder.ts";

const RECORDER = "Main.GraderLoops";

export const juliaLoops: LoopRules = {
  keyword: /\bwhile\b/g,
  hasBraces: false,
  closer: /^\s*end\b/,
  name: /[\p{L}_][\p{L}\p{N}\p{M}_]*/gu,
  looksOutside: /\b(?:time|time_ns|now|isfile|readdir|eval|iterate|put|take|yield)\b/,
  isConcurrent: /@async|@spawn|\b(?:Threads|Distributed|Timer|Task|Channel|run)\b/,
  onEntry: (id) => `${RECORDER}.enter(${id}) || `,
  onTurn: (id, names) =>
    ` (${RECORDER}.is_due(${id}) && ${RECORDER}.note(${id}, "${names.join(" ")}", Base.@locals())) || `,
  recorder: () => recorderText("julia", "jl"),
};
