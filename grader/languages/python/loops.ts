import type { LoopRules } from "../../core/loop-rules.ts";
import { recorderText } from "../loop-recorder.ts";

export const pythonLoops: LoopRules = {
  keyword: /(?<=^[ \t]+)while\b/gm,
  hasBraces: false,
  // A list of which only the last item is read may grow and get nowhere.
  name: /[\p{L}_][\p{L}\p{N}_]*(?:\[-1\])?/gu,
  looksOutside:
    /\b(?:yield|await|next|open|os|sys|glob|Path|eval|exec|globals|locals|\w*time(?:r|_ns)?(?!\.sleep)|perf_counter\w*|monotonic\w*|now)\b/,
  isConcurrent:
    /\b(?:_?thread(?:ing)?|multiprocessing|concurrent|subprocess|asyncio|signal\.\w*(?:alarm|timer))\b/,
  onEntry: (id, indentation) => `_grader_enter(${id})\n${indentation}`,
  onTurn: (id, names) => ` _grader_turn(${id}, "${names.join(" ")}") or `,
  recorder: () => `exec(${JSON.stringify(recorderText("python", "py"))}, {})`,
};
