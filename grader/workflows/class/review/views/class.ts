/** The class as a whole: who needs a person, the similar pairs, and the statistics. */
import { digest } from "../../../../core/hash.ts";
import { plainText } from "../../../../reports/plain-text.ts";
import { isManual } from "../../../../tasks/kinds.ts";
import type { SimilarPair } from "../../similarity/find-copying.ts";
import { asksForLook, type Flag } from "../../standings/flags.ts";
import { SIMILAR_FILE, type Snapshot } from "../live-class.ts";
import type { LiveStandings } from "../live-standings.ts";
import type { Member } from "../members.ts";
import {
  type AssignedTask,
  assignedTasks,
  marksOf,
  personOf,
  submitterOf,
  summaryOf,
  type Viewing,
} from "./marks.ts";
import { outcomeLabel, outcomesOf, rankOf } from "./outcomes.ts";
import type { ClassView, Overview, PairView, StudentSummary, TaskStatistics } from "./shapes.ts";

export const overviewOf = (snapshot: Snapshot, marker: string): Overview => ({
  title: snapshot.imported.course.title,
  marker,
  revision: snapshot.revision,
  tasks: assignedTasks(snapshot)
    .filter(isManual)
    .map((task) => summaryOf(task, marksOf(snapshot, task))),
  warnings: snapshot.warnings,
});

export const flagsOf = ({ byId }: LiveStandings, { student }: Member): Flag[] =>
  byId.get(student.id)?.flags.filter(asksForLook) ?? [];

/** Written answers wait under their task. A person who has decided the total has seen the warnings on it. */
function needsPerson(standings: LiveStandings, member: Member): boolean {
  const isConfirmed = standings.byId.get(member.student.id)?.isConfirmed;
  return flagsOf(standings, member).some(
    ({ name, holds }) => name !== "text-to-mark" && (holds || !isConfirmed || name === "adjustment-outdated"),
  );
}

export function studentSummary(viewing: Viewing, standings: LiveStandings, member: Member): StudentSummary {
  const { total, isExcused } = standings.byId.get(member.student.id) ?? {};
  const submitter = submitterOf(viewing, member);
  const waitsWithTeam = submitter !== member && needsPerson(standings, submitter);
  return {
    ...personOf(viewing, member),
    total,
    isExcused,
    causes: flagsOf(standings, member).map(({ name }) => name),
    needsPerson: !waitsWithTeam && needsPerson(standings, member),
  };
}

function pairViews(viewing: Viewing): PairView[] {
  const { store, members, rulings, showsNames } = viewing;
  const byId = new Map([...members.values()].map((member) => [member.student.id, member]));
  const pairs = store.readJson<SimilarPair[]>(SIMILAR_FILE) ?? [];
  return pairs.flatMap(({ student, other, reason, evidence }) => {
    const [first, second] = [byId.get(student), byId.get(other)];
    if (!first || !second) return [];
    const seen = digest([reason, evidence]);
    const findings = rulings.ledger
      .on({ type: "pair", student, other, evidence: seen })
      .map(({ id, marker, finding, note }) => ({ id, marker, finding, note }));
    return {
      students: [personOf(viewing, first), personOf(viewing, second)],
      reason,
      evidence: seen,
      excerpts: evidence.map((side) =>
        side.map(({ place, text }) => ({ place: showsNames ? place : "", text: plainText(text) })),
      ),
      findings,
      isOpen: new Set(findings.map(({ finding }) => finding)).size !== 1,
    };
  });
}

function statisticsOf(viewing: Viewing, task: AssignedTask): TaskStatistics {
  const marks = marksOf(viewing, task);
  const counts = new Map<string, number>();
  for (const outcome of marks.flatMap((mark) => [...outcomesOf(viewing, mark, task)]))
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const scores = marks.flatMap(({ points }) => points ?? []);
  return {
    ...summaryOf(task, marks),
    mean: scores.length > 0 ? scores.reduce((sum, points) => sum + points, 0) / scores.length : undefined,
    outcomes: [...counts]
      .sort(([a, countOfA], [b, countOfB]) => rankOf(a) - rankOf(b) || countOfB - countOfA)
      .map(([outcome, count]) => ({ outcome, count, html: outcomeLabel(viewing, outcome, task) })),
  };
}

export async function classView(viewing: Viewing): Promise<ClassView> {
  const standings = await viewing.standings();
  return {
    maxScore: standings.maxScore,
    students: [...viewing.members.values()].map((member) => studentSummary(viewing, standings, member)),
    pairs: pairViews(viewing),
    tasks: assignedTasks(viewing).map((task) => statisticsOf(viewing, task)),
  };
}
