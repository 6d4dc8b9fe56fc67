import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import { betaVariate, range, seededRandom } from "../reference/index.ts";
import { type Command, duration, grade, type Row, race, times, writeFiles } from "./measure.ts";
import type { Bench } from "./targets.ts";

const example = (extension: string): string =>
  readFileSync(join(packageRoot, `examples/right/exercise-2.3.${extension}`), "utf8");

/** A sampler and a chain in each language. `SLIP` is 0 in the right ones, and 1 in the wrong. */
const randomCode: Record<string, string> = {
  py: `import math, random
def sample_pareto(n, a, x0):
    return [x0 * (1 - random.random()) ** (-1 / (a + SLIP)) for _ in range(n)]
def gibbs_bivariate_normal(x0, n_steps, rho):
    (x, y), sd, states = x0, math.sqrt(1 - rho * rho) + SLIP, []
    for _ in range(n_steps):
        x = random.gauss(rho * y, sd)
        y = random.gauss(rho * x, sd)
        states.append((x, y))
    return states
`,
  R: `sample_pareto <- function(n, a, x0) x0 * runif(n)^(-1 / (a + SLIP))
gibbs_bivariate_normal <- function(x0, n_steps, rho) {
  states <- matrix(0, n_steps, 2)
  for (i in seq_len(n_steps)) {
    for (j in 1:2) x0[j] <- rnorm(1, rho * x0[3 - j], sqrt(1 - rho^2) + SLIP)
    states[i, ] <- x0
  }
  states
}
`,
  ts: `const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
export const sample_pareto = (n, a, x0) => Array.from({ length: n }, () => x0 * (1 - Math.random()) ** (-1 / (a + SLIP)));
export function gibbs_bivariate_normal([x, y], n_steps, rho) {
  const sd = Math.sqrt(1 - rho * rho) + SLIP;
  return Array.from({ length: n_steps }, () => [(x = rho * y + sd * normal()), (y = rho * x + sd * normal())]);
}
`,
};

function largeNotebook(): string {
  const picture = { output_type: "display_data", metadata: {}, data: { "image/png": "A".repeat(1_000_000) } };
  const cells = [example("py"), ...range(50).map(() => "pass")].map((source, index) => ({
    cell_type: "code",
    source,
    metadata: {},
    outputs: index ? [picture] : [],
  }));
  return JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: {}, cells });
}

function drawsOf(rows: number): Record<string, string> {
  const random = seededRandom(rows);
  const draws = range(rows).map(() => betaVariate(random, 24.2, 18.8).toFixed(6));
  return {
    [`draws-${rows}.csv`]: `theta\n${draws.join("\n")}\n`,
    [`draws-${rows}.yaml`]: `drug_draws: draws-${rows}.csv\n`,
  };
}

/** Each kind of task in each language, right and wrong, then the other commands: all against their interpreter's start. */
export async function wideSurvey({ folder, python, rounds }: Bench): Promise<Row[]> {
  const floors = await race(
    {
      py: { words: [python, "-c", "import numpy"] },
      R: { words: ["Rscript", "-e", "0"] },
      ts: { words: [process.execPath, "-e", "0"] },
    },
    rounds,
  );
  const floorNames = { py: "Python's import of NumPy", R: "R's start", ts: "Node's start" };
  const rows: Row[] = [];
  async function time(
    work: string,
    floor: keyof typeof floors,
    files: Record<string, string>,
    args: string[],
    shows?: RegExp,
  ): Promise<void> {
    const cwd = writeFiles(join(folder, `wide-${rows.length}`), { ".keep": "", ...files });
    const command: Command = { words: grade(...args, "--python", python), cwd, shows };
    const { seconds } = await race({ seconds: command }, Math.min(rounds, 3));
    rows.push({
      work,
      measured: duration(seconds),
      against: `${times(seconds / floors[floor])} ${floorNames[floor]}`,
    });
  }

  for (const extension of ["py", "R", "ts"] as const) {
    for (const [slip, label, sign] of [
      ["0", "right", "✓"],
      ["1", "wrong", "[✗◐]"],
    ]) {
      const file = `work.${extension}`;
      const exercise = { [file]: example(extension).replace("max(x0, ", slip === "0" ? "$&" : "max(0, ") };
      const random = { [file]: randomCode[extension].replaceAll("SLIP", slip) };
      await time(
        `Function, formula, values and choice, .${extension}, ${label}`,
        extension,
        exercise,
        ["2.3"],
        new RegExp(`${sign} pareto_posterior `),
      );
      await time(
        `Sampler, .${extension}, ${label}`,
        extension,
        random,
        ["2.7"],
        new RegExp(`${sign} sample_pareto`),
      );
      await time(
        `Chain, .${extension}, ${label}`,
        extension,
        random,
        ["2.9"],
        new RegExp(`${sign} gibbs_bivariate_normal`),
      );
    }
  }
  await time("A 50 MB notebook", "py", { "work.ipynb": largeNotebook() }, ["2.3"], /Full marks/);
  for (const count of [10_000, 100_000, 1_000_000]) {
    await time(`${count.toLocaleString("en")} draws`, "ts", drawsOf(count), ["2.12"], /✓ drug_draws/);
  }
  const done = { "exercise-2.3.ts": example("ts") };
  for (const command of [
    "list",
    "show 2.3",
    "hint 2.3",
    "start 2.3",
    "",
    "2.3 --html page.html",
    "pack 2.3",
    "handout sheet-2",
    "verify",
  ]) {
    await time(`grade ${command}`.trim(), "ts", done, command.split(" ").filter(Boolean));
  }
  return rows;
}
