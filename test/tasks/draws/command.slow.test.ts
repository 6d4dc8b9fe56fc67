import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { betaVariate, range, seededRandom } from "../../../reference/index.ts";
import { folderWith, grade, marked, projectFile } from "../../support/grade.ts";
import { hasPython, hasR } from "../../support/needs.ts";

const submission = (name) => readFileSync(projectFile(`test/tasks/draws/submissions/${name}`), "utf8");

function betaFile(a, b) {
  const random = seededRandom(1);
  return ["theta", ...range(2000).map(() => betaVariate(random, a, b))].join("\n");
}

describe("draws through the command", () => {
  it("are found from YAML, and a wrong posterior is named", async () => {
    const { tasks } = await marked("2.12", {
      "exercise-2.12.yaml": "drug_draws: out/right.csv\ndrug_mixture_draws: [out/right.csv]\n",
      "out/right.csv": betaFile(24.2, 18.8),
    });
    expect(tasks.drug_draws.status).toBe("pass");
    expect(tasks.drug_mixture_draws).toMatchObject({ status: "fail", mistake: "draws-miss-winners" });
  });

  it("are found from TypeScript, but not outside the submission", async () => {
    const { tasks } = await marked("2.12", {
      "exercise-2.12.ts":
        'export const drug_draws: string = "a.csv";\nexport const drug_mixture_draws = "../a.csv";\n',
      "a.csv": betaFile(24.2, 18.8),
    });
    expect(tasks.drug_draws.status).toBe("pass");
    expect(tasks.drug_mixture_draws).toMatchObject({
      status: "error",
      message: expect.stringMatching(/outside/),
    });
  });

  it.skipIf(!hasPython())("may be written by the Python that names them", async () => {
    const { tasks } = await marked("2.13", { "exercise-2.13.py": submission("long_jump.py") });
    expect(tasks.long_jump_draws.status).toBe("pass");
    expect(tasks.long_jump_raw_draws.mistake).toBe("years-centred");
  });

  it.skipIf(!hasR())("may be written by the R that names them", async () => {
    const { tasks } = await marked("2.14", { "exercise-2.14.R": submission("soil.R") });
    expect(tasks.soil_draws).toMatchObject({ status: "pass", answer: expect.stringMatching(/in 2 chains/) });
  });
});

describe("a course's posterior", () => {
  const exercise = `
title: A pair
statement: Draw two normals of correlation 0.5.
tasks:
  - name: pair_draws
    kind: draws
    points: 1
    prompt: Draws.
    columns: { a: the first, b: the second }
    known:
      - answer: { a.mean: 0, b.sd: 1, b.97.5%: 1.959963985, correlation: 0.5 }
`;
  const python = `
import numpy as np
x, y = np.linspace(-8, 8, 161), np.linspace(-8, 8, 201)
pair_draws = {
    "a": {"x": x, "log_density": -x**2 / 2},
    "b": {"x": y, "density": np.exp(-y**2 / 2)},
    "joint": {"columns": ["a", "b"], "x": x, "y": y, "log_density": -(x[:, None]**2 - np.outer(x, y) + y**2) / 1.5},
}
`;
  const r = `
x <- seq(-8, 8, length.out = 161)
y <- seq(-8, 8, length.out = 201)
pair_draws <- list(
  a = list(x = x, log_density = -x^2 / 2),
  b = data.frame(x = y, density = dnorm(y)),
  joint = list(columns = c("a", "b"), x = x, y = y, density = outer(x, y, function(a, b) dnorm(a) * dnorm(b, a / 2, sqrt(0.75))))
)
`;

  it.for([
    ["solution.py", python, hasPython],
    ["solution.R", r, hasR],
  ])("may come from %s", async ([name, code, available], { skip }) => {
    skip(!available());
    const course = folderWith({
      "course.yaml": "title: Test\n",
      "1.1-pair/exercise.yaml": exercise,
      [`1.1-pair/${name}`]: code,
    });
    const { status, stdout, stderr } = await grade(["verify", course]);
    expect(status, stdout + stderr).toBe(0);
  });
});
