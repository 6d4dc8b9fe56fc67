import { curve, type FigurePlan, formatNumber, studentMark, type TaskChecks } from "bayes-grader/authoring";
import { type Interval, type NormalSample, normalMeanFlatPosterior } from "bayes-grader/reference";

export const normal_mean_hpd: TaskChecks<NormalSample & { level: number }, Interval> = {
  laws: {
    "holds its level": ({ args, output }) => {
      const { cdf } = normalMeanFlatPosterior(args);
      const mass = cdf(output.upper) - cdf(output.lower);
      if (Math.abs(mass - args.level) < 1e-3) return undefined;
      return `This interval holds ${formatNumber(mass, 3)} of the posterior, where it should hold ${args.level}.`;
    },
  },
};

const { xbar, sigma } = given;
const edge = (sigmas: number): number => Number((xbar + sigmas * sigma).toFixed(2));

export const figures: FigurePlan[] = [
  {
    title: "The posterior after ten measurements",
    x: { label: "μ" },
    y: { label: "density" },
    truth: () => [
      curve("true", "posterior", normalMeanFlatPosterior({ xbar, n: 10, sigma }).pdf, edge(-1.3), edge(1.3)),
    ],
    student: async (work) => studentMark("your 95% interval", await work.answer<Interval>("hpd_95")),
  },
];
