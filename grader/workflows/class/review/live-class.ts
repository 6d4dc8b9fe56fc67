/** The output folder as it is now. It takes no lock, and follows what a batch or another marker writes. */

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { GradeError } from "../../../core/errors.ts";
import { digest } from "../../../core/hash.ts";
import { once } from "../../../core/memo.ts";
import { teamWorkFinder } from "../arrangements/team-work.ts";
import { type ImportedClass, reopenClass } from "../import/import-class.ts";
import { READ_TABLES, STATE_FILE, Store } from "../store.ts";
import { decisionFiles, readDecisions } from "./decisions/files.ts";
import type { Decision } from "./decisions/format.ts";
import { Ledger } from "./decisions/ledger.ts";
import { taskNamed } from "./decisions/manual-marks.ts";
import { Rulings } from "./decisions/rulings.ts";
import { type KnownOutcomes, type LiveStandings, liveStandings } from "./live-standings.ts";
import { factsOf, type Member, refOf } from "./members.ts";
import type { MemberMark } from "./views/marks.ts";

export const SIMILAR_FILE = "similar.json";

export interface Snapshot {
  revision: string;
  store: Store;
  /** Its manual marks may lack the latest decisions. Those are in `rulings` and `standings`. */
  imported: ImportedClass;
  /** By `ref`, and in its order, which has nothing to do with names. */
  members: Map<string, Member>;
  decisions: Decision[];
  rulings: Rulings;
  warnings: string[];
  /** Filled in as the views need them. */
  marksByTask: Map<string, MemberMark[]>;
  /** What the next batch would publish. */
  standings(): Promise<LiveStandings>;
}

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.mtimeMs].join();
}

export class LiveClass {
  readonly store: Store;
  private batch?: { stamp: string; imported: ImportedClass };
  private roll = { stamp: "", members: new Map<string, Member>() };
  private snapshot?: Snapshot;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly lines = new Map<string, Decision>();
  private readonly outcomes: KnownOutcomes = new Map();

  constructor(out: string) {
    if (!existsSync(join(out, STATE_FILE)))
      throw new GradeError(`${out} holds no marked class. Give --out the folder that "grade batch" wrote.`);
    this.store = new Store(out, { readOnly: true });
  }

  /** Reads again whatever has changed. */
  now(): Promise<Snapshot> {
    const snapshot = this.turn.then(() => this.refresh());
    this.turn = snapshot.catch(() => {});
    return snapshot;
  }

  private membersOf(imported: ImportedClass): Map<string, Member> {
    const teamWork = teamWorkFinder(imported);
    const members = imported.state.students.map((student): Member => {
      const { submitter } = teamWork(student);
      const ref = refOf(imported.state, student);
      const stamp = `${submitter.attempt?.digest} ${stampOf(this.store.path("results", `${submitter.key}.json`))}`;
      const known = this.roll.members.get(ref);
      const tasks = known?.stamp === stamp ? known.tasks : factsOf(this.store, submitter);
      return { student, submitter, ref, stamp, tasks };
    });
    return new Map(members.sort((a, b) => (a.ref < b.ref ? -1 : 1)).map((member) => [member.ref, member]));
  }

  private async refresh(): Promise<Snapshot> {
    const { store } = this;
    const stampsOf = (...names: string[]): string => names.map((name) => stampOf(store.path(name))).join();
    const [tables, results] = [stampsOf(STATE_FILE, ...READ_TABLES), stampsOf("results", SIMILAR_FILE)];
    const revision = digest([tables, results, decisionFiles(store.folder).map(stampOf)]);
    if (this.snapshot?.revision === revision) return this.snapshot;

    const { decisions, warnings } = readDecisions(store.folder, this.lines);
    // Accepting a student, or undoing that, can change whose work counts for a team.
    const onTotals = decisions.filter(
      ({ undoes, entries }) => undoes || entries.some(({ type }) => type === "total"),
    );
    const batchStamp = digest([tables, onTotals.map(({ id }) => id)]);
    const rollStamp = batchStamp + results;
    if (this.batch?.stamp !== batchStamp)
      this.batch = { stamp: batchStamp, imported: await reopenClass(store) };
    const { imported } = this.batch;
    const { course, state, adjustments } = imported;
    if (this.roll.stamp !== rollStamp) this.roll = { stamp: rollStamp, members: this.membersOf(imported) };
    const { members } = this.roll;
    this.snapshot = {
      revision,
      store,
      imported,
      members,
      decisions,
      warnings,
      marksByTask: new Map(),
      rulings: new Rulings(new Ledger(decisions, state), adjustments, (name) => taskNamed(course, name)),
      standings: once(async () =>
        liveStandings(await reopenClass(store, course), members, tables, this.outcomes),
      ),
    };
    return this.snapshot;
  }
}
