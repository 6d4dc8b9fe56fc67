import type { Request } from "../../../core/protocol.ts";

const CODE = `import { join } from "node:path";

interface Interval { lower: number; upper?: number }
type Pair = [number, number];
const scale: number = 1e-3, names = ["a", \`b \${scale}\`];
const total = (xs: readonly number[]): number => xs.reduce((sum, x) => sum + x ** 2, 0);

/** A little of most syntax. */
export function interval(xs: number[], level = 0.9): Interval {
  let [low, high] = [-Infinity, Math.max(...xs)] as Pair;
  for (let i = 0; i < xs.length; i++) if (xs[i] >= low && !(i % 2)) low += xs[i]; else break;
  for (const x of new Set<number>(xs)) while (high > x) high -= 1;
  if (level === 0) throw new Error(join(...names));
  return { lower: level < 1 ? low : Math.random(), upper: total(xs) ?? high };
}
`;

/** A session like a student's. V8 compiles a function when it first runs, so this decides what has bytecode. */
export const REHEARSAL: Request[] = [
  { op: "start", descriptor: 1, file: "rehearsal.ts", seed: 1 },
  { op: "parse", blocks: [{ code: CODE, line: 1 }], sketches: true },
  { op: "run", statements: [0, 1, 2, 3].map((id) => ({ id, stream: id })) },
  { op: "names" },
  { op: "read", name: "scale" },
  {
    op: "call",
    name: "interval",
    forms: [
      { type: "real", dimensions: 1 },
      { type: "real", dimensions: 0 },
    ],
    functions: [],
    calls: [0, 0.5, 1].map((level) => ({ args: [[1, 2], level], seed: 1 })),
    asLists: false,
  },
];
