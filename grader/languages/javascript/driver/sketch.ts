// Reduces a statement to how its values flow.

import type { AnyNode, Function as FunctionNode, Node, Pattern } from "acorn";
import type { Sketch } from "../../../core/sketch.ts";
import { unlessThrown } from "../../../core/unless-thrown.ts";

const LONGEST_TEXT = 200;
const maybe = (sketch: Sketch): Sketch => ["either", sketch, null];
const partOf = (whole: Sketch): Sketch => ["part", whole, null];
const EXPORTS: Sketch = ["part", "exports", null];

const childrenOf = (node: Node): Node[] =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");

class Sketcher {
  constructor(private readonly inFunction: boolean) {}

  private each(nodes: (Node | null | undefined)[]): Sketch[] {
    return nodes.map((node) => this.of(node)).filter((sketch) => sketch !== null);
  }

  /** Outside a function, a block keeps its `let` and `const` from the top level. */
  private block(...parts: Sketch[]): Sketch {
    return this.inFunction ? maybe(["all", ...parts]) : ["steps", ["scope", ...parts]];
  }

  private bind(how: "let" | "set", target: Pattern | Node, value: Sketch): Sketch {
    const node = target as AnyNode;
    if (node.type === "AssignmentPattern")
      return this.bind(how, node.left, ["all", value, this.of(node.right)]);
    if (node.type === "Property")
      return ["all", node.computed ? this.of(node.key) : null, this.bind(how, node.value, value)];
    if (!/Pattern$|^RestElement$/.test(node.type)) return [how, this.of(node), value];
    const parts = childrenOf(node).map((part) =>
      this.bind(how, part, [
        "part",
        value,
        "key" in part && !(part as { computed?: boolean }).computed ? keyOf(part) : null,
      ]),
    );
    return ["all", value, ...parts];
  }

  private declare(kind: string, target: Pattern, value: Sketch): Sketch {
    return this.bind(kind === "var" && !this.inFunction ? "set" : "let", target, value);
  }

  private function(node: FunctionNode, method?: string | null): Sketch {
    const inner = new Sketcher(true);
    const names = node.params.map((part, index) => `${part.type === "RestElement" ? "*" : ""}#${index}`);
    const statements = node.body.type === "BlockStatement" ? node.body.body : undefined;
    const hoisted = statements?.filter(({ type }) => type === "FunctionDeclaration") ?? [];
    const body: Sketch = [
      "all",
      ...node.params.map((part, index) => inner.bind("let", part, `#${index}`)),
      ...(statements ? inner.each([...hoisted, ...statements]) : [["return", inner.of(node.body)] as Sketch]),
    ];
    const own = node.type === "ArrowFunctionExpression" ? [] : ["*this", "*arguments"];
    return [
      "function",
      [...names, ...own],
      node.generator ? ["return", ["lazy", ["function", [], body]]] : body,
      null,
      method,
    ];
  }

