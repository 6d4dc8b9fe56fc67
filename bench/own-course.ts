/** An instructor's own course, with the built-in tasks that the benchmark answers, solved in Python or R. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { packageRoot } from "../grader/core/package-files.ts";
import { EXERCISE_FILE, findExercises } from "../grader/course/sources.ts";
import type { ExerciseFile } from "../schemas/exercise.ts";
import { writeFiles } from "./measure.ts";

/** Valid in both languages. */
const TYPED = `pareto_posterior_density = "(a + n) * m^(a + n) / theta^(a + n + 1)"
yield_prior_mean = 2 * 0.1 / (2 - 1)
yield_prior_median = 0.1 * 2 ** (1 / 2)
yield_posterior_mean = 5 * 17 / (5 - 1)
yield_posterior_median = 17 * 2 ** (1 / 5)
yield_uniform_prior = "b"
`;

const SOLUTIONS = {
  py: {
    "2.2": `from scipy import stats
def normal_mean_hpd(xbar, n, sigma, level):
    return stats.norm.interval(level, loc=xbar, scale=sigma / n**0.5)
`,
    "2.3": `def pareto_posterior(a, x0, data):\n    return a + len(data), max(x0, *data)\n${TYPED}`,
    "2.12": `from scipy import stats
def predictive_tail(a, b, n, k):
    return stats.betabinom.sf(k - 1, n, a, b)
`,
  },
  R: {
    "2.2":
      "normal_mean_hpd <- function(xbar, n, sigma, level) qnorm((1 + c(-level, level)) / 2, xbar, sigma / sqrt(n))\n",
    "2.3": `pareto_posterior <- function(a, x0, data) c(a + length(data), max(x0, data))\n${TYPED}`,
    "2.12":
      "predictive_tail <- function(a, b, n, k) sum(choose(n, k:n) * beta(a + k:n, b + n - k:n)) / beta(a, b)\n",
  },
};

/** Writes the course, and gives its folder. */
export function writeOwnCourse(parent: string, extension: keyof typeof SOLUTIONS): string {
  const builtIn = findExercises(join(packageRoot, "exercises"));
  const files = Object.entries(SOLUTIONS[extension]).flatMap(([id, solution]) => {
    const { folder, slug } = builtIn.filter((exercise) => exercise.id === id)[0];
    const { title, given, statement, tasks }: ExerciseFile = parse(
      readFileSync(join(folder, EXERCISE_FILE), "utf8"),
    );
    const solved = tasks
      .filter(({ name }) => new RegExp(`\\b${name}\\b`).test(solution))
      .map((task) => ({ ...task, mistakes: undefined }));
    return [
      [`${id}-${slug}/${EXERCISE_FILE}`, stringify({ title, given, statement, tasks: solved })],
      [`${id}-${slug}/solution.${extension}`, solution],
    ];
  });
  return writeFiles(join(parent, `course-${extension}`), Object.fromEntries(files));
}
