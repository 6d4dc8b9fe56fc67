/** A distribution, such as `Beta(24.2, 18.8)`, as an answer that gives its parameters or its moments. */
import { splitOuter } from "../../core/brackets.ts";
import { normaliseName } from "../../core/names.ts";
import { wordsOfEach } from "./quantities.ts";
import { insideBrackets, Misfit, plainSpelling } from "./typed-text.ts";

type Quantities = Record<string, number>;

interface Family {
  spellings: RegExp;
  /** Its two parameters, each with the other words for it. */
  parameters: [string[], string[]];
  /** What SciPy calls the two. */
  inScipy: [string, string];
  /** Another quantity that books put in the second place, with the second parameter in its terms. */
  rival?: [name: string, toSecond: (x: number) => number];
  quantities(first: number, second: number): Quantities;
}

const moments = (mean: number, variance: number): Quantities => ({
  mean,
  variance,
  sd: Math.sqrt(variance),
  precision: 1 / variance,
});

const FAMILIES: Family[] = [
  {
    spellings: /^be(?:ta)?$/,
    parameters: [
      ["a", "alpha", "shape1"],
      ["b", "beta", "shape2"],
    ],
    inScipy: ["a", "b"],
    quantities: (a, b) => ({
      a,
      b,
      alpha: a,
      beta: b,
      ...moments(a / (a + b), (a * b) / ((a + b) ** 2 * (a + b + 1))),
    }),
  },
  {
    spellings: /^(?:n|norm|normal|gaussian)$/,
    parameters: [
      ["mean", "mu"],
      ["sd", "sigma"],
    ],
    inScipy: ["loc", "scale"],
    rival: ["variance", Math.sqrt],
    quantities: (mean, sd) => ({
      ...moments(mean, sd ** 2),
      sd,
      mu: mean,
      sigma: sd,
      median: mean,
      mode: mean,
    }),
  },
  {
    spellings: /^ga(?:mma)?$/,
    parameters: [["shape", "alpha", "a"], ["scale"]],
    inScipy: ["a", "scale"],
    rival: ["rate", (rate) => 1 / rate],
    quantities: (shape, scale) => ({
      shape,
      scale,
      rate: 1 / scale,
      ...moments(shape * scale, shape * scale ** 2),
    }),
  },
  {
    spellings: /^(?:ig|inv(?:erse)?gamma)$/,
    parameters: [
      ["shape", "alpha", "a"],
      ["scale", "beta", "b"],
    ],
    inScipy: ["a", "scale"],
    quantities: (shape, scale) => ({
      shape,
      scale,
      ...(shape > 2 && moments(scale / (shape - 1), (scale / (shape - 1)) ** 2 / (shape - 2))),
    }),
  },
  {
    spellings: /^pa(?:reto)?$/,
    parameters: [
      ["shape", "alpha", "a"],
      ["scale", "x0", "xm"],
    ],
    inScipy: ["b", "scale"],
    quantities: (shape, scale) => ({
      shape,
      scale,
      ...(shape > 2 &&
        moments((shape * scale) / (shape - 1), ((scale / (shape - 1)) ** 2 * shape) / (shape - 2))),
    }),
  },
];

const SCIPY_DEFAULTS: Quantities = { loc: 0, scale: 1 };

export interface TypedDistribution {
  family: Family;
  isFromScipy: boolean;
  args: { name?: string; text: string }[];
}

