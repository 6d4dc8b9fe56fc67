/** Traces lost marks back to the statement that they come from. */

import type { Language } from "../../core/language.ts";
import { remember } from "../../core/memo.ts";
import type { Definition, Failure, LoadProblem, Replacement } from "../../core/program.ts";
import type { StatementGraph, Target } from "../graph/graph.ts";
import { Strength } from "../graph/things.ts";
import type { SourceMap } from "./source-map.ts";
import { isTroubled, type Statement } from "./statement.ts";

type Raised = Pick<Failure, "message" | "trace">;

const wordsOf = (text = ""): Set<string> =>
  new Set([...text.split(/[^\p{L}\p{N}_.$]+/u), ...text.split(/[^\p{L}\p{N}_]+/u)]);

export class Blame {
  private readonly known = new Map<Statement, LoadProblem>();

  constructor(
    private readonly statements: Statement[],
    private readonly graph: StatementGraph | undefined,
    private readonly sources: SourceMap,
    private readonly language: Language,
  ) {}

  /** One for each statement that failed or could not run, in the file's order. */
  problems(among = this.statements): LoadProblem[] {
    return among
      .filter(isTroubled)
      .sort((a, b) => a.line - b.line)
      .map((statement) => this.problemOf(statement));
  }

  problemsOf(names: string[]): LoadProblem[] {
    const needed = new Set(names.flatMap((name) => this.needed(name, Strength.possible)));
    return this.problems(
      this.statements.filter((statement) => needed.has(statement) || statement.id === undefined),
    );
  }

  /** Why a name must not be judged. */
  blocker(name: string): LoadProblem | undefined {
    const needs =
      this.graph?.directNeeds(name, Strength.certain).map((index) => this.statements[index]) ?? [];
    const troubled = needs.find(isTroubled);
    if (!troubled) return undefined;
    const problem = this.problemOf(troubled);
    return troubled.names.includes(name)
      ? problem
      : { ...problem, names: [name], root: problem.root ?? problem };
  }

  /** The problem that may explain why a name lost marks, or why a statement raised. */
  rootCause(target: Target, raised?: Raised): LoadProblem | undefined {
    const all = this.needed(target, Strength.possible);
    const isUnknownName = this.language.driver.behaviour.unknownName.test(raised?.message ?? "");
    const said = wordsOf(isUnknownName ? raised?.message : "");
    const troubled = all.filter(isTroubled);
    const suspect =
      troubled.findLast(({ names }) => names.some((name) => said.has(name))) ??
      this.needed(target, Strength.likely).find(isTroubled) ??
      troubled.find((statement) => (statement.blockedBy ?? statement).failure?.kind === "timeout") ??
      troubled.find((statement) => isUnknownName && this.attaches(statement));
    if (suspect) {
      const problem = this.problemOf(suspect);
      return problem.root ?? problem;
    }
    const written = wordsOf(raised && `${raised.message} ${raised.trace?.at(-1)?.code}`);
    const lacking = all.find(
      (statement) =>
        statement.lacks?.length &&
        ((isUnknownName && this.attaches(statement)) ||
          statement.names.some((name) => written.has(name) || name === target)),
    );
    return lacking && this.problemOf(lacking);
  }

  /** The same for a name that was never set, as when its code ran only if a package was there. */
  causeOfAbsence(name: string): LoadProblem | undefined {
    const lacking = this.needed(name, Strength.likely).find(({ lacks }) => lacks?.length);
    return lacking && this.problemOf(lacking);
  }

  replacements(name: string): Replacement[] {
    const { graph, statements } = this;
    if (!graph) return [];
    const sets = (index: number, bound: string): boolean =>
      graph.footprintOf(index).binds.get(bound) === true;
    return graph.statementsNeededBy(name, Strength.likely).flatMap((index) =>
      statements[index].names.flatMap((bound) => {
        if (!sets(index, bound) || (bound !== name && !graph.isFunction(bound))) return [];
        const earlier = statements.findLastIndex((_, other) => other < index && sets(other, bound));
        const isBuiltOn = graph.statementsNeededBy(index, Strength.likely).includes(earlier);
        if (earlier < 0 || isBuiltOn || !this.isAnswer(statements[earlier], bound)) return [];
        const [before, after] = [earlier, index].map((at) => this.sources.place(statements[at].line));
        return [{ name: bound, earlier: before, later: after }];
      }),
    );
  }

  definedTooLate(problem: LoadProblem): Definition | undefined {
    const { message } = problem.failure;
    const at = this.statements.findIndex((statement) => this.known.get(statement) === problem);
    if (at < 0 || !this.language.driver.behaviour.unknownName.test(message)) return undefined;
    const said = wordsOf(message);
    const code = wordsOf(problem.failure.trace?.at(-1)?.code);
    for (const { names, line } of this.statements.slice(at + 1)) {
      const name = names.find((bound) => said.has(bound) && code.has(bound));
      if (name) return { name, place: this.sources.place(line) };
    }
    return undefined;
  }

  private needed(target: Target, least: number): Statement[] {
    return this.graph?.statementsNeededBy(target, least).map((index) => this.statements[index]) ?? [];
  }

  private attaches(statement: Statement): boolean {
    const footprint = this.graph?.footprintOf(this.statements.indexOf(statement));
    return Boolean(footprint?.attaches || footprint?.isOpaque);
  }

  /** Whether a statement gives a name more than an import or a starter's placeholder. */
  private isAnswer({ line, role }: Statement, name: string): boolean {
    const next = Math.min(...this.statements.map((other) => (other.line > line ? other.line : Infinity)));
    const scanned = this.language.scanner.definedNames(this.sources.code(line, next).trimStart());
    return role !== "import" && !scanned.some(([found, answered]) => found === name && !answered);
  }

  private problemOf(statement: Statement): LoadProblem {
    return remember(this.known, statement, (): LoadProblem => {
      const { id, line, names, failure, blockedBy, lacks = [] } = statement;
      const place = (id === undefined && failure?.trace?.at(-1)) || this.sources.place(line);
      if (blockedBy) {
        const blocking = this.problemOf(blockedBy);
        return { failure: blocking.failure, place, names, root: blocking.root ?? blocking };
      }
      if (!failure) {
        const message = `The package ${lacks[0]} was not found.`;
        return {
          failure: { kind: "exception", cause: "missing-package", missingPackage: lacks[0], message },
          place,
          names,
        };
      }
      const mayFollow =
        id !== undefined && failure.kind === "exception" && failure.cause !== "missing-package";
      const root = mayFollow ? this.rootCause(this.statements.indexOf(statement), failure) : undefined;
      return { failure, place, names, ...(root && { root }) };
    });
  }
}
