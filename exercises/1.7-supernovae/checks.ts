import {
  curve,
  type FigurePlan,
  series,
  sigmaContours,
  studentMark,
  type TaskChecks,
} from "bayes-grader/authoring";
import { linspace, maximum, reachesRedshift, TOY_SURVEY } from "bayes-grader/reference";
import { type Analysis, distance_modulus as modulus, sn, snCmb, snCmbBao, survey } from "./solution.ts";

type Universe = { omega_m: number; omega_lambda: number };

/** Near a bounce the integrand spikes and the distance nears an antipode, so sound methods would disagree there. */
const CLEAR_OF_BOUNCE = 0.25;

function isWellBehaved({ z, omega_m, omega_lambda }: Universe & { z: number | number[] }): boolean {
  return reachesRedshift(maximum([z].flat()), {
    omegaM: omega_m,
    omegaLambda: omega_lambda + CLEAR_OF_BOUNCE,
  });
}

export const distance_modulus: TaskChecks<Universe & { z: number }> = { accepts: isWellBehaved };
export const angular_diameter_distance = distance_modulus;
export const sn_log_likelihood: TaskChecks<Universe & { z: number[] }> = { accepts: isWellBehaved };

const analyses: [string, Analysis][] = [
  ["supernovae", sn],
  ["supernovae and CMB", snCmb],
  ["supernovae, CMB and BAO", snCmbBao],
];

const jointFigure = ([data, analysis]: [string, Analysis]): FigurePlan => ({
  title: `The joint posterior from ${data}`,
  x: { label: "Ωm" },
  y: { label: "ΩΛ" },
  truth: () => [sigmaContours("true", "posterior", analysis.table())],
});

const marginalFigure = (label: string, parameter: "omegaM" | "omegaLambda", task: string): FigurePlan => ({
  title: `The marginal posteriors of ${label}`,
  x: { label },
  y: { label: "density" },
  truth: () =>
    analyses.map(([data, analysis]) => {
      const { pdf, quantile } = analysis[parameter]();
      return curve("true", data, pdf, quantile(1e-4), quantile(1 - 1e-4));
    }),
  student: async (work) => {
    const ends = await work.answer<{ lower_95: number; upper_95: number }>(task);
    return studentMark(
      "your 95% interval from supernovae",
      ends && { lower: ends.lower_95, upper: ends.upper_95 },
    );
  },
});

const REDSHIFTS = linspace(0.02, 1.4, 24);

export const figures: FigurePlan[] = [
  {
    title: "The Hubble diagram",
    x: { label: "z" },
    y: { label: "μ" },
    truth: () => {
      const { redshifts, magnitudes } = survey().supernovae;
      return [
        series(
          "points",
          "context",
          "supernovae",
          [...redshifts],
          magnitudes.map((m) => m - TOY_SURVEY.absoluteMagnitude),
        ),
        curve("true", "Ωm = 0.3, ΩΛ = 0.7", (z) => modulus(z, 0.3, 0.7), 0.01, 1.4),
      ];
    },
    student: async (work) => {
      const moduli = await work.results(
        "distance_modulus",
        REDSHIFTS.map((z) => ({ z, omega_m: 0.3, omega_lambda: 0.7 })),
      );
      return moduli ? [series("line", "student", "your distance modulus", REDSHIFTS, moduli)] : [];
    },
  },
  ...analyses.map(jointFigure),
  marginalFigure("Ωm", "omegaM", "sn_omega_m_limits"),
  marginalFigure("ΩΛ", "omegaLambda", "sn_omega_lambda_limits"),
];
