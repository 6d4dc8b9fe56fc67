import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { GradeError } from "../../../../grader/core/errors.ts";
import { folderWith, writeFiles } from "../../../support/grade.ts";
import { Killed, runInProcess, scoreOf, workIn } from "./in-process.ts";
import { PLATFORMS } from "./platforms.ts";

const RUNS = Number(process.env.HISTORIES ?? 8);

/** Every kind of id is drawn from these few, so they collide all the time. */
const DIGITS = ["101", "102", "103", "104", "105"];
const shuffled = fc.shuffledSubarray(DIGITS, { minLength: DIGITS.length });
const person = fc.record({
  name: fc.constantFrom("Wei Zhang", "Ada Okafor", "Bo Li", "Cy Wu"),
  team: fc.nat(2),
  isInOtherSection: fc.nat(4).map((draw) => draw === 4),
});
const classes = fc.record({
  people: fc.array(person, { minLength: 2, maxLength: 4 }),
  users: shuffled,
  numbers: shuffled,
  teamIds: shuffled,
  hasEssay: fc.boolean(),
});

/** The real folder, beside a model of what each unit's mark should be. */
class Term {
  works = 0;
  downloads = [];
  edits = 0;
  /** Every cell that each person has rightly had. */
  cellsSoFar = new Map();
  filled = 0;

  constructor(folder, platform, { people, users, numbers, teamIds, hasEssay }) {
    Object.assign(this, { folder, platform, out: join(folder, "marks") });
    this.edition = { key: 0, points: 10, essayPoints: hasEssay ? 4 : 0 };
    const teams = [0, 1, 2].map((at) => ({ name: `Team ${at + 101}`, id: teamIds[at] }));
    const everyone = people.map(({ name, team, isInOtherSection }, at) => ({
      name,
      user: users[at],
      number: numbers[at],
      login: `login${at}`,
      team: platform.hasTeams ? teams[team] : undefined,
      isListed: at === 0 || !isInOtherSection || platform.needsWholeGradebook,
    }));
    this.listed = everyone.filter(({ isListed }) => isListed);
    this.units = [...new Set(everyone.map((one) => one.team ?? one))];
    for (const unit of this.units)
      Object.assign(unit, { seen: new Set(), shares: new Map(), latestDownloaded: 0, rows: {} });
    this.gradebook = platform.gradebook(this.listed);
    writeFiles(folder, { "export.csv": this.gradebook.csv });
  }

  unit(pick) {
    return this.units[pick % this.units.length];
  }

  goesByAmbiguousName({ name }) {
    return this.platform.goesByName && this.listed.filter((one) => one.name === name).length > 1;
  }

  get maximum() {
    return this.edition.points + (this.units.some(({ rows }) => rows.essay) ? this.edition.essayPoints : 0);
  }

  /** What a manual mark on this target is made against. */
  basis({ counts }, target) {
    const { edition, maximum } = this;
    return target === "essay"
      ? [counts, edition.essayPoints].join()
      : [counts, scoreOf(counts, edition), maximum].join();
  }

  /** Downloads that carry no order cannot show which attempt is the later one. Each has an essay of its own. */
  mayBeOutdated({ counts, shares }) {
    if (this.platform.isOrdered || !shares.has(counts)) return false;
    return (this.edition.essayPoints > 0 ? shares : new Set(shares.values())).size > 1;
  }

  /** Undefined where the cell must be left alone. */
  cellOf(person) {
    const unit = person.team ?? person;
    const { essay, total, penalty } = unit.rows;
    const stands = (target) => unit.rows[target]?.basis === this.basis(unit, target);
    const hasEssay = this.edition.essayPoints > 0;
    if (!unit.counts || this.goesByAmbiguousName(person)) return undefined;
    if (hasEssay && this.maximum === this.edition.points) return undefined;
    if (total ? !stands("total") : hasEssay && !stands("essay")) return undefined;
    if (!total && this.mayBeOutdated(unit)) return undefined;
    const earned = total?.points ?? scoreOf(unit.counts, this.edition) + (essay?.points ?? 0);
    return (1000 * Math.max(0, earned - (penalty?.points ?? 0))) / this.maximum;
  }

