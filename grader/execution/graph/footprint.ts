import { ANY_FILE, mayBeSameFile } from "./file-keys.ts";
import { reach, Strength, type Thing, type Things, type Write } from "./things.ts";

export interface FileWrite extends Write {
  key: string;
}

/** What one statement reads and may change. */
export class Footprint {
  /** The earlier statements that it needs directly, and how surely. */
  readonly needs = new Map<number, number>();
  readonly reads = new Set<Thing>();
  readonly changes = new Map<Thing, number>();
  /** The top-level names that it may bind, and for each whether the earlier value is then surely gone. */
  readonly binds = new Map<string, boolean>();
  readonly writesFiles = new Set<string>();
  /** It may read, bind and change anything. */
  isOpaque = false;
  /** It may bear on all that follows. */
  isAmbient = false;
  /** It may read a file whose name is not known, if only within an unknown library. */
  readsAnyFile = false;
  /** It does so itself. */
  opensUnnamedFile = false;
  attaches = false;
  draws = false;
  seeds = false;

  constructor(private readonly earlierFiles: FileWrite[]) {}

  need(statement: number, strength: number): void {
    this.needs.set(statement, Math.max(strength, this.needs.get(statement) ?? 0));
  }

  read(thing: Thing, strength: number): void {
    this.reads.add(thing);
    for (const write of thing.writes) this.need(write.statement, Math.min(strength, write.strength));
  }

  /** Reads these, and less surely all that they lead to, which it returns. */
  readAll(things: Things, strength: number): Things {
    const all = reach(things);
    for (const thing of all)
      this.read(thing, things.has(thing) ? strength : Math.min(strength, Strength.likely));
    return all;
  }

  change(thing: Thing, strength: number): void {
    this.changes.set(thing, Math.max(strength, this.changes.get(thing) ?? 0));
  }

  readFile(key: string): void {
    this.readsAnyFile ||= key === ANY_FILE;
    for (const write of this.earlierFiles.filter((earlier) => mayBeSameFile(earlier.key, key))) {
      const isKnown = key !== ANY_FILE && write.key !== ANY_FILE;
      this.need(write.statement, isKnown ? Strength.likely : Strength.possible);
    }
  }
}
