import type { LoopRules } from "../../core/loop-rules.ts";
import { recorderText } from "../loop-recorder.ts";

export const rLoops: LoopRules = {
  keyword: /(?<![\w.$@])(?:while|repeat)(?![\w.])/g,
  hasBraces: true,
  name: /[\p{L}.][\p{L}\p{N}_.]*/gu,
  looksOutside: /\b(?:Sys\.(?:time|Date)|proc\.time|date|now|toc|file\.\w+|list\.files|m?get0?|eval|yield)\b/,
  isConcurrent: /\b(?:parallel|future|callr|processx|system2?)\b/,
  onEntry: (id) => `if (.grader_enter(${id}L)) NULL else `,
  onTurn: (id, names) => ` if (.grader_turn(${id}L, "${names.join(" ")}")) NULL else `,
  recorder: () =>
    `eval(parse(text = ${JSON.stringify(recorderText("r", "R"))}), new.env(parent = baseenv()))`,
};
