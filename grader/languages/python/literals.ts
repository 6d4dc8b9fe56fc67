import type { Literals } from "../../core/language.ts";
import { bracketed } from "../write-request.ts";
export const pythonLiterals: Literals = {
  argument(value, shape, style) {
    const isInteger = ("of" in shape ? shape.of?.type : shape.type) === "integer";
    const text = bracketed(value, (x) => (!isInteger && /^-?\d+$/.test(String(x)) ? `${x}.0` : String(x)));
    return Array.isArray(value) && !style?.asLists ? `np.array(${text})` : text;
  },
  power: "**",
  and: "and",
  variable: (index) => `x${index + 1}`,
  functionName: (name) => (["abs", "min", "max"].includes(name) ? name : `math.${name}`),
  wrap(body, inside, variables) {
    const value = inside ? `${body} if ${inside} else -math.inf` : body;
    // Plain floats are several times faster than NumPy's, whose arrays and scalars all have `flat`.
    const floats = 'map(float, [x] if isinstance(x, (int, float)) else getattr(x, "flat", x))';
    const source = `lambda x: (lambda ${variables.join(", ")}: ${value})(*${floats})`;
    return value.includes("math.") ? `(lambda math: ${source})(__import__("math"))` : `(${source})`;
  },
};
