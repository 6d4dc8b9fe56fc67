import type { Layer } from "../../../schemas/figure.ts";

/** How one layer is told from the others: by dash and shape as well as by colour. */
export interface Pen {
  colour: string;
  dash: string;
  /** A marker, as a path around the origin in pixels. */
  shape: string;
  /** How many layers of its type come before it, and how many there are. */
  rank: number;
  of: number;
}

const CIRCLE = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const DIAMOND = "M0-6L6 0L0 6L-6 0Z";
const SQUARE = "M-4-4h8v8h-8Z";
const CROSS = "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4Z";
const HOURGLASS = "M-5-5h10L-5 5h10Z";

const styles: Record<Layer["role"], [colour: string, dash: string, shape: string][]> = {
  true: [
    ["var(--true)", "none", CIRCLE],
    ["#009e73", "14 3", CIRCLE],
    ["var(--ink)", "14 3 2 3", CIRCLE],
    ["#56b4e9", "14 3 2 3 2 3", CIRCLE],
  ],
  student: [
    ["var(--student)", "6 4", DIAMOND],
    ["#c2609a", "3 3", SQUARE],
    ["#b58900", "7 3 2 3", CROSS],
    ["var(--soft)", "2 6", HOURGLASS],
  ],
  context: [
    ["var(--soft)", "2 3", CIRCLE],
    ["var(--soft)", "9 3 2 3", SQUARE],
    ["var(--soft)", "9 6", CROSS],
  ],
};

export function penOf(layer: Layer, layers: Layer[]): Pen {
  const choices = styles[layer.role];
  const [colour, dash, shape] =
    choices[layers.filter(({ role }) => role === layer.role).indexOf(layer) % choices.length];
  const alike = layers.filter(({ type }) => type === layer.type);
  // Dashes would only blur a trace, which has no true line to be told from.
  const isTrace = layers.every(({ role, type }) => role === "student" && type === "line");
  return { colour, dash: isTrace ? "none" : dash, shape, rank: alike.indexOf(layer), of: alike.length };
}
