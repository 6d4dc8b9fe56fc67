import type { FigurePlan } from "bayes-grader/authoring";
import { linspace } from "bayes-grader/reference";
import { BY_HEAD_COUNT, priorWith } from "./model.ts";
import { soil_joint_density, soil_posterior_density } from "./solution.ts";

const means = linspace(-1, 7, 81);
const weights = [0.1, 0.9];

export const figures: FigurePlan[] = [
  {
    title: "The mixture prior and its posterior",
    x: { label: "μ" },
    y: { label: "density" },
    truth: () => [
      { type: "line", role: "context", label: "prior", x: means, y: means.map(priorWith(BY_HEAD_COUNT).pdf) },
      { type: "line", role: "true", label: "posterior", x: means, y: means.map(soil_posterior_density) },
    ],
    async student(work) {
      const y = await work.results(
        "soil_posterior_density",
        means.map((mu) => ({ mu })),
      );
      return y ? [{ type: "line", role: "student", label: "yours", x: means, y }] : [];
    },
  },
  ...weights.map(
    (w): FigurePlan => ({
      title: `The joint posterior at w = ${w}`,
      x: { label: "μ" },
      y: { label: "density" },
      truth: () => [
        {
          type: "line",
          role: "true",
          label: "posterior",
          x: means,
          y: means.map((mu) => soil_joint_density(mu, w)),
        },
      ],
      async student(work) {
        const y = await work.results(
          "soil_joint_density",
          means.map((mu) => ({ mu, w })),
        );
        return y ? [{ type: "line", role: "student", label: "yours", x: means, y }] : [];
      },
    }),
  ),
];