  of(given: Node | null | undefined): Sketch {
    const node = given as AnyNode | null | undefined;
    switch (node?.type) {
      case undefined:
      case "BreakStatement":
      case "ContinueStatement":
      case "MetaProperty":
        return null;
      case "TemplateElement":
        return ["text", node.value.raw.slice(-LONGEST_TEXT)];
      case "Identifier":
        return node.name;
      case "ThisExpression":
      case "Super":
        return this.inFunction ? "this" : "exports";
      case "Literal":
        return typeof node.value === "string" ? ["text", node.value.slice(-LONGEST_TEXT)] : null;
      case "BinaryExpression":
      case "TemplateLiteral":
        return ["new", ...this.each(childrenOf(node))];
      case "UnaryExpression":
        return node.operator === "delete"
          ? this.bind("set", node.argument, null)
          : ["new", maybe(this.of(node.argument))];
      case "ArrayExpression":
      case "ObjectExpression":
        return ["list", ...this.each(childrenOf(node))];
      case "Property":
      case "MethodDefinition":
      case "PropertyDefinition": {
        const key = node.computed ? this.of(node.key) : null;
        const { value } = node;
        if (value?.type === "FunctionExpression" || value?.type === "ArrowFunctionExpression")
          return ["all", key, this.function(value, node.computed ? "__computed__" : keyOf(node))];
        // A field is worked out for each new object.
        const isField = node.type === "PropertyDefinition" && !node.static;
        if (!isField) return ["all", key, this.of(value)];
        return [
          "function",
          ["*this"],
          ["set", partOf("this"), new Sketcher(true).of(value)],
          null,
          "constructor",
        ];
      }
      case "ClassDeclaration":
      case "ClassExpression": {
        const whole: Sketch = [
          "list",
          ["function", [], null, null, "constructor"],
          ...this.each([node.superClass, ...node.body.body]),
        ];
        return node.type === "ClassDeclaration" && node.id ? ["let", node.id.name, whole] : whole;
      }
      case "FunctionDeclaration":
        return node.id ? ["let", node.id.name, this.function(node)] : this.function(node);
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return this.function(node);
      case "MemberExpression":
        return [
          "part",
          this.of(node.object),
          node.computed ? null : keyOf({ key: node.property }),
          node.computed ? this.of(node.property) : null,
        ];
      case "SpreadElement":
        return ["named", null, partOf(this.of(node.argument))];
      case "CallExpression":
      case "NewExpression": {
        const [first] = node.arguments;
        if (node.callee.type === "Identifier" && node.callee.name === "require" && first?.type === "Literal")
          return ["import", String(first.value)];
        return ["call", this.of(node.callee), ...node.arguments.map((arg) => this.of(arg))];
      }
      case "TaggedTemplateExpression":
        return ["call", this.of(node.tag), ...this.each(node.quasi.expressions)];
      case "ImportExpression":
        return [
          "all",
          this.of(node.source),
          ["import", node.source.type === "Literal" ? String(node.source.value) : "?"],
        ];
      case "AssignmentExpression": {
        const value = this.of(node.right);
        if (node.operator === "=") return this.bind("set", node.left, value);
        // `a ||= b` leaves one of the two in `a`, and `a += b` a new value.
        const how = /^(?:\|\||&&|\?\?)=$/.test(node.operator) ? "all" : "new";
        return this.bind("set", node.left, [how, this.of(node.left), value]);
      }
      case "UpdateExpression":
        return this.bind("set", node.argument, ["new", this.of(node.argument)]);
      case "VariableDeclaration":
        return [
          "all",
          ...node.declarations.map(({ id, init }) => {
            const bound = this.declare(node.kind, id, this.of(init));
            return init || this.inFunction ? bound : maybe(bound);
          }),
        ];
      case "ExpressionStatement": {
        // While the top level waits, anything that was started before may run.
        const waits = node.expression.type === "AwaitExpression" && !this.inFunction;
        return ["discard", ["all", this.of(node.expression), waits ? ["call", "await"] : null]];
      }
      case "ReturnStatement":
      case "YieldExpression":
        return ["return", this.of(node.argument)];
      case "IfStatement":
      case "ConditionalExpression":
        return [
          "all",
          ["new", this.of(node.test)],
          ["either", this.of(node.consequent), this.of(node.alternate)],
        ];
      case "LogicalExpression":
        return ["all", this.of(node.left), maybe(this.of(node.right))];
      case "BlockStatement":
        return this.block(...this.each(node.body));
      case "TryStatement":
      case "SwitchStatement":
        return this.block(...this.each(childrenOf(node)).map(maybe));
      case "CatchClause":
        return this.block(node.param ? this.bind("let", node.param, null) : null, this.of(node.body));
      case "LabeledStatement":
        return this.of(node.body);
      case "ForStatement":
        return this.block(this.of(node.init), ["loop", ...this.each([node.test, node.body, node.update])]);
      case "ForInStatement":
      case "ForOfStatement": {
        const { left } = node;
        const item = partOf(this.of(node.right));
        const step =
          left.type === "VariableDeclaration"
            ? this.declare(left.kind, left.declarations[0].id, item)
            : this.bind("set", left, item);
        return this.block(["loop", step, this.of(node.body)]);
      }
      case "WhileStatement":
      case "DoWhileStatement":
        return ["loop", ...this.each(childrenOf(node))];
      case "WithStatement":
        return ["call", "eval"];
      case "ImportDeclaration": {
        const module: Sketch = ["import", String(node.source.value)];
        const bindings = node.specifiers.map(
          (part): Sketch => [
            "let",
            part.local.name,
            part.type === "ImportSpecifier" ? ["part", module, keyOf({ key: part.imported })] : module,
          ],
        );
        return ["all", module, ...bindings];
      }
      case "ExportNamedDeclaration": {
        if (node.declaration) return this.of(node.declaration);
        const renamed = node.specifiers.filter(
          (part) => keyOf({ key: part.local }) !== keyOf({ key: part.exported }),
        );
        if (node.source) return ["set", EXPORTS, ["import", String(node.source.value)]];
        return [
          "all",
          ...renamed.map(
            ({ local }): Sketch => ["set", EXPORTS, ["function", [], ["return", keyOf({ key: local })]]],
          ),
        ];
      }
      case "ExportAllDeclaration":
        return ["set", EXPORTS, ["import", String(node.source.value)]];
      case "ExportDefaultDeclaration":
        return "id" in node.declaration && node.declaration.id
          ? this.of(node.declaration)
          : ["set", EXPORTS, this.of(node.declaration)];
      default:
        return ["all", ...this.each(childrenOf(given as Node))];
    }
  }
}

function keyOf(holder: object): string {
  const { key } = holder as { key: { name?: string; value?: unknown } };
  return key.name ?? String(key.value);
}

/** As JSON, or null for code that is nested too deeply. */
export const sketchOf = (statement: Node): string | null =>
  unlessThrown(() => JSON.stringify(new Sketcher(false).of(statement))) ?? null;