  uploaded() {
    const file = join(this.out, "gradebook.csv");
    const rows = existsSync(file)
      ? Papa.parse(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true }).data
      : [];
    const { userOf, markOf } = this.gradebook;
    return new Map(
      rows.filter(userOf).map((row) => [userOf(row), markOf(row) === "" ? Number.NaN : Number(markOf(row))]),
    );
  }

  /** An instructor who is asked what the folders are named by answers truly. */
  async command(source, column, writes) {
    const request = { source, gradebook: join(this.folder, "export.csv") };
    return runInProcess(this.out, this.edition, request, { writes }).catch((error) => {
      if (!(error instanceof GradeError) || !column) throw error;
      return runInProcess(this.out, this.edition, { ...request, match: column }, { writes });
    });
  }

  async run(writes, source, column = this.platform.column) {
    if (!source && !this.summary) return;
    const { edition, platform } = this;
    for (const { counts, latestDownloaded, shares } of platform.isPlain ? [] : this.units)
      if (counts === latestDownloaded)
        shares.set(counts, scoreOf(counts, edition) / (edition.points + edition.essayPoints));
    for (const one of this.listed)
      this.cellsSoFar.set(one.user, [...(this.cellsSoFar.get(one.user) ?? []), this.cellOf(one)]);
    if (writes !== undefined) {
      await this.command(source, column, writes).catch((error) => expect(error).toBeInstanceOf(Killed));
      for (const [user, cell] of this.uploaded())
        expect(this.cellsSoFar.get(user)).toContainEqual(expect.closeTo(cell, 1));
    }
    this.summary = (await this.command(source, column)).summary;
    const cells = this.listed
      .map((one) => [one.user, this.cellOf(one)])
      .filter(([, cell]) => cell !== undefined);
    expect(Object.fromEntries(this.uploaded())).toEqual(
      Object.fromEntries(cells.map(([user, cell]) => [user, expect.closeTo(cell, 1)])),
    );
    this.filled += cells.length;
    const kept = readdirSync(join(this.out, "submissions")).map((key) => this.worksOf(key).sort());
    expect(kept.sort()).toEqual(
      this.units
        .filter(({ counts }) => counts)
        .map(({ seen }) => [...seen].sort())
        .sort(),
    );
  }

  worksOf(key) {
    const folder = join(this.out, "submissions", key);
    return readdirSync(folder).map((digest) => workIn(join(folder, digest)));
  }

  /** Every download has the same name. */
  async import(handedIn, writes) {
    const source = join(this.folder, "download");
    rmSync(source, { recursive: true, force: true });
    const files = handedIn.map(([unit, work]) => this.platform.files(unit, String(work)));
    writeFiles(source, Object.assign({}, ...files, this.platform.paperwork?.(handedIn)));
    for (const [unit, work] of handedIn) {
      if (work > unit.latestDownloaded) Object.assign(unit, { counts: work, latestDownloaded: work });
      unit.seen.add(work);
    }
    await this.run(writes, source);
  }
}

const STEPS = {
  /** Some hand in new work, and the class is downloaded. Where files carry an order, it may lie unused for now. */
  async download(term, { picks, writes, isSetAside }) {
    for (const pick of new Set(picks.map((one) => term.unit(one)))) pick.onPlatform = ++term.works;
    const handedIn = term.units.filter(({ onPlatform }) => onPlatform).map((unit) => [unit, unit.onPlatform]);
    term.downloads.push(handedIn);
    if (!(isSetAside && term.platform.isOrdered)) await term.import(handedIn, writes);
  },

  async earlierDownload(term, { picks: [pick], writes }) {
    if (term.downloads.length > 0) await term.import(term.downloads[pick % term.downloads.length], writes);
  },

  async email(term, { picks: [pick], writes }) {
    const unit = term.unit(pick);
    if (!unit.counts || !unit.isListed || term.goesByAmbiguousName(unit)) return;
    const { folderOf = ({ login }) => login, column = term.gradebook.loginColumn } = term.platform;
    unit.counts = ++term.works;
    unit.seen.add(unit.counts);
    const source = join(term.folder, `email-${unit.counts}`);
    writeFiles(source, { [`${folderOf(unit)}/a.yaml`]: String(unit.counts) });
    await term.run(writes, source, column);
  },

  /** The instructor copies each id from the reports, and never changes it. */
  async adjust(term, { picks, target, writes }) {
    if (target === "essay" && !term.edition.essayPoints) return;
    const units = picks.map((pick) => term.unit(pick)).filter(({ counts }) => counts);
    for (const unit of units) {
      const { student } = term.summary.rows.find(
        (row) => row.student.attempt && term.worksOf(row.student.key).includes(unit.counts),
      );
      const edit = ++term.edits;
      unit.rows[target] = {
        points: 1 + edit / 64,
        line: `${student.id},${target},${1 + edit / 64},Edit ${edit}`,
      };
    }
    for (const unit of units) unit.rows[target].basis = term.basis(unit, target);
    const lines = term.units.flatMap(({ rows }) => Object.values(rows).map(({ line }) => line));
    if (units.length > 0)
      writeFiles(term.out, { "adjustments.csv": ["student,task,points,comment", ...lines].join("\n") });
    await term.run(writes);
  },

  async editCourse(term, { target, writes }) {
    const { edition } = term;
    if (target === "essay") edition.essayPoints &&= 12 - edition.essayPoints;
    else if (target === "total") edition.points = 30 - edition.points;
    else edition.key++;
    await term.run(writes);
  },
};

const stepOf = (name) =>
  fc
    .record({
      picks: fc.array(fc.nat(11), { minLength: 1, maxLength: 4 }),
      target: fc.constantFrom("essay", "essay", "total", "penalty"),
      writes: fc.option(fc.nat(12), { nil: undefined, freq: 2 }),
      isSetAside: fc.nat(3).map((draw) => draw === 3),
    })
    .map((draws) => ({
      check: () => true,
      run: (_model, term) => STEPS[name](term, draws),
      toString: () => `${name} ${JSON.stringify(draws)}`,
    }));
const histories = fc.commands([...Object.keys(STEPS), "download", "adjust"].map(stepOf), {
  maxCommands: 14,
  size: "max",
});

test.each(Object.keys(PLATFORMS))(
  "%s: every uploaded cell is the student's own final mark, and no file is lost",
  async (name) => {
    const outer = folderWith();
    let filled = 0;
    await fc.assert(
      fc.asyncProperty(classes, histories, async (members, history) => {
        const term = new Term(mkdtempSync(join(outer, "term-")), PLATFORMS[name], members);
        await STEPS.download(term, { picks: [0, 1] });
        await fc.asyncModelRun(() => ({ model: {}, real: term }), history);
        filled += term.filled;
      }),
      { numRuns: RUNS },
    );
    expect(filled).toBeGreaterThan(0);
  },
);
