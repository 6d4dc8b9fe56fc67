import { describe, expect, it } from "vitest";
import { GradeError } from "../../../grader/core/errors.ts";
import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import { linspace, transpose } from "../../../reference/index.ts";
import {
  CORRELATION,
  judge,
  labelled,
  modelOf,
  posterior,
  prepared,
  rightChains,
  subjectOf,
  task,
  wrongPosteriors,
} from "./fixtures.ts";

const audit = (answer, tolerance) =>
  drawsJudge.audit({
    task: { ...task, known: [{ answer, tolerance }] },
    prepared,
    subject: subjectOf(posterior),
  });

describe("a model solution", () => {
  it("may give log densities on an even grid", async () => {
    const x = linspace(7.6, 8.4, 101);
    const beta0 = { x, log_density: x.map((value) => -5000 - ((value - 8) / 0.05) ** 2 / 2) };
    const { truth } = await drawsJudge.prepare(task, modelOf({ ...posterior, beta0 }));
    expect(truth.columns[0].quantiles.at(-1)).toBeCloseTo(8 + 0.05 * 1.6448536, 7);
    expect(truth.columns[0].kurtosis).toBeCloseTo(3, 5);
  });

  it.each([
    [{ sigma: undefined }, /sigma, with x and density, must be a record/],
    [{ sigma: { x: [1, 2, 3] } }, /density or log_density of sigma/],
    [{ sigma: { x: linspace(0, 1, 13), density: [0, 0, 0, 1, 9, 2, 0, 0, 0, 0, 0, 0, 0] } }, /too coarse/],
    [{ joint: { ...posterior.joint, columns: ["beta0", "nu"] } }, /must name two/],
    [
      { joint: { ...posterior.joint, columns: ["beta1", "beta0"] } },
      /joint disagrees with the marginal of beta1/,
    ],
    [
      { joint: { ...posterior.joint, density: transpose(posterior.joint.density.slice(1)) } },
      /a row for each x/,
    ],
  ])("is refused when faulty (%#)", async (change, message) => {
    const refusal = drawsJudge.prepare(task, modelOf({ ...posterior, ...change }));
    await expect(refusal).rejects.toThrow(GradeError);
    await expect(refusal).rejects.toThrow(message);
  });
});

describe("known answers", () => {
  it("hold to a millionth of an sd", async () => {
    const known = {
      "beta0.sd": 0.05,
      "beta0.97.5%": 8.0979981992,
      "beta1.median": 0.014,
      "sigma.mean": 40 / 150,
    };
    expect(await audit({ ...known, correlation: CORRELATION })).toEqual([]);
    expect(await audit({ "beta0.mean": 8.000001 })).toEqual([expect.stringMatching(/known to be 8.000001/)]);
    expect(await audit({ "beta0.mean": 8.000001 }, { relative: 1e-6 })).toEqual([]);
  });

  it("must name something", async () => {
    expect(await audit({ "tau.mean": 1 })).toEqual([expect.stringMatching(/tau.mean must be/)]);
  });
});

describe("as a submission", () => {
  const mark = async (value) => {
    const subject = await drawsJudge.asSubmission({ task, subject: subjectOf(value), seed: 5 });
    return drawsJudge.judge({ task, prepared, subject });
  };

  it("the solution passes", async () => expect((await mark(posterior)).status).toBe("pass"));

  it.each(Object.keys(wrongPosteriors))("%s is diagnosed as itself", async (name) => {
    expect(await mark(wrongPosteriors[name])).toMatchObject({ status: "fail", mistake: name });
  });
});

describe("figures", () => {
  it("show each marginal, trace and autocorrelation, and the contours of the pair", async () => {
    const { figures } = await judge(labelled(rightChains()), { wantsFigures: true });
    const layers = (title) => figures.find((figure) => figure.title === title).layers;
    expect(layers("Posterior of sigma").map(({ type, role }) => `${role} ${type}`)).toEqual([
      "student bars",
      "true line",
    ]);
    expect(layers("Trace of beta1")).toHaveLength(4);
    expect(layers("Autocorrelation of beta0")[0].y.slice(0, 2)).toEqual([1, expect.closeTo(0.2, 1)]);
    const [truth, student] = layers("Joint posterior of beta0 and beta1");
    expect([truth.levels.length, student.levels.length]).toEqual([3, 3]);
    // The 68.3% contour of a bivariate normal reaches 1.515 sd along each axis.
    expect((Math.max(...truth.levels[0].rings[0].x) - 8) / 0.05).toBeCloseTo(1.515, 1);
  });
});