/** The distribution that a text names, as in `θ | y ~ Beta(2, 3)` or `scipy.stats.norm(loc=1, scale=2)`. */
export function typedDistribution(text: string): TypedDistribution | undefined {
  if (text.length > 400 || !text.includes("(")) return undefined;
  const spelt = plainSpelling(
    text.replace(/\\(?:mathrm|mathcal|text|operatorname)\{([\w -]+)\}/g, "$1").replace(/\\sim\b/g, "~"),
  );
  const [, scipy, name, brackets] =
    /^(?:[^=]*=)??((?:scipy\.)?stats\.)?([a-z][a-z_ -]*)(\(.*\))\.?$/i.exec(spelt) ?? [];
  const family = name && FAMILIES.find(({ spellings }) => spellings.test(normaliseName(name)));
  const inside = family && insideBrackets(brackets);
  if (!family || typeof inside !== "string") return undefined;
  const args = splitOuter(inside, inside.includes(";") ? /;/g : /,/g).map((arg) => {
    const [, label, value] = /^([^=]+)=(.*)$/.exec(arg) ?? [];
    return { name: label, text: value ?? arg };
  });
  // Gamma(5) is the gamma function.
  return scipy || args.length === 2 ? { family, isFromScipy: Boolean(scipy), args } : undefined;
}

function scipyParameters({ family, args }: TypedDistribution, numbers: number[]): number[] {
  const places = [
    ...new Set([...family.inScipy.filter((name) => !(name in SCIPY_DEFAULTS)), "loc", "scale"]),
  ];
  const given = {
    ...SCIPY_DEFAULTS,
    ...Object.fromEntries(args.map(({ name }, at) => [name ?? places[at], numbers[at]])),
  };
  const moved = Object.keys(given).find(
    (name) => !family.inScipy.includes(name) && given[name] !== SCIPY_DEFAULTS[name],
  );
  if (moved)
    throw new Misfit(`This distribution has a ${moved} of its own. Give the numbers that are asked for.`);
  return family.inScipy.map((name) => given[name]);
}

const keyOf = (name: string): string =>
  wordsOfEach([name])[0]
    .join("")
    .replace(/^variance2$/, "variance");

/** The two parameters. `wanted` settles what an unnamed second number is, and `doubt` then says that it did. */
function typedParameters(
  { family, args }: TypedDistribution,
  numbers: number[],
  wanted: string[],
): { parameters: number[]; doubt?: string } {
  const { parameters, rival } = family;
  const [second] = parameters[1];
  const names = args.map(({ name }, at) => (name ? keyOf(name) : parameters[at][0]));
  let doubt: string | undefined;
  if (rival && !args[1].name) {
    const advice = `Books differ on whether the second number is the ${second} or the ${rival[0]}. Name it, as in ${second} = ...`;
    // In N(1, 0.5^2) the square shows the variance.
    if (rival[0] === "variance" && args[1].text.endsWith("^2")) names[1] = rival[0];
    else if (wanted.includes(second) === wanted.includes(rival[0])) throw new Misfit(advice);
    else [names[1], doubt] = [wanted.includes(second) ? second : rival[0], advice];
  }
  const find = (spellings: string[]): number => numbers[names.findIndex((name) => spellings.includes(name))];
  const other = rival && names.includes(rival[0]) ? rival[1](find([rival[0]])) : undefined;
  return { parameters: [find(parameters[0]), other ?? find(parameters[1])], doubt };
}

/** The value of each field under a distribution. Throws `Misfit` if it lacks one. */
export function fieldsOfDistribution(
  distribution: TypedDistribution,
  numberIn: (text: string) => number,
  fields: string[],
): { items: number[]; doubt?: string } {
  const numbers = distribution.args.map(({ text }) => numberIn(text));
  const wanted = fields.map(keyOf);
  const { parameters, doubt } = distribution.isFromScipy
    ? { parameters: scipyParameters(distribution, numbers), doubt: undefined }
    : typedParameters(distribution, numbers, wanted);
  const isComplete = parameters.every((x) => x !== undefined);
  const quantities = isComplete ? distribution.family.quantities(parameters[0], parameters[1]) : {};
  const lacking = fields.find((_, at) => !Object.hasOwn(quantities, wanted[at]));
  if (lacking)
    throw new Misfit(`This distribution cannot be read for ${lacking}. Give the numbers that are asked for.`);
  return { items: wanted.map((key) => quantities[key]), doubt };
}
