/** Whether a loop is getting anywhere, from the notes that it took as it turned. */

export interface Note {
  /** How often the loop had been entered. */
  entry: number;
  seconds: number;
  measures: number[];
}

/** With fewer, a slow loop's progress might not show. */
const LEAST_NOTES = 6;
/** One slow turn, such as one that compiles, counts for no more than this share of the time. */
const LONGEST_GAP = 0.25;
/** A loop's first turns often differ from the rest, so it is watched this much longer before it is left alone. */
const PATIENCE = 1.5;

/**
 * Whether the last third of a series lies wholly to one side of the first third. That holds for a count, however
 * rarely it rises, and for a value that converges. It hardly ever holds for random proposals, or a chain at rest.
 */
export function drifts(series: number[]): boolean {
  if (!series.every(Number.isFinite)) return true;
  if (series.every((value) => value === series[0])) return false;
  const third = Math.floor(series.length / 3);
  const [early, late] = [series.slice(0, third), series.slice(-third)];
  return Math.max(...early) <= Math.min(...late) || Math.min(...early) >= Math.max(...late);
}

/** The last notes that cover `seconds` of turning, or none. */
function latest(notes: Note[], seconds: number): Note[] {
  for (let from = notes.length - 2, covered = 0; from >= 0; from--) {
    covered += Math.min(notes[from + 1].seconds - notes[from].seconds, seconds * LONGEST_GAP);
    if (covered >= seconds) return notes.slice(from);
  }
  return [];
}

/** A loop is stuck if it has turned for the last `seconds` without being left, and none of its measures drifts. */
export function progressOf(notes: Note[], seconds: number): "stuck" | "moving" | "unknown" {
  const last = notes.at(-1);
  if (!last) return "unknown";
  const sinceEntry = notes.filter(({ entry }) => entry === last.entry);
  const recent = latest(sinceEntry, seconds);
  if (recent.length < LEAST_NOTES) return "unknown";
  if (!last.measures.some((_, at) => drifts(recent.map(({ measures }) => measures[at])))) return "stuck";
  return last.seconds - sinceEntry[0].seconds >= PATIENCE * seconds ? "moving" : "unknown";
}
