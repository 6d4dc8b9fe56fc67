import {
  angularDiameterDistance,
  comovingDistance,
  distanceModulus,
  hubbleDistance,
  linspace,
  luminosityDistance,
  luminosityDistancesAt,
  modulusOfDistance,
  reachesRedshift,
} from "bayes-grader/reference";
import fc from "fast-check";
import { expect, test } from "vitest";
import { between, expectClose, expectRefusal } from "../laws/index.ts";
import known from "./known.json";

const universe = (omegaM, omegaLambda, h = 0.72) => ({ omegaM, omegaLambda, h });

test("flat, nearly flat, open and closed universes have the known distances", () => {
  for (const [z, omegaM, omegaLambda, ...expected] of known["1.7"].distance_table) {
    const cosmology = universe(omegaM, omegaLambda);
    expectClose([luminosityDistance(z, cosmology), distanceModulus(z, cosmology)], expected);
  }
  expectClose(modulusOfDistance(hubbleDistance(0.72)), known["1.7"].eta);
  expectClose(
    angularDiameterDistance(0.3, universe(0.3, 0.7)),
    known["1.7"].angular_diameter_distance_mpc_z03_flat_om03,
  );
});

test("without a cosmological constant, the distance is Mattig's", () => {
  fc.assert(
    fc.property(between(0.05, 2), between(0.01, 1100), between(0.5, 1), (m, z, h) => {
      const mattig = (2 * (m * z + (m - 2) * (Math.sqrt(1 + m * z) - 1))) / m ** 2;
      expectClose(luminosityDistance(z, universe(m, 0, h)), (2997.92458 / h) * mattig);
    }),
  );
});

test("many distances at once are those taken singly, in any order and with repeats", () => {
  fc.assert(
    fc.property(
      fc.array(between(0.01, 2), { maxLength: 5 }),
      between(0.2, 2),
      between(0, 1),
      (some, m, lambda) => {
        const redshifts = [...some, ...some];
        const singly = redshifts.map((z) => luminosityDistance(z, universe(m, lambda)));
        expectClose(luminosityDistancesAt(redshifts)(universe(m, lambda)), singly, 1e-8);
      },
    ),
  );
});

test("a universe reaches a redshift when its expansion rate is real all the way there", () => {
  fc.assert(
    fc.property(between(0, 0.6), between(0, 2), between(0, 4), (m, lambda, z) => {
      const least = Math.min(
        ...linspace(1, 1 + z, 500).map((x) => m * x ** 3 + (1 - m - lambda) * x ** 2 + lambda),
      );
      fc.pre(Math.abs(least) > 1e-3);
      expect(reachesRedshift(z, universe(m, lambda))).toBe(least > 0);
    }),
    { numRuns: 300 },
  );
  // The rate is real again at z = 30, but not on the way.
  expect(reachesRedshift(30, universe(0.1, 1.5))).toBe(false);
  expect(reachesRedshift(1, universe(0, 1))).toBe(true);
});

test("there is no modulus beyond a bounce or an antipode", () => {
  const [bouncing, loitering] = [universe(0, 2), universe(0.3, 1.71)];
  expectRefusal(() => comovingDistance(1, bouncing), "bounces");
  expectRefusal(() => distanceModulus(1.5, loitering), "distance must be positive");
  expectRefusal(() => distanceModulus(0, universe(0.3, 0.7)), "distance must be positive");
  for (const cosmology of [bouncing, loitering])
    expect(luminosityDistancesAt([0.1, 1.5])(cosmology)).toBeUndefined();
});

test("distances refuse arguments outside their domain", () => {
  expectRefusal(() => luminosityDistance(-0.1, universe(0.3, 0.7)), "z must be non-negative");
  expectRefusal(() => luminosityDistance(1, universe(-0.3, 0.7)), "omegaM must be non-negative");
  expectRefusal(() => luminosityDistance(1, universe(0.3, Number.NaN)), "omegaLambda must be finite");
  expectRefusal(() => luminosityDistance(1, universe(0.3, 0.7, 0)), "h must be positive");
  expectRefusal(() => luminosityDistancesAt([0.5, 0]), "redshifts must be positive");
});
