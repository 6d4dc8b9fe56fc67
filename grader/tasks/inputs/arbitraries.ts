import { Arbitrary, Random, Stream, Value } from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Args, Inputs } from "../../../schemas/shape.ts";
import { contains, drawArgs, type ParameterSpace, simplifications } from "./parameter-space.ts";
import type { Range } from "./round-numbers.ts";
import { flatArgs, flatSpace, type InputSpace, withTables } from "./tables.ts";

const SHARE_AT_ENDS = 0.08;

export function randomFromSeed(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Straight from seeding, every small seed's first draw is the same.
  generator.jump();
  return new Random(generator);
}

class ArgsInRanges extends Arbitrary<Args> {
  constructor(private readonly space: ParameterSpace) {
    super();
  }

  generate(random: Random): Value<Args> {
    return new Value(drawArgs(this.space, random, SHARE_AT_ENDS), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Args {
    return contains(this.space, value as Args);
  }

  /** The context is the simplification that last worked. Going on from there saves calls to the student. */
  shrink(args: Args, context: unknown): Stream<Value<Args>> {
    const lists = simplifications(this.space, args);
    const first = typeof context === "number" ? context : 0;
    function* candidates(): Generator<Value<Args>> {
      for (let step = 0; step < lists.length; step++) {
        const index = (first + step) % lists.length;
        for (const easier of lists[index]()) yield new Value(easier, index);
      }
    }
    return new Stream(candidates());
  }
}

/** Arguments within the declared ranges, which shrink to short lists of round numbers. */
export const argsInRanges = (space: ParameterSpace): Arbitrary<Args> => new ArgsInRanges(space);

/** The same, for parameters that may be tables. */
export const inputsInRanges = (space: InputSpace): Arbitrary<Inputs> =>
  argsInRanges(flatSpace(space)).map(
    (args) => withTables(space, args),
    (inputs) => flatArgs(space, inputs as Inputs),
  );

/** A number for a generator in checks.ts: evenly spread, unlike `fc.double`, and shrinking to a round one. */
export function roundNumber({ min, max, scale, integer }: Range): Arbitrary<number> {
  const x = { type: integer ? "integer" : "real", min, max, scale } as const;
  return argsInRanges({ parameters: { x } }).map((args) => args.x as number);
}
