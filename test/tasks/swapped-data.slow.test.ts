import { expect, test } from "vitest";
import pins from "../reference/seeded/pins.json";
import { folderWith, grade, marked } from "../support/grade.ts";

const USES = [
  ["1.6", "LinearModel.txt", pins.data.line],
  ["1.7", "SNe_simulated.dat", pins.data.supernovae],
  ["1.12", "SNe_simulated.dat", pins.data.supernovae],
];

const seededCourse = () =>
  folderWith({
    "course.yaml": JSON.stringify({
      title: "Seeded data",
      built_in: USES.map(([exercise, file]) => ({ exercise, data: { [file]: file } })),
    }),
    ...Object.fromEntries(USES.map(([, file, rows]) => [file, rows.map((row) => row.join(" ")).join("\n")])),
  });

const moments = ({ mean, sd }) => ({ mean, sd });
const limits = ({ equal_tailed_68: inner, equal_tailed_95: outer }) => ({
  lower_68: inner[0],
  upper_68: inner[1],
  lower_95: outer[0],
  upper_95: outer[1],
});
const [line, supernovae, flatness] = [pins["1.6"], pins["1.7"], pins["1.12"]];

const ANSWERS = {
  1.6: {
    line_posterior_mean: { intercept: line.posterior_mean[0], slope: line.posterior_mean[1] },
    line_log_evidence: line.ln_evidence,
  },
  1.7: {
    sn_concordance_chi2: supernovae.sn_chi2_at_om03_ol07,
    sn_omega_m_limits: limits(supernovae.sn.omega_m),
    sn_omega_lambda_limits: limits(supernovae.sn.omega_lambda),
    sn_sigma_posterior: moments(supernovae.sn_sigma_unknown.sigma),
  },
  1.12: {
    curvature_posterior_sn: moments(flatness.sn.omega_k),
    curvature_posterior_all: moments(flatness.sn_cmb_bao.omega_k),
    flatness_bayes_factor_all: flatness.sn_cmb_bao.bayes_factor_flat_over_curved.reweighted_to_uniform,
  },
};

test("a course that swaps in seeded data gives full marks to SciPy's answers for those data", async () => {
  const course = seededCourse();
  for (const [exercise, answers] of Object.entries(ANSWERS)) {
    const { tasks } = await marked(
      exercise,
      { [`exercise-${exercise}.yaml`]: JSON.stringify(answers) },
      "--course",
      course,
    );
    for (const name of Object.keys(answers)) expect(tasks[name].status, name).toBe("pass");
  }
});

test("a course that swaps in seeded data verifies", async () => {
  const { status, stdout, stderr } = await grade(["verify", seededCourse()]);
  expect(status, stdout + stderr).toBe(0);
});
