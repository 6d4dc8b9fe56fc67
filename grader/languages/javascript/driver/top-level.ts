import { compileFunction } from "node:vm";
import type { Block, Described } from "../../../core/protocol.ts";
import { scriptName } from "./failures.ts";
import { type Exports, FILE_PARAMETERS, FileScope, isTypeScript, parseError, transpile } from "./modules.ts";
import { sketchOf } from "./sketch.ts";
import { type Statement, splitStatements } from "./statements.ts";

/** The compiled file: one scope, in which any statement can be run and any variable read. */
interface Scope {
  run(index: number): unknown;
  variable(name: string): unknown;
}

/** The first pattern is there because the second takes a millisecond to compile. */
const isVariableName = (name: string): boolean =>
  /^[A-Za-z_$][\w$]*$/.test(name) || /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);

/** The submitted file's statements and names. */
export class TopLevel {
  private readonly file: FileScope;
  private readonly statements: Statement[] = [];
  private readonly declared = new Set<string>();
  private readonly exportsSeen = new Set<string>();
  private scope: Scope | undefined;

  constructor(private readonly path: string) {
    this.file = new FileScope(path);
  }

  parse({ code, line }: Block, sketches: boolean): Described[] {
    try {
      const source = isTypeScript(this.path) ? transpile(code, ["typescript"]) : code;
      const statements = splitStatements(source, line);
      for (const statement of statements) this.statements.push(statement);
      // The parser counts these as line ends, and the grader does not.
      const whole: Described[4] = /[\u2028\u2029]/.test(code)
        ? [line, line + code.split("\n").length - 1]
        : undefined;
      return statements.map(({ line, role, names, node }) => [
        line,
        role,
        names,
        sketches ? sketchOf(node) : null,
        whole ?? [line, line + (node.loc ? node.loc.end.line - node.loc.start.line : 0)],
      ]);
    } catch (error) {
      throw parseError(error, this.path, line);
    }
  }

  /** Runs one statement, and returns the exports that it added. */
  async run(index: number): Promise<string[]> {
    this.scope ??= this.compile();
    await this.scope.run(index);
    // What it started without awaiting is still its own doing.
    await new Promise((drained) => process.nextTick(drained));
    for (const name of this.statements[index].names) this.declared.add(name);
    const added = this.exportedNames().filter((name) => !this.exportsSeen.has(name));
    for (const name of added) this.exportsSeen.add(name);
    return added.filter((name) => !this.declared.has(name));
  }

  names(): [name: string, blank: boolean][] {
    const assigned = this.variables().filter((name) => this.scope?.variable(name) !== undefined);
    const names = new Set([...this.declared, ...assigned, ...this.exportedNames()]);
    return [...names].map((name) => [name, (this.lookUp(name) ?? null) === null]);
  }

  /** An export beats a variable of the same name. */
  lookUp(name: string): unknown {
    const holder = this.holders().find((exports) => Object.hasOwn(exports, name));
    if (!holder) return this.scope?.variable(name);
    const value = holder[name];
    return typeof value === "function" ? value.bind(holder) : value;
  }

  private holders(): Exports[] {
    const { exports } = this.file.module;
    return [exports, exports?.default].filter(
      (holder): holder is Exports => Object(holder) === holder && !Array.isArray(holder),
    );
  }

  private exportedNames(): string[] {
    return this.holders()
      .flatMap((holder) => Object.keys(holder))
      .filter((name) => name !== "default");
  }

  private variables(): string[] {
    const names = this.statements.flatMap(({ names }) => names);
    return [...new Set(names)].filter((name) => isVariableName(name) && name !== "default");
  }

  /** Every statement becomes a function at its own line, over variables that they all share. */
  private compile(): Scope {
    let reached = 1;
    const functions = this.statements.map(({ line, code }) => {
      const padding = "\n".repeat(Math.max(0, line - reached));
      reached = Math.max(line, reached) + code.split("\n").length - 1;
      return `${padding}async () => {${code}}`;
    });
    const variables = this.variables();
    const mutable = new Set(this.statements.flatMap(({ names, constant }) => (constant ? [] : names)));
    // A constant stays undeclared, so that using one whose statement failed is an error that names it.
    const locals = variables.filter((name) => mutable.has(name) || name in globalThis);
    const readers = variables.map(
      (name) => `${name}: () => typeof ${name} === "undefined" ? void 0 : ${name}`,
    );
    const body = `${locals.map((name) => `var ${name};`).join("")} return [[${functions}], {${readers}}];`;
    const create = compileFunction(body, FILE_PARAMETERS, { filename: scriptName(this.path) });
    const [runners, values] = create.apply(this.file.module.exports, this.file.arguments);
    return { run: (index) => runners[index](), variable: (name) => values[name]?.() };
  }
}
