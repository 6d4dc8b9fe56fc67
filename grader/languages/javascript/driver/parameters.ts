import { bracketStep, splitOuter } from "../../../core/brackets.ts";

interface Signature {
  names: string[];
  /** The names are those of one destructured object, as in `({ a, b }) => a + b`. */
  takesObject: boolean;
}

const COMMENTS_AND_STRINGS = /\/\*.*?\*\/|\/\/[^\n]*|"[^"\n]*"|'[^'\n]*'/gs;
const signatures = new WeakMap<CallableFunction, Signature>();

/** The items inside the bracket that `text` starts with. */
function bracketedItems(text: string): string[] {
  let end = 0;
  for (let depth = 1; depth > 0 && end < text.length - 1; ) depth += bracketStep(text[++end]);
  return splitOuter(text.slice(1, end), /,/g);
}

function readSignature(callee: CallableFunction): Signature {
  const source = Function.prototype.toString.call(callee).replace(COMMENTS_AND_STRINGS, " ");
  const before = /^[^(=]*(?=\()/.exec(source)?.[0];
  const parameters = before === undefined ? [] : bracketedItems(source.slice(before.length));
  const takesObject = parameters.length === 1 && parameters[0].startsWith("{");
  const items = takesObject ? bracketedItems(parameters[0]) : parameters;
  return { names: items.map((item) => item.split(/[\s=:]/)[0]), takesObject };
}

/** The arguments as the function wants them: by name if it has all the stated names, and else in order. */
export function arranged(callee: CallableFunction, args: unknown[], stated: string[]): unknown[] {
  const signature = signatures.get(callee) ?? readSignature(callee);
  signatures.set(callee, signature);
  const { names, takesObject } = signature;
  // A starter writes a reserved word such as `new` as `new_`.
  const spelt = stated.map((name) => (names.includes(name) ? name : `${name}_`));
  if (!spelt.every((name) => names.includes(name))) return args;
  if (takesObject) return [Object.fromEntries(spelt.map((name, at) => [name, args[at]]))];
  return names.map((name) => args[spelt.indexOf(name)]);
}
