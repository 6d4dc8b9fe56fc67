import {
  type ExportAllDeclaration,
  type ExportDefaultDeclaration,
  type ExportNamedDeclaration,
  type Identifier,
  type ImportDeclaration,
  type Literal,
  type ModuleDeclaration,
  type Node,
  Parser,
  type Pattern,
  type Statement as SyntaxStatement,
  type VariableDeclaration,
} from "acorn";
import type { Role } from "../../../core/protocol.ts";
import { redirectImportSyntax } from "./modules.ts";

/** A top-level statement, rewritten to assign its names where it declared them. */
export interface Statement {
  line: number;
  role: Role;
  names: string[];
  /** Its names cannot be used until it has run. */
  constant?: boolean;
  code: string;
  node: Node;
}

type Rewritten = Omit<Statement, "line" | "node">;
type TopLevelNode = SyntaxStatement | ModuleDeclaration;

const MAIN_GUARD =
  /^(?:require\.main ===? module|module ===? require\.main|!module\.parent|import\.meta\.main)$|^(?=.*import\.meta\.url)(?=.*process\.argv\[1\])[^!&]*$/;

/** Like a console, it lets a later statement declare a name again. */
const LenientParser = Parser.extend(
  (Base) =>
    class extends Base {
      raiseRecoverable(position: number, message: string): void {
        if (/already been declared|^Duplicate export|^Export .* is not defined/.test(message)) return;
        (this as unknown as { raise(position: number, message: string): never }).raise(position, message);
      }
    },
);

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}

const STATEMENT_PARTS = [
  "init",
  "left",
  "body",
  "consequent",
  "alternate",
  "block",
  "handler",
  "finalizer",
  "cases",
];

/** The statement itself if it declares variables, and each `var` in its loops and branches. */
function topLevelDeclarations(
  node: Node,
  part?: string,
): { declaration: VariableDeclaration; isLoopTarget: boolean }[] {
  if (node.type === "VariableDeclaration") {
    const declaration = node as VariableDeclaration;
    return !part || declaration.kind === "var" ? [{ declaration, isLoopTarget: part === "left" }] : [];
  }
  if (!/Statement$|^SwitchCase$|^CatchClause$/.test(node.type)) return [];
  const parts = node as unknown as Record<string, Node | Node[] | null>;
  return STATEMENT_PARTS.flatMap((key) =>
    [parts[key] ?? []].flat().flatMap((child) => topLevelDeclarations(child, key)),
  );
}

const nameOf = (node: Identifier | Literal): string =>
  node.type === "Identifier" ? node.name : String(node.value);
const quote = (value: unknown): string => JSON.stringify(value);

class Rewriter {
  constructor(private readonly source: string) {}

  statements(nodes: TopLevelNode[], firstLine: number): Statement[] {
    return nodes.flatMap((node) => {
      if (node.type === "EmptyStatement") return [];
      if (node.type === "IfStatement" && MAIN_GUARD.test(this.text(node.test))) {
        const body = node.consequent;
        return this.statements(body.type === "BlockStatement" ? body.body : [body], firstLine);
      }
      const { code, ...rest } = this.rewrite(node);
      return [
        {
          ...rest,
          node,
          line: firstLine + (node.loc?.start.line ?? 1) - 1,
          code: redirectImportSyntax(code),
        },
      ];
    });
  }

  private text(node: Node): string {
    return this.source.slice(node.start, node.end);
  }

  private rewrite(node: TopLevelNode): Rewritten {
    switch (node.type) {
      case "ImportDeclaration":
        return this.rewriteImport(node);
      case "ExportNamedDeclaration":
        return node.declaration ? this.rewrite(node.declaration) : this.rewriteExportList(node);
      case "ExportAllDeclaration":
        return this.rewriteExportAll(node);
      case "ExportDefaultDeclaration":
        return this.rewriteDefault(node);
      case "FunctionDeclaration":
      case "ClassDeclaration": {
        const role = node.type === "FunctionDeclaration" ? "function" : "other";
        return { role, names: [node.id.name], code: `${node.id.name} = ${this.text(node)}` };
      }
      default:
        return this.rewriteDeclarations(node);
    }
  }

  private rewriteDeclarations(node: SyntaxStatement): Rewritten {
    const expression = node.type === "ExpressionStatement" ? node.expression : undefined;
    const names = expression?.type === "AssignmentExpression" ? namesIn(expression.left) : [];
    let code = "";
    let copied = node.start;
    for (const { declaration, isLoopTarget } of topLevelDeclarations(node)) {
      names.push(...declaration.declarations.flatMap(({ id }) => namesIn(id)));
      // The comma keeps `{ a } = b` from being read as a block.
      code += this.source.slice(copied, declaration.start) + (isLoopTarget ? "" : "0,");
      copied = declaration.start + declaration.kind.length;
    }
    const constant = node.type === "VariableDeclaration" && node.kind === "const";
    return { role: "other", names, constant, code: code + this.source.slice(copied, node.end) };
  }

  private rewriteImport({ source, specifiers }: ImportDeclaration): Rewritten {
    const namespace = `$file.namespace(${source.raw})`;
    const bindings = specifiers.map((part) => {
      if (part.type === "ImportNamespaceSpecifier") return `${part.local.name} = ${namespace}`;
      const name = part.type === "ImportSpecifier" ? nameOf(part.imported) : "default";
      return `${part.local.name} = $file.imported(${source.raw}, ${quote(name)})`;
    });
    const names = specifiers.map(({ local }) => local.name);
    return { role: "import", names, constant: true, code: [namespace, ...bindings].join(";") };
  }

  private rewriteExportList({ source, specifiers }: ExportNamedDeclaration): Rewritten {
    const exported = specifiers.filter((part) => source || nameOf(part.local) !== nameOf(part.exported));
    const getters = exported.map(({ local, exported }) => {
      const value = source ? `$file.imported(${source.raw}, ${quote(nameOf(local))})` : nameOf(local);
      return `${source ? value : ""}; $file.exportLive(${quote(nameOf(exported))}, () => ${value})`;
    });
    const names = exported.map((part) => nameOf(part.exported));
    return { role: source ? "import" : "other", names, code: getters.join(";") };
  }

  private rewriteExportAll({ source, exported }: ExportAllDeclaration): Rewritten {
    const code = exported ? "" : `$file.exportAll(${source.raw})`;
    return { role: "import", names: [], code };
  }

  private rewriteDefault({ declaration }: ExportDefaultDeclaration): Rewritten {
    const isDeclaration =
      declaration.type === "FunctionDeclaration" || declaration.type === "ClassDeclaration";
    if (isDeclaration && declaration.id) return this.rewrite(declaration);
    return { role: "other", names: [], code: `$file.module.exports.default = (${this.text(declaration)})` };
  }
}

/** Parses JavaScript of either module system, with top-level await. */
export function splitStatements(source: string, firstLine: number): Statement[] {
  const { body } = LenientParser.parse(source, {
    ecmaVersion: "latest",
    locations: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  return new Rewriter(source).statements(body, firstLine);
}
