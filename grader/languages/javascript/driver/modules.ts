import { readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { parse } from "acorn";
import type { Transform } from "sucrase";
import { MissingPackage, ParseError, scriptName } from "./failures.ts";

export type Exports = Record<string, unknown>;

const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);

/** The error of either parser, at a line of the file. */
export function parseError(error: unknown, path: string, firstLine: number): ParseError {
  const { message, loc } = error as { message: string; loc?: { line: number } };
  return new ParseError(message.replace(/ \(\d+:\d+\)$/, ""), [path, firstLine + (loc?.line ?? 1) - 1]);
}

/** Strips types or rewrites imports, line for line. Plain JavaScript never pays for loading the compiler. */
export function transpile(code: string, transforms: Transform[]): string {
  const { transform }: typeof import("sucrase") = require("sucrase");
  return transform(code, { transforms, disableESTransforms: true }).code;
}

/** Splits `export const a = 1, b = 2`, line for line. Sucrase would export only the first. */
function withOneExportEach(code: string): string {
  if (!/\bexport\s+(?:const|let|var)\b/.test(code)) return code;
  const commas = parse(code, { ecmaVersion: "latest", sourceType: "module" }).body.flatMap((node) => {
    const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : undefined;
    if (declaration?.type !== "VariableDeclaration") return [];
    const { kind, declarations } = declaration;
    return declarations
      .slice(1)
      .map(({ start }, index) => ({ kind, from: declarations[index].end, to: start }));
  });
  return commas.reduceRight((text, { kind, from, to }) => {
    const lineEnds = text.slice(from, to).replace(/[^\n]/g, "");
    return `${text.slice(0, from)};${lineEnds}export ${kind} ${text.slice(to)}`;
  }, code);
}

/** Points the syntax that only a real ES module has at `$file`, the file's `FileScope`. */
export const redirectImportSyntax = (code: string): string =>
  code
    .replace(/(?<![\w$.])import(?=\.meta\b)/g, "$$file")
    .replace(/(?<![\w$.])import(?=\s*\()/g, "$$file.later");

/** The names that every file finds around it, in the order of `FileScope.arguments`. */
export const FILE_PARAMETERS = ["exports", "require", "module", "__filename", "__dirname", "$file"];

/** One file of the submission as a module, in the terms of both module systems. */
export class FileScope {
  readonly module: { exports: Exports } = { exports: {} };
  readonly meta: object;

  constructor(
    private readonly path: string,
    private readonly loaded = new Map<string, FileScope>(),
    private readonly main?: FileScope,
  ) {
    this.meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path), main: !main };
  }

  get arguments(): unknown[] {
    const load = Object.assign((name: string) => this.require(name), { main: (this.main ?? this).module });
    return [this.module.exports, load, this.module, this.path, dirname(this.path), this];
  }

  /** A module as `import * as` gives it. */
  namespace(specifier: string): Exports {
    const exports = this.require(specifier);
    return exports?.__esModule ? exports : { ...exports, default: exports };
  }

  imported(specifier: string, name: string): unknown {
    const namespace = this.namespace(specifier);
    if (!(name in namespace)) throw new SyntaxError(`'${specifier}' has no export named '${name}'`);
    return namespace[name];
  }

  exportLive(name: string, get: () => unknown): void {
    Object.defineProperty(this.module.exports, name, { enumerable: true, configurable: true, get });
  }

  exportAll(specifier: string): void {
    Object.assign(this.module.exports, this.require(specifier));
  }

  async later(specifier: string): Promise<Exports> {
    return this.namespace(specifier);
  }

  private require(specifier: string): Exports {
    if (!specifier.startsWith(".") && !isAbsolute(specifier)) return this.requirePackage(specifier);
    const base = resolve(dirname(this.path), specifier);
    const path = [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, "ts")].find((candidate) =>
      statSync(candidate, { throwIfNoEntry: false })?.isFile(),
    );
    if (!path) throw new Error(`Cannot find module '${specifier}'`);
    return (this.loaded.get(path) ?? this.loadHelper(path)).module.exports;
  }

  private requirePackage(specifier: string): Exports {
    const { createRequire }: typeof import("node:module") = require("node:module");
    try {
      return createRequire(this.path)(specifier);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
      throw new MissingPackage(specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"));
    }
  }

  private loadHelper(path: string): FileScope {
    const helper = new FileScope(path, this.loaded, this.main ?? this);
    this.loaded.set(path, helper);
    try {
      helper.runWhole();
    } catch (error) {
      this.loaded.delete(path);
      throw error;
    }
    return helper;
  }

  private runWhole(): void {
    let code = new TextDecoder().decode(readFileSync(this.path));
    if (this.path.endsWith(".json")) code = `module.exports = ${code}`;
    try {
      if (isTypeScript(this.path)) code = transpile(code, ["typescript"]);
      if (/(?:^|;)\s*(?:import|export)\b/m.test(code)) code = transpile(withOneExportEach(code), ["imports"]);
    } catch (error) {
      throw parseError(error, this.path, 1);
    }
    const run = compileFunction(redirectImportSyntax(code), FILE_PARAMETERS, {
      filename: scriptName(this.path),
    });
    run.apply(this.module.exports, this.arguments);
  }
}
