import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInCourse } from "../../../grader/course/load.ts";
import { createGrader } from "../../../grader/marking/grader.ts";
import {
  acceptanceProbability,
  autoregressiveProposal,
  metropolisHastingsKernel,
  normal,
} from "../../../reference/index.ts";

const course = builtInCourse();
const { keys } = createGrader(course, { interpreters: {} });
const checksOf = (id, task) => keys.codeOf(course.exercise(id)).authorCodeFor(task).checks();

describe("on finitely many states", async () => {
  const { generator, laws } = await checksOf("2.11", "mh_kernel");
  const broken = (args, output) => Object.keys(laws).filter((name) => laws[name]({ args, output }));

  test("the reference kernel is stochastic, reversible and stationary", () => {
    fc.assert(
      fc.property(generator, (args) => {
        expect(broken(args, metropolisHastingsKernel(args.target, args.proposal))).toEqual([]);
      }),
    );
  });

  test("most generated proposals have a move that cannot be reversed", () => {
    const hasOneWayMove = ({ proposal }) =>
      proposal.some((row, i) => row.some((q, j) => q > 0 && proposal[j][i] === 0));
    expect(fc.sample(generator, 200).filter(hasOneWayMove).length).toBeGreaterThan(100);
  });

  test.each([
    [["reversible"], "[[0,1,0],[0,0,1],[1,0,0]]"],
    [["reversible", "stationary"], "[[1,0,0],[1,0,0],[0,0,1]]"],
    [["stochastic", "stationary"], "[[0.5,0,0],[0,1,0],[0,0,1]]"],
    [["stochastic"], "[[-1,2,0],[2,-1,0],[0,0,1]]"],
  ])("the laws %j are broken by %s", (names, kernel) => {
    expect(broken({ target: [1, 1, 1] }, JSON.parse(kernel))).toEqual(names);
  });
});

describe("pointwise", async () => {
  const { detailedBalance } = (await checksOf("2.10", "acceptance_probability")).laws;
  const lawOn = (rule, args) =>
    detailedBalance({ args, output: rule(args), call: async (other) => rule(other) });
  const tenths = (min, max) => fc.integer({ min, max }).map((k) => k / 10);

  test("the reference acceptance probability balances the flows", async () => {
    const rule = ({ x, y, a, tau, sigma }) =>
      acceptanceProbability(normal(0, sigma).logPdf, autoregressiveProposal(a, tau), x, y);
    const moves = fc.record({
      x: tenths(-30, 30),
      y: tenths(-30, 30),
      a: tenths(-9, 9),
      tau: tenths(5, 30),
      sigma: tenths(5, 30),
    });
    await fc.assert(fc.asyncProperty(moves, async (args) => (await lawOn(rule, args)) === undefined));
  });

  test("accepting everything does not", async () => {
    expect(await lawOn(() => 1, { x: 0, y: 1, a: 0, tau: 2, sigma: 1 })).toMatch(
      /is 0.0702269, but the flow back is 0.0482662/,
    );
  });
});
