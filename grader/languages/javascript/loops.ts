import { LOOP_NOTES, type LoopRules } from "../../core/loop-rules.ts";

/** The clock is slow beside a turn of compiled code, so it is read more rarely as a loop goes on. */
const RECORDER = `globalThis.graderLoops = (() => {
  const [NOTE_MS, MAX_ITEMS, MAX_DEPTH] = [40, 50, 3];
  const { openSync, writeSync } = process.getBuiltinModule("fs");
  const notes = openSync("${LOOP_NOTES}", "a");
  const loops = [];

  function measure(value, depth) {
    if (["number", "boolean", "bigint"].includes(typeof value))
      return [0, Number.isFinite(Number(value)) ? Number(value) : 1];
    if (typeof value === "string") return [value.length, 0];
    if (typeof value !== "object" || value === null) return [0, 0];
    if (value instanceof Set || value instanceof Map) return [value.size, 0];
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    if (!isList && (Object.getPrototypeOf(value) !== Object.prototype || "next" in value))
      return [performance.now(), 0];
    const items = isList ? value : Object.values(value);
    return Array.from(items.slice(0, depth < MAX_DEPTH ? MAX_ITEMS : 0), (item) => measure(item, depth + 1))
      .reduce(([size, total], part) => [size + part[0], total + part[1]], [items.length, 0]);
  }

  return {
    enter(id) {
      const loop = (loops[id] ??= { entries: 0, turns: 0, nextLook: 0, due: 0 });
      loop.entries++;
      loop.turns = loop.nextLook = 0;
    },
    isDue(id) {
      const loop = loops[id];
      if (++loop.turns < loop.nextLook) return false;
      loop.nextLook = 1.01 * loop.turns;
      return performance.now() >= loop.due;
    },
    note(id, names, valueOf) {
      const measures = names.split(" ").flatMap((name) => {
        try {
          return name === "console" ? [0, 0] : measure(valueOf(name), 0);
        } catch {
          return [0, 0];
        }
      });
      writeSync(notes, [id, loops[id].entries, ...measures].join(" ") + "\\n");
      loops[id].due = performance.now() + NOTE_MS;
    },
  };
})();`;

export const javascriptLoops: LoopRules = {
  keyword: /(?<![\w.$])(?:while(?=\s*\()|do(?=\s*\{)|for(?=\s*\((?![^;]*\b(?:of|in)\b)))/g,
  testsLast: "do",
  hasBraces: true,
  name: /[\p{L}_$][\p{L}\p{N}_$]*/gu,
  looksOutside: /\b(?:yield|await|Date|performance|process|eval|\w+Sync)\b/,
  isConcurrent: /\b(?:Worker|Atomics|SharedArrayBuffer)\b/,
  onEntry: (id) => `if (graderLoops.enter(${id})) ; else `,
  onTurn: (id, names) =>
    ` if (graderLoops.isDue(${id}) && graderLoops.note(${id}, "${names.join(" ")}", (graderName) => eval(graderName))) ; else `,
  recorder: () => RECORDER,
};
