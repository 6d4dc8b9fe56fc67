/** What the markers and the adjustments, taken together, say of one student's task or total. */
import type { Task } from "../../../../../schemas/exercise.ts";
import { digest } from "../../../../core/hash.ts";
import { remember } from "../../../../core/memo.ts";
import { roundMark } from "../../../../marking/judge-task.ts";
import { indexBy } from "../../identity.ts";
import type { ManualMark } from "../../manual-marks/manual-mark.ts";
import type { Basis } from "../../state.ts";
import type { EntryOf } from "./format.ts";
import type { Ledger, Signed } from "./ledger.ts";
import { currentRubric, hasLostItem, itemsIn, pointsUnder, type Rubric } from "./rubric.ts";

/** A row of the adjustments, and what markers have said of it. */
export interface Row {
  mark: ManualMark;
  digest: string;
  entries: Signed<EntryOf<"row">>[];
  isSetAside: boolean;
  isDisputed: boolean;
  /** What a marker last confirmed it against. */
  confirmed?: Basis;
}

/** A marker's entry, with the points that it comes to. */
export type Opinion<Name extends "mark" | "total"> = Signed<EntryOf<Name>> & { points?: number };

export interface Ruling<Name extends "mark" | "total"> {
  opinions: Opinion<Name>[];
  /** The row of the adjustments that sets the same mark. */
  row?: Row;
  isDisputed: boolean;
}

const differ = (verdicts: (number | string | undefined)[]): boolean =>
  new Set(verdicts.filter((verdict) => verdict !== undefined)).size > 1;

const pointsOfRow = (row?: Row): number | undefined =>
  row && "points" in row.mark ? roundMark(row.mark.points) : undefined;

export class Rulings {
  readonly rowsOf: (student: string) => Row[];
  private readonly rubrics = new Map<string, Rubric>();

  constructor(
    readonly ledger: Ledger,
    adjustments: ManualMark[],
    private readonly taskNamed: (name: string) => Task,
  ) {
    this.rowsOf = indexBy(
      adjustments.map((mark) => this.rowFor(mark)),
      ({ mark }) => [mark.studentId],
    );
  }

  private rowFor(mark: ManualMark): Row {
    const row = digest(mark.key);
    const entries = this.ledger.on({ type: "row", student: mark.studentId, row });
    const kept = entries.filter(({ keep }) => keep);
    return {
      mark,
      digest: row,
      entries,
      isSetAside: entries.length > 0 && kept.length === 0,
      isDisputed: kept.length > 0 && kept.length < entries.length,
      confirmed: kept.at(-1)?.basis,
    };
  }

  rubric(task: string): Rubric {
    return remember(this.rubrics, task, () => currentRubric(this.taskNamed(task), this.ledger));
  }

  onTask(student: string, task: string): Ruling<"mark"> & { hasLostItem: boolean } {
    const entries = this.ledger.on({ type: "mark", student, task });
    const opinions = entries.map((entry) => ({ ...entry, points: pointsUnder(entry, this.rubric(task)) }));
    const row = this.rowsOf(student).find(
      ({ mark, isSetAside }) => !isSetAside && mark.type === "task" && mark.task === task,
    );
    return {
      opinions,
      row,
      isDisputed:
        differ([pointsOfRow(row), ...opinions.map(({ points }) => points)]) ||
        entries.some((entry) => itemsIn(entry, this.rubric(task)).some(({ isDisputed }) => isDisputed)),
      hasLostItem: entries.some((entry) => hasLostItem(entry, this.rubric(task))),
    };
  }

  onTotal(student: string): Ruling<"total"> {
    const opinions = this.ledger.on({ type: "total", student });
    const row = this.rowsOf(student).find(({ mark, isSetAside }) => !isSetAside && mark.type === "total");
    const verdicts = opinions.map(({ accept, points }) => points ?? (accept && "accept"));
    return { opinions, row, isDisputed: differ([pointsOfRow(row), ...verdicts]) };
  }
}
