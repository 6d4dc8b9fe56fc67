/** Which of a file's statements each name needs. */

import { remember } from "../../core/memo.ts";
import type { Behaviour, Sketch } from "../../core/sketch.ts";
import { ANY_FILE, fileKey } from "./file-keys.ts";
import { Flow } from "./flow.ts";
import type { Footprint } from "./footprint.ts";
import { Strength, type Thing } from "./things.ts";

export interface GraphOptions {
  behaviour: Behaviour;
  /** The paths of the files that are there before any code runs. */
  presentFiles: string[];
  /**
   * Asks for the very numbers of a run of the whole file: a statement that draws needs all earlier draws, and the code
   * that writes these files, or any that an answer names, is needed though they are present.
   */
  exactly?: { files: string[] };
}

/** A statement by its position in the order of running, or a name as it is once the file has run. */
export type Target = number | string;

export class StatementGraph {
  private readonly flow: Flow;
  private readonly footprints: Footprint[] = [];
  private readonly uses = new Map<string, Footprint>();
  private readonly closures = new Map<string, number[]>();
  private readonly present: Set<string | undefined>;
  /** Statements that all later ones need. */
  private readonly ambient: number[] = [];
  /** Statements that do more than print or plot. */
  private readonly active: number[] = [];
  private readonly drawing: number[] = [];
  /** Code that cannot be seen has run, and its functions may use any name. */
  private isOpaque = false;
  /** Where in `active` the last statement is that needs all those before it. */
  private lastThatNeedsAll = 0;

  /** A statement with no sketch may do anything. */
  constructor(
    sketches: (Sketch | undefined)[],
    private readonly options: GraphOptions,
  ) {
    this.flow = new Flow(options.behaviour);
    this.present = new Set(options.presentFiles.map(fileKey));
    for (const [index, sketch] of sketches.entries()) {
      const footprint = this.flow.statement(sketch ?? null, index);
      footprint.isOpaque ||= sketch === undefined;
      this.footprints.push(this.withUnseenNeeds(footprint));
      if (footprint.draws && options.exactly)
        for (const earlier of this.drawing.slice(-1)) footprint.need(earlier, Strength.possible);
      this.enter(footprint, index);
    }
  }

  /** The top-level names that any statement may bind. */
  get names(): string[] {
    return [...new Set(this.footprints.flatMap(({ binds }) => [...binds.keys()]))];
  }

  /**
   * The statements that must run for a name to have its value, or for a statement to run, in order. They alone decide
   * that value, whichever others run too. `least` leaves out those that are needed less surely.
   */
  statementsNeededBy(target: Target, least: number = Strength.possible): number[] {
    return remember(this.closures, `${least} ${typeof target} ${target}`, () => {
      const found = new Set(this.directNeeds(target, least));
      for (const statement of found) for (const next of this.directNeeds(statement, least)) found.add(next);
      return [...found].sort((a, b) => a - b);
    });
  }

  directNeeds(target: Target, least: number): number[] {
    return [...this.footprintOf(target).needs]
      .filter(([, strength]) => strength >= least)
      .map(([index]) => index);
  }

  footprintOf(target: Target): Footprint {
    if (typeof target === "number") return this.footprints[target];
    const { exactly } = this.options;
    const filesOf = (named: string[]): string[] =>
      exactly ? [...named, ...exactly.files.map(keyOfPath)] : named.filter((key) => !this.present.has(key));
    return remember(this.uses, target, () => this.withUnseenNeeds(this.flow.use(target, filesOf)));
  }

  /**
   * Whether a statement draws random numbers after others that it does not need. It is then given a seed of its own,
   * so that it draws the same numbers whether or not those have run.
   */
  isReseeded(statement: number): boolean {
    const earlier = this.drawing.indexOf(statement);
    if (earlier <= 0) return false;
    const needed = new Set(this.statementsNeededBy(statement));
    return this.drawing.slice(0, earlier).some((other) => !needed.has(other));
  }

  /** Whether the student may have chosen a seed, and a name gets other numbers than the whole file draws from it. */
  departsFromSeed(name: string): boolean {
    const maySeed = ({ seeds, isOpaque, reads }: Footprint): boolean =>
      seeds || isOpaque || reads.has(this.flow.foreignState);
    return this.footprints.some(maySeed) && this.statementsNeededBy(name).some((one) => this.isReseeded(one));
  }

  /** The statements that may write a file. */
  writersOf(path: string): number[] {
    const footprint = this.flow.use("", () => [keyOfPath(path)]);
    return [...footprint.needs.keys()].filter((index) => this.footprints[index].writesFiles.size > 0);
  }

  /** Whether calling one name may change what another gives. */
  disturbs(called: string, name: string): boolean {
    const [{ changes, isOpaque, isAmbient }, { reads }] = [this.footprintOf(called), this.footprintOf(name)];
    return this.isOpaque || isOpaque || isAmbient || [...changes.keys()].some((thing) => reads.has(thing));
  }

  /**
   * The statements that a name would need if libraries did more than is known of them: those that handle an object
   * which it uses later, and those that seem to have no purpose.
   */
  suspectsOf(name: string): number[] {
    const variables = new Set(this.flow.topLevel.values());
    const isObject = (thing: Thing): boolean =>
      !(variables.has(thing) || thing.code || thing.isNumber) && (thing.path ?? thing.text) === undefined;
    const lastRead = new Map<Thing, number>();
    for (const target of [...this.statementsNeededBy(name), name]) {
      const position = typeof target === "number" ? target : Infinity;
      for (const thing of this.footprintOf(target).reads) lastRead.set(thing, position);
    }
    return this.footprints.flatMap(({ reads, changes }, index) => {
      const objects = [...reads].filter(isObject);
      const isShared = objects.some((thing) => (lastRead.get(thing) ?? -1) > index);
      return isShared || objects.length + changes.size === 0 ? [index] : [];
    });
  }

  /** Whether reading a name may run the student's code. */
  isFunction(name: string): boolean {
    return [...(this.flow.topLevel.get(name)?.holds ?? [])].some(({ code }) => code);
  }

  private withUnseenNeeds(footprint: Footprint): Footprint {
    for (const earlier of this.isOpaque || footprint.isOpaque
      ? this.active.slice(this.lastThatNeedsAll)
      : this.ambient.slice(-1))
      footprint.need(earlier, Strength.possible);
    return footprint;
  }

  private enter(footprint: Footprint, index: number): void {
    const { isOpaque, draws, seeds, changes, writesFiles } = footprint;
    const isAmbient = footprint.isAmbient || isOpaque || (seeds && !draws);
    if (isAmbient) this.ambient.push(index);
    if (draws) this.drawing.push(index);
    this.isOpaque ||= isOpaque;
    const changesValue = [...changes.keys()].some((thing) => thing !== this.flow.canvas && !thing.isPlot);
    if (!isAmbient && !changesValue && writesFiles.size === 0) return;
    if (this.isOpaque) this.lastThatNeedsAll = this.active.length;
    this.active.push(index);
  }
}

const keyOfPath = (path: string): string => fileKey(path) ?? ANY_FILE;
